import type { Move } from "../../../engine/edition.ts";
import { Positions } from "./positions.ts";

/** Raised whenever the bytes of a solution would differ, so that cached ones are made again. */
export const SOLUTION_VERSION = 1;

/** True of two values that differ only by rounding. */
export function ties(one: number, other: number): boolean {
  return (
    Number.isFinite(one - other) && Math.abs(one - other) <= 1e-12 * Math.max(Math.abs(one), Math.abs(other))
  );
}

export interface SolutionSummary {
  /** The mean score of best play. */
  readonly expected: number;
  /** That of random play, or null where it takes too long to end for that to be had. */
  readonly random: number | null;
  /** Every move that any position has. */
  readonly moves: readonly Move[];
  readonly neverBest: readonly Move[];
}

/** Best play from every position that can be reached. */
export class Solution {
  readonly positions: Positions;
  readonly summary: SolutionSummary;
  private readonly values: Float64Array;
  private readonly bestMoves: Int32Array;

  constructor(positions: Positions, values: Float64Array, bestMoves: Int32Array, summary: SolutionSummary) {
    this.positions = positions;
    this.values = values.subarray(0, positions.count);
    this.bestMoves = bestMoves.subarray(0, positions.count);
    this.summary = summary;
  }

  /** What best play adds to the score from a position on, by the position's number. */
  value(number: number): number {
    return this.values[number]!;
  }

  /** Undefined where the game is over. */
  best(number: number): Move | undefined {
    return this.summary.moves[this.bestMoves[number]!];
  }

  /** A line of JSON, and then the arrays. */
  toBytes(): Uint8Array {
    const { positions, summary, values, bestMoves } = this;
    const { bytes, starts } = positions.packed;
    const head = new TextEncoder().encode(
      `${JSON.stringify([positions.count, positions.fields, summary])}\n`,
    );
    const parts = [head, values, bestMoves, starts, bytes];
    const all = new Uint8Array(parts.reduce((sum, part) => sum + part.byteLength, 0));
    let at = 0;
    for (const { buffer, byteOffset, byteLength } of parts) {
      all.set(new Uint8Array(buffer, byteOffset, byteLength), at);
      at += byteLength;
    }
    return all;
  }

  static fromBytes(all: Uint8Array): Solution {
    let at = all.indexOf(10) + 1;
    const head = new TextDecoder().decode(all.subarray(0, at));
    const [count, fields, summary]: [number, string[], SolutionSummary] = JSON.parse(head);
    // Copied, since an array of wider numbers must begin at a multiple of their width.
    function take(length: number): ArrayBuffer {
      at += length;
      return new Uint8Array(all.subarray(at - length, at)).buffer;
    }
    const values = new Float64Array(take(8 * count));
    const bestMoves = new Int32Array(take(4 * count));
    const starts = new Int32Array(take(4 * (count + 1)));
    return new Solution(new Positions(fields, all.subarray(at), starts), values, bestMoves, summary);
  }
}

/** The mean of some value over outcomes, by their chances. It is never asked of an outcome that cannot happen. */
export function meanOf<Outcome extends { readonly chance: number }>(
  outcomes: readonly Outcome[],
  worthOf: (outcome: Outcome) => number,
): number {
  let [sum, total] = [0, 0];
  for (const outcome of outcomes) {
    if (outcome.chance === 0) continue;
    sum += outcome.chance * worthOf(outcome);
    total += outcome.chance;
  }
  return sum / total;
}
