import type { Coach } from "../../engine/edition.ts";
import { orThrow } from "../../engine/refusal.ts";
import { count, listed } from "../../engine/wording.ts";
import { type Board, type HurkleView, spell, untried } from "./board.ts";
import { bestCover, coveredBy } from "./odds.ts";
import { contains, middleOf, rangeAfter, sizeOf } from "./range.ts";

/** The exact solution: a guess is worth the share of hiding places that it and best play go on to find. */
export function coachFor(board: Board): Coach<HurkleView> {
  function bestGuesses(view: HurkleView): string[] {
    const range = rangeAfter(board, view.guesses);
    const most = bestCover(range, view.guessesLeft);
    return untried(board, view)
      .filter((square) => contains(range, square) && coveredBy(range, square, view.guessesLeft) === most)
      .map((square) => spell(board.place(square)));
  }

  return {
    tolerance: 0,
    best(view) {
      const range = rangeAfter(board, view.guesses);
      const most = bestCover(range, view.guessesLeft);
      // Of equally good guesses, the middle one ends the hunt soonest.
      const middle = middleOf(range);
      const middleIsBest = coveredBy(range, middle, view.guessesLeft) === most;
      const move = middleIsBest ? spell(board.place(middle)) : (bestGuesses(view)[0] ?? "");
      return { move, value: most / sizeOf(range) };
    },
    worth(view, _prompt, move) {
      const range = rangeAfter(board, view.guesses);
      return coveredBy(range, orThrow(board.read(move)), view.guessesLeft) / sizeOf(range);
    },
    explain(view, _prompt, { move }) {
      const range = rangeAfter(board, view.guesses);
      const places = sizeOf(range);
      if (places === 1) return ["The hints rule out every other place."];
      const covered = bestCover(range, view.guessesLeft);
      const guesses = count(view.guessesLeft, "guess", "guesses");
      const why = `That way, your ${guesses} can check ${covered === places ? "all" : `${covered} of the`} ${places} places that are left.`;
      const equals = bestGuesses(view).filter((other) => other !== move);
      if (equals.length === 0) return [why];
      return [
        why,
        equals.length > 6
          ? `${equals.length} other guesses are just as good.`
          : `Just as good: ${listed(equals, "or")}.`,
      ];
    },
  };
}
