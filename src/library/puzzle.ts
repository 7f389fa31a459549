import { gradeAnswer, type PuzzleGrade } from "../coach/answer.ts";
import { coachFor, coachOf } from "../coach/coaches.ts";
import { dailyPuzzleSeed, positionAt } from "../coach/puzzle-position.ts";
import { puzzleFor } from "../coach/puzzles.ts";
import type { Coach } from "../engine/coach.ts";
import { localDate } from "../engine/daily.ts";
import type { Move, Prompt } from "../engine/edition.ts";
import { Match } from "../engine/match.ts";
import { orThrow } from "../engine/refusal.ts";
import { readTable } from "../node/tables.ts";
import { editionFor, type OwnGame } from "./editions.ts";
import type { Matches } from "./games.ts";
import { checkOptions, seedFrom } from "./options.ts";

/** One position, with its answer hidden. */
export interface Puzzle<View = object> {
  readonly view: View;
  readonly prompt: Prompt;
  readonly legalMoves: string[];
  /** Grades a try, and can be asked again. Throws with the reason for a move that the game would refuse. */
  answer(move: Move): PuzzleGrade;
}

export interface PuzzleOptions {
  readonly rules?: string | object | undefined;
  /** A fresh one unless given. */
  readonly seed?: string | number | undefined;
  /** Today's puzzle, in place of a seed. */
  readonly daily?: boolean | undefined;
}

async function asPuzzle(position: Match, coach: Coach): Promise<Puzzle> {
  const { view, prompt, legalMoves, edition } = position;
  const card = await edition.loadCard?.();
  return {
    view,
    prompt: prompt as Prompt,
    legalMoves,
    answer: (move) => orThrow(gradeAnswer(position, coach, [move], { card })).grade,
  };
}

async function fromGame(match: Match, at: unknown): Promise<Puzzle> {
  // Trying moves against the coach in a game under way would be a hint without the mark.
  if (!match.outcome) throw new Error("This game is not finished.");
  const last = match.actions.length - 1;
  if (typeof at !== "number" || !Number.isInteger(at) || at < 0 || at > last) {
    throw new RangeError(`Name a decision by its place in the review, from 0 to ${last}.`);
  }
  const coach = orThrow(await coachOf(match, readTable));
  return asPuzzle(positionAt(match, at), coach);
}

/** The puzzle of a seed or of today. */
export function puzzle<Name extends keyof Matches>(
  game: Name,
  options?: PuzzleOptions,
): Promise<Puzzle<Matches[Name]["view"]>>;
export function puzzle<State extends object>(
  game: OwnGame<State>,
  options?: Omit<PuzzleOptions, "rules">,
): Promise<Puzzle<State>>;
/** A decision of a finished game to try again, by its place in the review's `decisions`. */
export function puzzle<View extends object>(match: Match<View>, decision: number): Promise<Puzzle<View>>;
export async function puzzle(game: unknown, options: PuzzleOptions | number = {}): Promise<Puzzle> {
  if (game instanceof Match) return fromGame(game, options);
  if (typeof options !== "object")
    throw new TypeError("puzzle takes its options as an object, such as { seed: ... }.");
  checkOptions("puzzle", options, ["seed", "rules", "daily"]);
  if (options.daily && options.seed !== undefined) throw new TypeError("Give a seed or daily, not both.");
  const edition = editionFor(game, options.rules);
  const coach = orThrow(await coachFor(edition, readTable));
  const seed = options.daily ? dailyPuzzleSeed(localDate(new Date())) : seedFrom(options);
  return asPuzzle(orThrow(await puzzleFor(edition, seed, coach)), coach);
}
