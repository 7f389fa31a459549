import { readNumber } from "../../engine/numbers.ts";
import { drawing, line } from "../../engine/passage.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { tidy } from "../../engine/typed-input.ts";
import { count, quoted } from "../../engine/wording.ts";
import {
  type Board,
  type Direction,
  guessAt,
  type HurkleView,
  type Square,
  sameSquare,
  squareOf,
} from "./board.ts";
import { contains, rangeAfter } from "./range.ts";
import type { HurkleRules } from "./rules.ts";

function exampleFor(side: number): string {
  return `Type x and then y, such as ${side > 4 ? "3,4" : "0,1"}.`;
}

function readSquare(side: number, typed: string | number): Square | Refusal {
  const example = exampleFor(side);
  const parts = tidy(String(typed))
    .replace(/^[([] ?(.*?) ?[)\]]$/, "$1")
    .split(/ ?[,;] ?| /);
  if (parts.length !== 2 || parts.includes("")) {
    return refuse(`${quoted(String(typed).trim())} is not a square: that takes two numbers. ${example}`);
  }
  const [x = 0, y = 0] = parts.map((part) => readNumber(part));
  if (isRefusal(x)) return refuse(`${x.refusal} ${example}`);
  if (isRefusal(y)) return refuse(`${y.refusal} ${example}`);
  const onGrid = Math.min(x, y) >= 0 && Math.max(x, y) < side;
  return onGrid ? { x, y } : refuse(`That is off the grid. Both x and y go from 0 to ${side - 1}.`);
}

function mark(board: Board, view: HurkleView, square: Square): string {
  if (view.hidingPlace !== null && sameSquare(squareOf(view.hidingPlace), square)) return "H";
  const guess = guessAt(view, square);
  if (guess)
    return (guess.hint.match(/north|south|east|west/g) ?? [])
      .map((way) => way.charAt(0).toUpperCase())
      .join("");
  return contains(rangeAfter(board, view.guesses), square) ? "?" : ".";
}

/** Bob Albrecht's original: a map with 0,0 in the south-west corner. */
export function gridBoard({ places: side, guesses }: HurkleRules): Board {
  const board: Board = {
    width: side,
    height: side,
    guesses,
    primer: [
      `A Hurkle is hiding on ${[8, 11, 18].includes(side) ? "an" : "a"} ${side} by ${side} grid. It never moves.`,
      "0,0 is the south-west corner: x grows to the east, and y to the north.",
      `You get ${count(guesses, "try", "tries")} to win! Each miss gives you the compass direction to the Hurkle.`,
    ],
    answers: `Guess a square. ${exampleFor(side)}`,
    question: "What is your guess (x,y)?",
    prompt: () => ({ id: "guess" }),
    place: ({ x, y }) => [x, y],
    read: (typed) => readSquare(side, typed),
    direction: (dx, dy) =>
      `${dy > 0 ? "north" : dy < 0 ? "south" : ""}${dx > 0 ? "east" : dx < 0 ? "west" : ""}` as Direction,
    pointTo: (direction) => `Go ${direction}.`,
    draw(view) {
      const axis = Array.from({ length: side }, (_, index) => index);
      const row = (label: string, cells: string[]): string =>
        label.padStart(`y ${side - 1}`.length) + cells.map((cell) => cell.padStart(3)).join("");
      const rows = axis.toReversed().map((y) =>
        row(
          y === side - 1 ? `y ${y}` : String(y),
          axis.map((x) => mark(board, view, { x, y })),
        ),
      );
      const key =
        view.hidingPlace === null
          ? [line("? may hide the Hurkle, and . is ruled out. North is up.", "quiet")]
          : [];
      return [drawing([...rows, `${row("", axis.map(String))} x`]), ...key];
    },
  };
  return board;
}
