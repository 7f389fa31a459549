import { type Board, type Guess, type Square, squareOf } from "./board.ts";

/** The squares where the Hurkle may still be. Hints always leave a rectangle, with its edges included. */
export interface Range {
  west: number;
  east: number;
  south: number;
  north: number;
}

/** Which way a hint points along each axis. */
export function bearing(hint: Guess["hint"]): { dx: number; dy: number } {
  return {
    dx: hint === "right" || hint.endsWith("east") ? 1 : hint === "left" || hint.endsWith("west") ? -1 : 0,
    dy: hint.startsWith("north") ? 1 : hint.startsWith("south") ? -1 : 0,
  };
}

export function rangeAfter(board: Board, guesses: readonly Guess[]): Range {
  const range = { west: 0, east: board.width - 1, south: 0, north: board.height - 1 };
  for (const { at, hint } of guesses) {
    const { x, y } = squareOf(at);
    const { dx, dy } = bearing(hint);
    if (dx >= 0) range.west = Math.max(range.west, x + dx);
    if (dx <= 0) range.east = Math.min(range.east, x + dx);
    if (dy >= 0) range.south = Math.max(range.south, y + dy);
    if (dy <= 0) range.north = Math.min(range.north, y + dy);
  }
  return range;
}

export function contains(range: Range, { x, y }: Square): boolean {
  return x >= range.west && x <= range.east && y >= range.south && y <= range.north;
}

export function sizeOf(range: Range): number {
  return (range.east - range.west + 1) * (range.north - range.south + 1);
}

export function middleOf(range: Range): Square {
  return { x: Math.floor((range.west + range.east) / 2), y: Math.floor((range.south + range.north) / 2) };
}
