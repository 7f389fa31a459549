import type { Prompt } from "../../engine/edition.ts";
import type { Passage } from "../../engine/passage.ts";
import type { Refusal } from "../../engine/refusal.ts";

/** A number on the line, or `[x, y]` on the grid. */
export type Place = number | [x: number, y: number];

export type Direction =
  | "left"
  | "right"
  | "north"
  | "northeast"
  | "east"
  | "southeast"
  | "south"
  | "southwest"
  | "west"
  | "northwest";

export interface Guess {
  at: Place;
  /** The way to the Hurkle. */
  hint: Direction | "found";
}

export interface HurkleView {
  guessesLeft: number;
  guesses: Guess[];
  /** Null until the end. */
  hidingPlace: Place | null;
}

export type HurkleEvent = { type: "guessed" } & Guess;

/** A place on any board. The line is a board one square high. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

/** All that sets one Hurkle's hiding ground apart from another's. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly guesses: number;
  /** Where the Hurkle hides and what hints mean, for a new player. */
  readonly primer: readonly string[];
  /** What a guess looks like. */
  readonly answers: string;
  readonly question: string;
  prompt(): Prompt;
  place(square: Square): Place;
  /** A square of this board, from a guess as typed. */
  read(typed: string | number): Square | Refusal;
  /** The name of the way that leads east by `dx` and north by `dy`, which are not both 0. */
  direction(dx: number, dy: number): Direction;
  /** The whole hint as a sentence. */
  pointTo(direction: Direction): string;
  draw(view: HurkleView): Passage;
}

export function squareOf(place: Place): Square {
  return typeof place === "number" ? { x: place, y: 0 } : { x: place[0], y: place[1] };
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.x === b.x && a.y === b.y;
}

/** A place as saves spell it: "5" or "3,4". */
export function spell(place: Place): string {
  return String(place);
}

export function spellSquare(board: Board, square: Square): string {
  return spell(board.place(square));
}

export function guessAt(view: HurkleView, square: Square): Guess | undefined {
  return view.guesses.find(({ at }) => sameSquare(squareOf(at), square));
}

export function hintFor(board: Board, guess: Square, hurkle: Square): Guess["hint"] {
  return sameSquare(guess, hurkle) ? "found" : board.direction(hurkle.x - guess.x, hurkle.y - guess.y);
}

export function untried(board: Board, view: HurkleView): Square[] {
  const squares: Square[] = [];
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) if (!guessAt(view, { x, y })) squares.push({ x, y });
  }
  return squares;
}
