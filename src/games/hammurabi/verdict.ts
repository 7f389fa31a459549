import type { Outcome } from "../../engine/edition.ts";

/** A verdict, and what a ruler needs to earn it. */
export interface Rank extends Outcome {
  readonly mostToll: number;
  readonly leastAcresEach: number;
}

export const DEPOSED: Outcome = { verdict: "deposed", score: 0 };
const DISGRACED: Rank = { verdict: "disgraced", score: 1, mostToll: Infinity, leastAcresEach: 0 };

/** Best first. */
export const RANKS: readonly Rank[] = [
  { verdict: "revered", score: 4, mostToll: 30, leastAcresEach: 10 },
  { verdict: "respected", score: 3, mostToll: 100, leastAcresEach: 9 },
  { verdict: "resented", score: 2, mostToll: 330, leastAcresEach: 7 },
  DISGRACED,
];

/** The verdict on a ruler who served the whole term. */
export function judge(toll: number, acres: number, population: number): Rank {
  for (const rank of RANKS) {
    if (toll <= rank.mostToll && acres >= rank.leastAcresEach * population) return rank;
  }
  return DISGRACED;
}

/** Rounded down to a tenth, so that the figure shown never looks better than the verdict. */
export function acresEach(acres: number, population: number): string {
  return (Math.floor((10 * acres) / Math.max(1, population)) / 10).toFixed(1);
}
