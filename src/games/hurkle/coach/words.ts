// The coach's sentences. They count places, so that a child can check them on the board.
import type { Summary } from "../../../engine/coach.ts";
import type { Player } from "../../../engine/player.ts";
import type { Step } from "../../../engine/replay.ts";
import { capitalised, count, listed } from "../../../engine/wording.ts";
import {
  type Board,
  type HurkleEvent,
  type HurkleView,
  type Square,
  sameSquare,
  spell,
  spellSquare,
} from "../board.ts";
import { bestCover, perfectRecord } from "../odds.ts";
import { rangeAfter, sizeOf } from "../range.ts";

const MOST_EQUALS_LISTED = 6;

export const guesses = (amount: number): string => count(amount, "guess", "guesses");

export function explainGuess(
  board: Board,
  view: HurkleView,
  guess: Square,
  best: readonly Square[],
): string[] {
  const range = rangeAfter(board, view.guesses);
  const places = sizeOf(range);
  if (places === 1) return ["The hints rule out every other place."];
  const covered = bestCover(range, view.guessesLeft);
  const share = covered < places ? `${covered} of the ${places}` : places === 2 ? "both" : `all ${places}`;
  const why = `That way, your ${view.guessesLeft === 1 ? `${board.guesses > 1 ? "last" : "one"} guess` : guesses(view.guessesLeft)} can check ${share} places${view.guesses.length > 0 ? " that are left" : ""}.`;
  const equals = best.filter((other) => !sameSquare(other, guess)).map((other) => spellSquare(board, other));
  if (equals.length === 0) return [why];
  const many = equals.length > MOST_EQUALS_LISTED;
  // A square of the grid has a comma of its own.
  const list = board.height > 1 ? equals.join(" or ") : listed(equals, "or");
  return [why, many ? `${equals.length} other guesses are just as good.` : `Just as good: ${list}.`];
}

export function describeLuck(
  board: Board,
  { view, after, events }: Step<HurkleView, HurkleEvent, Square>,
  luck: number,
  player: Player,
): string {
  const [before, left] = [sizeOf(rangeAfter(board, view.guesses)), sizeOf(rangeAfter(board, after.guesses))];
  const anyOf = `${before === 2 ? "either" : "any"} of ${before} places`;
  const { at, hint } = events[0] as HurkleEvent;
  if (hint === "found")
    return `${player.name} hit the Hurkle at ${spell(at)}, when it could have been in ${anyOf}`;
  if (after.guessesLeft === 0)
    return `the Hurkle could have been in ${anyOf}, and it was not at ${spell(at)}`;
  const room = luck > 0 ? `only ${count(left, "place")}` : count(left, "place");
  return `the hint at ${spell(at)} was "${hint}", which left ${room} for ${player.their} last ${after.guessesLeft === 1 ? "guess" : guesses(after.guessesLeft)}`;
}

export function summarise(board: Board, end: HurkleView, weakGuesses: number, player: Player): Summary {
  const found = end.guesses.at(-1)?.hint === "found";
  const made = end.guesses.length;
  const record = perfectRecord(board);
  const perfect = weakGuesses === 0;
  const they = capitalised(player.they);
  const play = perfect
    ? `Every guess of ${player.theirs} was as good as any.`
    : `${they} could have done better with ${made === 1 ? `${player.their} guess` : `${weakGuesses} of ${player.their} ${made} guesses`}.`;
  const won = perfect
    ? `${capitalised(player.name)} found the Hurkle.`
    : `${they} were lucky, and found the Hurkle anyway.`;
  const lost = perfect ? "The Hurkle escaped by luck alone." : "The Hurkle escaped.";
  return {
    headline: `The best guesses win ${record}. ${play} ${found ? won : lost}`,
    figures: [
      ["Best play wins", record],
      [`${capitalised(player.their)} best guesses`, `${made - weakGuesses} of ${made}`],
      ["Result", found ? "found" : "escaped"],
    ],
  };
}
