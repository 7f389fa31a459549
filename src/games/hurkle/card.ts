import type { Card } from "../../engine/card.ts";
import type { Board, HurkleView, Square } from "./board.ts";
import { middleOf, rangeAfter } from "./range.ts";

export function cardFor(board: Board): Card<HurkleView, Square> {
  const onLine = board.height === 1;
  return {
    rules: [
      {
        id: "middle",
        title: "Halving",
        text: onLine
          ? "Guess the middle of the places where the Hurkle can still be. Of two middle places, take the lower."
          : "Guess the middle of the squares where the Hurkle can still be: the middle x, and the middle y. Of two middles, take the lower.",
        reason: `Whatever the hint then says, at most ${onLine ? "half of the places" : "half of the columns and half of the rows"} are left.`,
        move: (view) => middleOf(rangeAfter(board, view.guesses)),
      },
    ],
  };
}
