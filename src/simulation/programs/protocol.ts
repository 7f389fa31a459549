// What is said to a bot in another process, and what its answers mean. Neither protocol holds the seed.
import { BOT_STREAM } from "../../engine/bots.ts";
import type { Edition, GameEvent, Move, Outcome, Prompt } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { hashSeed } from "../../engine/seeds.ts";
import { candidates, firstWord } from "../../engine/typed-input.ts";
import { quoted } from "../../engine/wording.ts";
import { jsonLine } from "../../node/json-line.ts";
import { setupOf } from "../bot-setup.ts";
import { type BotFault, fault } from "../failure.ts";

export interface Protocol {
  /** Sent to a new process, which answers once it has loaded. Without one, its first move includes its start. */
  greeting?(edition: Edition): string;
  /** The line that asks for a move. `events` are those of the move before. */
  question(match: Match, events: readonly GameEvent[]): string;
  /** The line that ends a game, and takes no answer. A refusal ends it as lost. */
  ending(match: Match, events: readonly GameEvent[], refusal?: string): string;
  read(answer: string): Move | BotFault;
  /** False for a refused answer that was never meant as a move, after which the real one may still be on its way. */
  meantAsMove(match: Match, answer: string): boolean;
}

function lineOf(match: Match, events: readonly GameEvent[], refusal?: string): string {
  const line = jsonLine(match, events, refusal);
  line.seed = undefined;
  if (refusal === undefined) return `${JSON.stringify(line)}\n`;
  const outcome: Outcome = {
    verdict: match.edition.verdicts[0] ?? "",
    score: match.edition.forfeitScore?.() ?? 0,
  };
  return `${JSON.stringify({ ...line, prompt: null, legal: undefined, outcome })}\n`;
}

/** The lines of `play --json`. */
export const JSON_LINES: Protocol = {
  question: lineOf,
  ending: lineOf,
  read: (answer) => answer,
  meantAsMove: ({ edition }, answer) =>
    /^[-+\d\s.,]+$/.test(answer) || candidates(firstWord(answer)[0], edition.commands).length > 0,
};

export interface ModuleQuestion {
  readonly view: object;
  readonly prompt: Prompt;
  /** At a game's first move, the seed of the bot's own `random()`. */
  readonly newLuck: number | undefined;
}

export type ModuleAnswer = Move | BotFault;

/** The host runs the bot's code, so nothing that it says is taken on trust. */
function readModuleAnswer(line: string): ModuleAnswer {
  try {
    const answer: unknown = JSON.parse(line);
    if (typeof answer === "string" || typeof answer === "number") return answer;
    const { kind, reason, details } = answer as BotFault;
    return fault(kind === "start" ? kind : "move", reason.toString(), details.map(String));
  } catch {
    return fault("crash", `wrote ${quoted(line)} straight to its standard output. Use console.log.`);
  }
}

/** For the host of a module: only the function's arguments, and its result. */
export const MODULE_PROTOCOL: Protocol = {
  greeting: (edition) => `${JSON.stringify(setupOf(edition))}\n`,
  question({ view, prompt, seed, actions }) {
    const newLuck = actions.length === 0 ? hashSeed(seed, BOT_STREAM) : undefined;
    return `${JSON.stringify({ view, prompt, newLuck })}\n`;
  },
  ending: () => "",
  read: readModuleAnswer,
  meantAsMove: () => true,
};
