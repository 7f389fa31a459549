import type { Edition } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { orThrow } from "../engine/refusal.ts";
import { replay } from "../engine/replay.ts";
import { nthSeed } from "../engine/seeds.ts";
import { grouped, printable, quoted } from "../engine/wording.ts";
import { jsonLine } from "../node/json-line.ts";
import { MOST_MOVES } from "./limits.ts";
import type { BotSource, FunctionBot } from "./players.ts";

/** What a bot did wrong. Plain data, since it passes between threads. */
export interface BotFault {
  /**
   * It cannot start; it gave no move, or one that was refused; its thread or process ended; it took too long. Or the
   * machine could not run it, which is not held against it.
   */
  readonly kind: "start" | "move" | "crash" | "hang" | "machine";
  /** Words that follow the bot's name, such as "threw: oops". */
  readonly reason: string;
  /** The file and line, the last lines of its log, or a remedy. */
  readonly details: readonly string[];
}

/** A fault, and where in a run it happened. */
export interface Failure extends BotFault {
  /** The bot's place among those that play. */
  readonly botIndex: number;
  /** Counted from 0. */
  readonly game: number;
  /** The game so far. Null when that was lost with the bot's thread. */
  readonly moves: readonly string[] | null;
}

export function fault(kind: BotFault["kind"], reason: string, details: readonly string[] = []): BotFault {
  return { kind, reason, details };
}

export function machineFault(cause: string): BotFault {
  return fault("machine", `cannot be run on this machine: ${cause}`);
}

export function isFault<Other>(value: BotFault | Other): value is BotFault {
  return typeof value === "object" && value !== null && "reason" in value;
}

export const ENDLESS: BotFault = fault(
  "hang",
  `never ends the game: it has made ${grouped(MOST_MOVES)} moves.`,
);

/** Given for work that was still waiting when its run ended. Nobody is shown it. */
export const STOPPED: BotFault = fault("crash", "was stopped.");

/** "took over 5 seconds on one move". */
export function tookOver(seconds: number, task: string): string {
  return `took over ${seconds} ${seconds === 1 ? "second" : "seconds"} ${task}`;
}

export function refusedMove(move: unknown, refusal: string): BotFault {
  return fault("move", `${describe(move)}, which was refused: ${refusal}`);
}

function describe(move: unknown): string {
  if (typeof move === "string" || typeof move === "number") return `made the move ${quoted(String(move))}`;
  if (!(move instanceof Promise))
    return `returned ${move === undefined || move === null ? "nothing" : `a value of type ${typeof move}`}`;
  move.catch(() => {});
  return "returned a promise (a bot cannot be async)";
}

/** The failure that ends a run. Its message is a sentence, then the details and the position, a line each. */
export class BotError extends Error {
  /** Undefined for a function. */
  readonly source: BotSource | undefined;
  /** Null when the bot never started. */
  readonly seed: string | null;
  /** The game as the bot left it, where that is known. */
  readonly match: Match | null;

  constructor(
    edition: Edition,
    bots: readonly (BotSource | FunctionBot)[],
    firstSeed: string,
    failure: Failure,
  ) {
    const { kind, reason, details, botIndex, game, moves } = failure;
    const bot = bots[botIndex] as BotSource | FunctionBot;
    const seed = kind === "start" || kind === "machine" ? null : nthSeed(firstSeed, game);
    const match = seed !== null && moves ? orThrow(replay(edition, seed, moves)) : null;
    const lines = [
      `${seed === null ? "The" : `On seed ${seed}, the`} bot ${bot.name} ${reason}`,
      ...details,
      ...(match ? positionOf(match) : []),
    ];
    super(lines.map(printable).join("\n"));
    this.source = "kind" in bot ? bot : undefined;
    this.seed = seed;
    this.match = match;
  }
}

const MOVES_SHOWN = 4;

function positionOf(match: Match): string[] {
  const { edition, moves } = match;
  const { view, prompt, legal } = jsonLine(match);
  return [
    `The position (${edition.voice.moment(view)}, move ${grouped(moves.length + 1)}):`,
    ...(moves.length > 0 ? [`  last moves: ${moves.slice(-MOVES_SHOWN).join(", ")}`] : []),
    `  prompt ${JSON.stringify(prompt)}`,
    ...(legal ? [`  legal ${JSON.stringify(legal)}`] : []),
    `  view ${JSON.stringify(view)}`,
  ];
}
