import type { Coach } from "../../engine/coach.ts";
import { count, listed } from "../../engine/wording.ts";
import { type Board, type HurkleEvent, type HurkleView, type Square, spell, untried } from "./board.ts";
import { bestCover, coveredBy } from "./odds.ts";
import { contains, middleOf, rangeAfter, sizeOf } from "./range.ts";

/** The exact solution: a guess is worth the share of hiding places that it and best play go on to find. */
export function coachFor(board: Board): Coach<HurkleView, HurkleEvent, Square> {
  function bestGuesses(view: HurkleView): Square[] {
    const range = rangeAfter(board, view.guesses);
    const most = bestCover(range, view.guessesLeft);
    return untried(board, view).filter(
      (square) => contains(range, square) && coveredBy(range, square, view.guessesLeft) === most,
    );
  }

  const coach: Coach<HurkleView, HurkleEvent, Square> = {
    tolerance: 0,
    best(view) {
      const range = rangeAfter(board, view.guesses);
      const most = bestCover(range, view.guessesLeft);
      // Of equally good guesses, the middle one ends the hunt soonest.
      const middle = middleOf(range);
      const middleIsBest = coveredBy(range, middle, view.guessesLeft) === most;
      const action = middleIsBest ? middle : (bestGuesses(view)[0] ?? middle);
      return { action, value: most / sizeOf(range) };
    },
    worth(view, _prompt, move) {
      const range = rangeAfter(board, view.guesses);
      return coveredBy(range, move, view.guessesLeft) / sizeOf(range);
    },
    explain(view, _prompt, { action }) {
      const range = rangeAfter(board, view.guesses);
      const places = sizeOf(range);
      if (places === 1) return ["The hints rule out every other place."];
      const covered = bestCover(range, view.guessesLeft);
      const guesses = count(view.guessesLeft, "guess", "guesses");
      const why = `That way, your ${guesses} can check ${covered === places ? "all" : `${covered} of the`} ${places} places that are left.`;
      const equals = bestGuesses(view)
        .map((square) => spell(board.place(square)))
        .filter((other) => other !== spell(board.place(action)));
      if (equals.length === 0) return [why];
      return [
        why,
        equals.length > 6
          ? `${equals.length} other guesses are just as good.`
          : `Just as good: ${listed(equals, "or")}.`,
      ];
    },
    blame: ({ view, prompt }) => ({ kind: "guess", better: coach.best(view, prompt).action }),
    why: ({ view, prompt }) => coach.explain(view, prompt, coach.best(view, prompt)).join(" "),
    ruleOfThumb: () => "Guess near the middle of what is left.",
    describeLuck: ({ events }) =>
      events
        .map(({ at, hint }) => `the Hurkle was ${hint === "found" ? "at" : `to the ${hint} of`} ${spell(at)}`)
        .join(""),
  };
  return coach;
}
