import { readNumber } from "../../engine/numbers.ts";
import { drawing, line } from "../../engine/passage.ts";
import { isRefusal, refuse } from "../../engine/refusal.ts";
import { count } from "../../engine/wording.ts";
import { type Board, guessAt, type HurkleView } from "./board.ts";
import type { HurkleRules } from "./rules.ts";

function mark(view: HurkleView, x: number): string {
  if (view.hidingPlace === x) return "H";
  const guess = guessAt(view, { x, y: 0 });
  if (!guess) return String(x);
  return guess.hint === "right" ? ">" : "<";
}

/** The standard ground: places in a row, numbered from 0. */
export function lineBoard({ places, guesses }: HurkleRules): Board {
  const last = places - 1;
  return {
    width: places,
    height: 1,
    guesses,
    primer: [
      `A Hurkle is hiding on a line, somewhere from 0 to ${last}. It never moves.`,
      `You get ${count(guesses, "try", "tries")} to win! Each miss tells you whether it is to the left or the right.`,
    ],
    answers: `Guess a place from 0 to ${last}.`,
    question: "What is your number guess?",
    prompt: () => ({ id: "guess", min: 0, max: last }),
    place: ({ x }) => x,
    read(typed) {
      const x = readNumber(typed, { max: last });
      if (isRefusal(x)) return x;
      return x >= 0 && x <= last ? { x, y: 0 } : refuse(`That is off the line. The places are 0 to ${last}.`);
    },
    direction: (dx) => (dx < 0 ? "left" : "right"),
    pointTo: (direction) => `The Hurkle is to the ${direction}.`,
    draw(view) {
      const marks = Array.from({ length: places }, (_, x) => mark(view, x));
      const text = `${view.guesses.length > 0 ? "Feedback" : "The line"} : ${marks.join(" ")}`;
      // A long line is wrapped as a sentence is.
      return [places > 20 ? line(text) : drawing([text])];
    },
  };
}
