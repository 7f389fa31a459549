import type { Choice } from "../../../engine/coach.ts";
import type { Player } from "../../../engine/player.ts";
import { type Board, type HurkleView, type Square, spellSquare } from "../board.ts";
import { coveredBy } from "../odds.ts";
import { contains, type Range, rangeAfter, sizeOf } from "../range.ts";
import { guesses } from "./words.ts";

/** A weak guess, beside a better one. */
interface Comparison {
  readonly board: Board;
  readonly range: Range;
  readonly guessesLeft: number;
  readonly made: Square;
  readonly better: Square;
}

interface Mistake {
  fits(range: Range, made: Square): boolean;
  why(comparison: Comparison, player: Player): string;
  /** For the next game. */
  readonly advice: string;
  /** Words that can follow "One of your guesses". */
  readonly example: string;
}

function placesChecked({ board, range, guessesLeft, made, better }: Comparison, { their }: Player): string {
  const places = sizeOf(range);
  if (places === 1) return `The only place left was ${spellSquare(board, better)}.`;
  if (guessesLeft === 1) return `Any of the ${places} places that were left had a chance.`;
  const [most, covered] = [better, made].map((square) => coveredBy(range, square, guessesLeft));
  return `There were ${places} places left. Starting at ${spellSquare(board, better)}, ${their} ${guesses(guessesLeft)} could check ${most} of them; starting at ${spellSquare(board, made)}, only ${covered}.`;
}

const MISTAKES: readonly Mistake[] = [
  {
    fits: (range, made) => !contains(range, made),
    why: (comparison, player) =>
      `The hints had already ruled out ${spellSquare(comparison.board, comparison.made)}. ${placesChecked(comparison, player)}`,
    advice: "Guess only where the Hurkle can still be.",
    example: "went where the hints had said it was not",
  },
  {
    fits: () => true,
    why: placesChecked,
    advice: "Guess near the middle of what is left, so that whatever the hint says, few places remain.",
    example: "lay too far from it",
  },
];

type Guessed = Pick<Choice<HurkleView, Square>, "view" | "action">;

function mistakeIn(board: Board, { view, action }: Guessed): Mistake {
  return MISTAKES.find(({ fits }) => fits(rangeAfter(board, view.guesses), action)) as Mistake;
}

export function whyBetter(board: Board, choice: Guessed, better: Square, player: Player): string {
  const { view, action: made } = choice;
  const range = rangeAfter(board, view.guesses);
  return mistakeIn(board, choice).why({ board, range, guessesLeft: view.guessesLeft, made, better }, player);
}

/** The costliest guess comes first, and decides the advice. */
export function ruleOfThumb(board: Board, choices: readonly Guessed[], { their }: Player): string {
  const [worst, ...others] = choices.map((choice) => mistakeIn(board, choice));
  if (!worst) return "";
  const alike = 1 + others.filter((mistake) => mistake === worst).length;
  return `${worst.advice} ${alike === 1 ? "One" : alike} of ${their} guesses ${worst.example}.`;
}
