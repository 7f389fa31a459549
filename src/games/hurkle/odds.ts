import { count } from "../../engine/wording.ts";
import { type Board, type Guess, type Square, squareOf } from "./board.ts";
import { contains, type Range, rangeAfter, sizeOf } from "./range.ts";

const solved = new Map<string, number>();

/** How many of the places from `low` to `high` lie below, at and above `at`. */
function split(low: number, high: number, at: number): number[] {
  const length = high - low + 1;
  const below = Math.min(length, Math.max(0, at - low));
  const above = Math.min(length, Math.max(0, high - at));
  return [below, length - below - above, above];
}

/** In how many of the range's squares the Hurkle is found, after this guess and best play with the rest. */
export function coveredBy(range: Range, guess: Square, guessesLeft: number): number {
  let covered = contains(range, guess) ? 1 : 0;
  for (const [column, width] of split(range.west, range.east, guess.x).entries()) {
    for (const [row, height] of split(range.south, range.north, guess.y).entries()) {
      if (column !== 1 || row !== 1) covered += mostCovered(width, height, guessesLeft - 1);
    }
  }
  return covered;
}

/** The most squares of a rectangle that so many guesses can cover. A guess outside it never tells more. */
function mostCovered(width: number, height: number, guesses: number): number {
  if (guesses === 0 || width * height === 0) return 0;
  const key = `${width} ${height} ${guesses}`;
  let most = solved.get(key);
  if (most === undefined) {
    most = 0;
    const range = { west: 0, east: width - 1, south: 0, north: height - 1 };
    // The rectangle is symmetric, and the middle is the likeliest to cover all of it.
    for (let x = range.east >> 1; x >= 0 && most < width * height; x--) {
      for (let y = range.north >> 1; y >= 0 && most < width * height; y--) {
        most = Math.max(most, coveredBy(range, { x, y }, guesses));
      }
    }
    solved.set(key, most);
  }
  return most;
}

export function bestCover(range: Range, guessesLeft: number): number {
  return mostCovered(range.east - range.west + 1, range.north - range.south + 1, guessesLeft);
}

/** True when no other guess would ever have given better odds. */
export function playedPerfectly(board: Board, guesses: readonly Guess[]): boolean {
  return guesses.every(({ at }, made) => {
    const range = rangeAfter(board, guesses.slice(0, made));
    const left = board.guesses - made;
    return coveredBy(range, squareOf(at), left) === bestCover(range, left);
  });
}

/** "7 games in 11", or "every time". */
export function perfectRecord(board: Board): string {
  const range = rangeAfter(board, []);
  const covered = bestCover(range, board.guesses);
  return covered === sizeOf(range) ? "every time" : `${count(covered, "game")} in ${sizeOf(range)}`;
}
