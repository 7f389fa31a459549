import { Confidence, differenceRange, Moments, type Range } from "../interval.ts";

export interface Place {
  readonly rank: number;
  /** How many of the others it is clearly better than. */
  readonly beats: number;
}

/** An entry's score in each game, and what one could be. */
export interface Scores {
  readonly scores: Float64Array;
  readonly range: Range;
}

const RISK = 0.05;

/**
 * Ranks entries, given best first, by their scores on the same seeds.
 *
 * One entry is clearly better than another when the interval of their difference, seed by seed, lies above 0. The 5%
 * risk is divided among all the pairs (Bonferroni's correction), so that it holds for the table as a whole. A new
 * rank begins only where everyone above is clearly better than everyone below. So two entries that the games cannot
 * tell apart always share a rank, and so do those that a chain of such pairs joins.
 */
export function placesOf(entries: readonly Scores[]): Place[] {
  const pairs = (entries.length * (entries.length - 1)) / 2;
  const confidence = new Confidence(entries[0]?.scores.length ?? 0, RISK / Math.max(1, pairs));
  let rank = 1;
  /** The lowest entry that one of those so far is not clearly better than. */
  let lastTied = 0;
  return entries.map((own, index) => {
    if (index > lastTied) rank = index + 1;
    let beats = 0;
    for (let below = index + 1; below < entries.length; below++) {
      if (isClearlyBetter(own, entries[below] as Scores, confidence)) beats++;
      else lastTied = Math.max(lastTied, below);
    }
    return { rank, beats };
  });
}

function isClearlyBetter(one: Scores, other: Scores, confidence: Confidence): boolean {
  const lead = new Moments();
  for (let game = 0; game < one.scores.length; game++)
    lead.add((one.scores[game] as number) - (other.scores[game] as number));
  return lead.estimate(differenceRange(one.range, other.range), confidence).interval[0] > 0;
}
