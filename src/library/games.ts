import { type Hint, hintFor } from "../coach/hint.ts";
import { type Review, reviewOf } from "../coach/review.ts";
import { findGameFile } from "../engine/game-files.ts";
import { readSave } from "../engine/load.ts";
import { Match } from "../engine/match.ts";
import { isRefusal, orThrow } from "../engine/refusal.ts";
import { writeSave } from "../engine/save.ts";
import { CATALOG } from "../games/catalog.ts";
import type { HammurabiEvent, HammurabiView } from "../games/hammurabi/city.ts";
import type { HurkleEvent, HurkleView } from "../games/hurkle/board.ts";
import type { Moved } from "../games/one-file/match.ts";
import type { ScrapEvent, ScrapView } from "../games/scrap/state.ts";
import { readTable } from "../node/tables.ts";
import { connect, type GameOptions, type Io } from "./console.ts";
import { editionFor, type OwnGame } from "./editions.ts";
import { checkOptions, seedFrom } from "./options.ts";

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
export function startGame<Name extends keyof Matches>(game: Name, options?: StartOptions): Matches[Name];
/** Starts a game of your own, which is solved the first time. Throws for a mistake in it. */
export function startGame<State extends object>(
  game: OwnGame<State>,
  options?: GameOptions,
): Match<State, Moved>;
export function startGame(game: unknown, options: StartOptions = {}): Match {
  checkOptions("startGame", options, ["seed", "rules", "io"]);
  const match = editionFor(game, options.rules).start(seedFrom(options));
  connect(match, options.io);
  return match;
}

/** The text of a save file. */
export function saveGame(match: Match): string {
  checkMatch("saveGame", match);
  return writeSave(match);
}

/** Opens the text or bytes of a save file. Throws with the reason if it is damaged or too new. */
export function loadGame(
  save: string | Uint8Array,
  options?: { readonly io?: Io | undefined },
): Matches[keyof Matches];
/** A save holds no code, so one of a game of your own needs that `game`. */
export function loadGame<State extends object>(
  save: string | Uint8Array,
  options: { readonly game: OwnGame<State>; readonly io?: Io | undefined },
): Match<State, Moved>;
export function loadGame(
  save: string | Uint8Array,
  options: { readonly game?: unknown; readonly io?: Io | undefined } = {},
): Match {
  if (typeof save !== "string" && !(save instanceof Uint8Array))
    throw new TypeError("A save must be text or bytes.");
  checkOptions("loadGame", options, ["io", "game"]);
  const given = options.game === undefined ? [] : [editionFor(options.game)];
  const match = readSave(save, {
    ...CATALOG,
    findGameFile: (game, file) => findGameFile(given, "Give it as the option { game }.", game, file),
  });
  if (isRefusal(match)) throw new Error(`Cannot open the save. ${match.refusal}`);
  connect(match, options.io);
  return match;
}

/** The coach's move. The game is then marked as assisted. Rejects for a finished game or a custom world. */
export async function hint(match: Match): Promise<Hint> {
  checkMatch("hint", match);
  return orThrow(await hintFor(match, readTable));
}

/** Splits a result into skill and luck. Rejects for an unfinished game or a custom world. */
export async function review(match: Match): Promise<Review> {
  checkMatch("review", match);
  return orThrow(await reviewOf(match, readTable));
}

function checkMatch(call: string, match: unknown): void {
  if (match instanceof Match) return;
  throw new TypeError(
    `${call} takes the match itself, as startGame or loadGame gives it, and not its view or its save.`,
  );
}
