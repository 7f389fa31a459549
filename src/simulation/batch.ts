import type { Outcome } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import type { Measured } from "./measures.ts";

/** How one bot did in each game of a batch. The memory is shared, so that a worker thread can fill it in. */
export interface Outcomes {
  /** A failed game has 0. */
  readonly scores: Float64Array;
  /** As places in the edition's list of verdicts. */
  readonly verdicts: Int32Array;
}

/** Games `from` up to but not including `to`, counted from 0, as every bot of a job played them. */
export interface Batch {
  readonly from: number;
  readonly to: number;
  /** For each bot. */
  readonly outcomes: readonly Outcomes[];
  /** For each bot and then each game, what the job's measures made of it. Empty when it asks for none. */
  readonly measured: (readonly Measured[])[];
}

export function sharedOutcomes(games: number): Outcomes {
  return {
    scores: new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT * games)),
    verdicts: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT * games)),
  };
}

export function partOf({ scores, verdicts }: Outcomes, from: number, to?: number): Outcomes {
  return { scores: scores.subarray(from, to), verdicts: verdicts.subarray(from, to) };
}

export function record({ scores, verdicts }: Outcomes, index: number, match: Match): void {
  const { score, verdict } = match.outcome as Outcome;
  scores[index] = score;
  verdicts[index] = match.edition.verdicts.indexOf(verdict);
}
