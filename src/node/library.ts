import { type Hint, hintFor } from "../coach/hint.ts";
import { type Review, reviewOf } from "../coach/review.ts";
import type { Bot } from "../engine/edition.ts";
import { readSave } from "../engine/load.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, orThrow } from "../engine/refusal.ts";
import { writeSave } from "../engine/save.ts";
import { MOST_GAMES } from "../engine/seeds.ts";
import { CATALOG, findRules } from "../games/catalog.ts";
import type { HammurabiEvent, HammurabiView } from "../games/hammurabi/city.ts";
import type { HurkleEvent, HurkleView } from "../games/hurkle/board.ts";
import type { ScrapEvent, ScrapView } from "../games/scrap/state.ts";
import { findBot } from "../simulation/players.ts";
import { MOST_WORKERS, runSimulation, type Simulation } from "../simulation/simulate.ts";
import { connect, type GameOptions, type Io, seedFrom } from "./console.ts";
import { readTable } from "./tables.ts";

/** The type of each game's match. Checking `match.game` narrows a loaded game to one of them. */
export interface Matches {
  hammurabi: Match<HammurabiView, HammurabiEvent> & { readonly game: "hammurabi" };
  scrap: Match<ScrapView, ScrapEvent> & { readonly game: "scrap" };
  hurkle: Match<HurkleView, HurkleEvent> & { readonly game: "hurkle" };
}

export interface StartOptions extends GameOptions {
  /** The name of a built-in set, or the object of a rules file. "standard" unless given. */
  readonly rules?: string | object | undefined;
}

/** Starts any game. Throws for an unknown game or rules. */
export function startGame<Name extends keyof Matches>(game: Name, options: StartOptions = {}): Matches[Name] {
  const match = orThrow(findRules(String(game), options.rules)).start(seedFrom(options));
  connect(match, options.io);
  return match as Matches[Name];
}

/** The text of a save file. */
export function saveGame(match: Match): string {
  return writeSave(match);
}

/** Opens the text or bytes of a save file. Throws with the reason if it is damaged or too new. */
export function loadGame(
  save: string | Uint8Array,
  options: { readonly io?: Io | undefined } = {},
): Matches[keyof Matches] {
  if (typeof save !== "string" && !(save instanceof Uint8Array))
    throw new TypeError("A save must be text or bytes.");
  const match = readSave(save, CATALOG);
  if (isRefusal(match)) throw new Error(`Cannot open the save. ${match.refusal}`);
  connect(match, options.io);
  return match as Matches[keyof Matches];
}

/** The coach's move. The game is then marked as assisted. Rejects for a finished game or a custom world. */
export async function hint(match: Match): Promise<Hint> {
  return orThrow(await hintFor(match, readTable));
}

/** Splits a result into skill and luck. Rejects for an unfinished game or a custom world. */
export async function review(match: Match): Promise<Review> {
  return orThrow(await reviewOf(match, readTable));
}

export interface SimulateOptions<View> {
  /** Built-in names, paths of modules, or functions. With a function among them, all play on this thread. */
  readonly bots: readonly (string | Bot<View>)[];
  readonly rules?: string | object | undefined;
  /** 10,000 unless given. */
  readonly games?: number | undefined;
  readonly seed?: string | number | undefined;
  /** One for each core unless given. */
  readonly workers?: number | undefined;
  /** Ends the run early, with a report on the games so far. */
  readonly signal?: AbortSignal | undefined;
}

function checkCount(name: string, value: number | undefined, most: number): void {
  if (value !== undefined && !(Number.isInteger(value) && value >= 1 && value <= most)) {
    throw new RangeError(`${name} must be a whole number from 1 to ${most}, not ${value}.`);
  }
}

/** Lets bots play the same seeds. Rejects, with the reason and the seed, when one fails. */
export async function simulate<Name extends keyof Matches>(
  game: Name,
  options: SimulateOptions<Matches[Name]["view"]>,
): Promise<Simulation> {
  if (!Array.isArray(options?.bots) || options.bots.length === 0)
    throw new TypeError("bots must list at least one bot.");
  const { games, workers, signal } = options;
  const edition = orThrow(findRules(String(game), options.rules));
  checkCount("games", games, MOST_GAMES);
  checkCount("workers", workers, MOST_WORKERS);
  const bots = options.bots.map((bot, index) =>
    typeof bot === "function"
      ? { name: bot.name || `bot ${index + 1}`, bot }
      : orThrow(findBot(edition, String(bot))),
  );
  return runSimulation({ edition, bots, games, workers, signal, seed: seedFrom(options) });
}
