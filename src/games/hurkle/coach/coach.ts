import type { Coach } from "../../../engine/coach.ts";
import { type Board, type HurkleEvent, type HurkleView, type Square, untried } from "../board.ts";
import { bestCover, coveredBy } from "../odds.ts";
import { contains, middleOf, rangeAfter, sizeOf } from "../range.ts";
import { ruleOfThumb, whyBetter } from "./mistakes.ts";
import { describeLuck, explainGuess, summarise } from "./words.ts";

/** The exact solution: a guess is worth the share of hiding places that it and best play go on to find. */
export function coachFor(board: Board): Coach<HurkleView, HurkleEvent, Square> {
  function bestGuesses(view: HurkleView): Square[] {
    const range = rangeAfter(board, view.guesses);
    const most = bestCover(range, view.guessesLeft);
    return untried(board, view).filter(
      (square) => contains(range, square) && coveredBy(range, square, view.guessesLeft) === most,
    );
  }

  /** Of equally good guesses, the middle one ends the hunt soonest. */
  function bestGuess(view: HurkleView): Square {
    const range = rangeAfter(board, view.guesses);
    const middle = middleOf(range);
    const middleIsBest = coveredBy(range, middle, view.guessesLeft) === bestCover(range, view.guessesLeft);
    return middleIsBest ? middle : (bestGuesses(view)[0] ?? middle);
  }

  function worth(view: HurkleView, guess: Square): number {
    const range = rangeAfter(board, view.guesses);
    return coveredBy(range, guess, view.guessesLeft) / sizeOf(range);
  }

  return {
    tolerance: 0,
    best(view) {
      const action = bestGuess(view);
      return { action, value: worth(view, action) };
    },
    worth: (view, _prompt, guess) => worth(view, guess),
    explain: (view, _prompt, { action }) => explainGuess(board, view, action, bestGuesses(view)),
    blame: ({ view }) => ({ kind: "guess", better: bestGuess(view) }),
    why: (choice, player) => whyBetter(board, choice, bestGuess(choice.view), player),
    ruleOfThumb: (_kind, choices, player) => ruleOfThumb(board, choices, player),
    describeLuck: (step, luck, player) => describeLuck(board, step, luck, player),
    summarise: (end, weakGuesses, player) => summarise(board, end, weakGuesses, player),
  };
}
