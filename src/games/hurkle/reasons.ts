// The coach's sentences. They count places, so that a child can check them on the board.
import type { Choice, Summary } from "../../engine/coach.ts";
import type { Step } from "../../engine/replay.ts";
import { count, listed } from "../../engine/wording.ts";
import {
  type Board,
  type HurkleEvent,
  type HurkleView,
  type Square,
  sameSquare,
  spell,
  spellSquare,
} from "./board.ts";
import { bestCover, coveredBy, perfectRecord } from "./odds.ts";
import { contains, rangeAfter, sizeOf } from "./range.ts";

const MOST_EQUALS_LISTED = 6;

const guesses = (amount: number): string => count(amount, "guess", "guesses");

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
  const why = `That way, your ${guesses(view.guessesLeft)} can check ${covered === places ? "all" : `${covered} of the`} ${places} places that are left.`;
  const equals = best.filter((other) => !sameSquare(other, guess)).map((other) => spellSquare(board, other));
  if (equals.length === 0) return [why];
  const many = equals.length > MOST_EQUALS_LISTED;
  return [
    why,
    many ? `${equals.length} other guesses are just as good.` : `Just as good: ${listed(equals, "or")}.`,
  ];
}

export function whyBetter(board: Board, view: HurkleView, guess: Square, better: Square): string {
  const range = rangeAfter(board, view.guesses);
  const [mine, other] = [spellSquare(board, guess), spellSquare(board, better)];
  const ruledOut = contains(range, guess) ? "" : `The hints had already ruled out ${mine}. `;
  const places = sizeOf(range);
  if (places === 1) return `${ruledOut}The only place left was ${other}.`;
  const [most, covered] = [better, guess].map((square) => coveredBy(range, square, view.guessesLeft));
  return `${ruledOut}There were ${places} places left. Starting at ${other}, your ${guesses(view.guessesLeft)} could check ${most} of them; starting at ${mine}, ${covered === 0 ? "none" : `only ${covered}`}.`;
}

export function ruleOfThumb(board: Board, choices: readonly Choice<HurkleView, Square>[]): string {
  const wasted = choices.filter(
    ({ view, action }) => !contains(rangeAfter(board, view.guesses), action),
  ).length;
  if (2 * wasted > choices.length) {
    return `Guess only where the Hurkle can still be. ${guesses(wasted)} of yours went to a place that the hints had ruled out.`;
  }
  return `Guess near the middle of what is left, so that whatever the hint says, few places remain. ${guesses(choices.length - wasted)} of yours lay too near an edge.`;
}

export function describeLuck(
  board: Board,
  { view, after, events }: Step<HurkleView, HurkleEvent, Square>,
  luck: number,
): string {
  const [before, left] = [sizeOf(rangeAfter(board, view.guesses)), sizeOf(rangeAfter(board, after.guesses))];
  const { at, hint } = events[0] as HurkleEvent;
  if (hint === "found")
    return `you hit the Hurkle at ${spell(at)}, when it could have been in any of ${before} places`;
  if (after.guessesLeft === 0)
    return `the Hurkle could have been in any of ${before} places, and it was not at ${spell(at)}`;
  const room = luck > 0 ? `only ${count(left, "place")}` : count(left, "place");
  return `the hint at ${spell(at)} was "${hint}", which left ${room} for your last ${after.guessesLeft === 1 ? "guess" : guesses(after.guessesLeft)}`;
}

export function summarise(board: Board, end: HurkleView, weakGuesses: number): Summary {
  const found = end.guesses.at(-1)?.hint === "found";
  const made = end.guesses.length;
  const record = perfectRecord(board);
  const perfect = weakGuesses === 0;
  const play = perfect
    ? "Every guess of yours was as good as any."
    : `${made === 1 ? "Your guess" : `${weakGuesses} of your ${made} guesses`} could have been better.`;
  const won = perfect ? "You found the Hurkle." : "You were lucky, and found the Hurkle anyway.";
  const lost = perfect ? "The Hurkle escaped by luck alone." : "The Hurkle escaped.";
  return {
    headline: `The best guesses win ${record}. ${play} ${found ? won : lost}`,
    figures: [
      ["Best play wins", record],
      ["Your best guesses", `${made - weakGuesses} of ${made}`],
      ["Result", found ? "found" : "escaped"],
    ],
  };
}
