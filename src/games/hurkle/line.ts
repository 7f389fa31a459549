import { readNumber } from "../../engine/numbers.ts";
import { drawing } from "../../engine/passage.ts";
import { isRefusal, refuse } from "../../engine/refusal.ts";
import { type Board, guessAt, type HurkleView } from "./board.ts";

const LAST = 10;

function mark(view: HurkleView, x: number): string {
  if (view.hidingPlace === x) return "H";
  const guess = guessAt(view, { x, y: 0 });
  if (!guess) return String(x);
  return guess.hint === "right" ? ">" : "<";
}

/** The standard rules: eleven places in a row. */
export const LINE: Board = {
  width: LAST + 1,
  height: 1,
  guesses: 3,
  primer: [
    `A Hurkle is hiding on a line, somewhere from 0 to ${LAST}. It never moves.`,
    "You get 3 tries to win! Each miss tells you whether it is to the left or the right.",
  ],
  answers: `Guess a place from 0 to ${LAST}.`,
  question: "What is your number guess?",
  prompt: () => ({ id: "guess", min: 0, max: LAST }),
  place: ({ x }) => x,
  read(typed) {
    const x = readNumber(typed, { max: LAST });
    if (isRefusal(x)) return x;
    return x >= 0 && x <= LAST ? { x, y: 0 } : refuse(`That is off the line. The places are 0 to ${LAST}.`);
  },
  direction: (dx) => (dx < 0 ? "left" : "right"),
  pointTo: (direction) => `The Hurkle is to the ${direction}.`,
  draw(view) {
    const marks = Array.from({ length: LAST + 1 }, (_, x) => mark(view, x));
    return [drawing([`${view.guesses.length > 0 ? "Feedback" : "The line"} : ${marks.join(" ")}`])];
  },
};
