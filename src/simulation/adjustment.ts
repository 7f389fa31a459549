// A mean score with the luck taken out, as poker's AIVAT does. A game's luck correction averages 0, so any multiple
// of it can be subtracted from the score. The multiple that leaves the least spread is fitted to each bot's own games.
import { Confidence, type Estimate, Moments, type Range } from "./interval.ts";

/** A weight fitted to fewer games would follow their accidents, and the interval would be too sure. */
const FEWEST_GAMES = 30;
/** However well the luck explains these games, one that was not seen may be unlike them. */
const LEAST_RANGE_KEPT = 0.1;

export interface Adjustment {
  /** A game's adjusted score is its score less this many times its luck. */
  readonly weight: number;
  /** What one adjusted score could be. */
  readonly range: Range;
  readonly estimate: Estimate;
}

const width = ({ interval: [low, high] }: Estimate): number => high - low;

/** Running sums of scores and their luck, from which the adjusted mean follows. */
export class LuckTally {
  private count = 0;
  /** For each power from 1 to 3, the sums of its terms: score², score × luck and luck² for the second. */
  private readonly sums = [1, 2, 3].map((power) => new Float64Array(power + 1));

  get isEmpty(): boolean {
    return this.count === 0;
  }

  add(score: number, luck: number): void {
    this.count++;
    for (const terms of this.sums)
      terms.forEach((sum, lucks) => {
        terms[lucks] = sum + score ** (terms.length - 1 - lucks) * luck ** lucks;
      });
  }

  /** `range` is what a score could be. Where the luck explains too little to narrow the interval, the weight is 0. */
  adjustment(range: Range): Adjustment {
    const plain = { weight: 0, range, estimate: this.moments(0).estimate(range) };
    const [[scores = 0, lucks = 0] = [], [, products = 0, squares = 0] = []] = this.sums;
    const spread = squares - (lucks * lucks) / this.count;
    if (this.count < FEWEST_GAMES || spread <= 1e-9 * squares || plain.estimate.standardError === 0)
      return plain;

    const weight = (products - (scores * lucks) / this.count) / spread;
    const moments = this.moments(weight);
    const { meanScore, standardError } = moments.estimate();
    const kept = Math.max(LEAST_RANGE_KEPT, standardError / plain.estimate.standardError);
    const narrowed = (end: number): number => meanScore + kept * (end - plain.estimate.meanScore);
    const possible = (value: number): number => Math.max(range[0], Math.min(range[1], value));
    const adjustedRange: Range = [narrowed(range[0]), narrowed(range[1])];
    // The weight is itself a guess, and its error counts for more the further the mean luck is from 0.
    const doubt = Math.sqrt(
      ((this.count - 1) / (this.count - 2)) * (1 + (lucks * lucks) / this.count / spread),
    );
    const { t, unseen } = new Confidence(this.count - 1);
    const [low, high] = moments.estimate(adjustedRange, { t: doubt * t, unseen }).interval;
    const estimate: Estimate = {
      meanScore: possible(meanScore),
      standardError: doubt * standardError,
      interval: [possible(low), possible(high)],
    };
    return width(estimate) < width(plain.estimate) ? { weight, range: adjustedRange, estimate } : plain;
  }

  /** Of `score - weight × luck`, by the binomial theorem. */
  private moments(weight: number): Moments {
    const [sum = 0, squares = 0, cubes = 0] = this.sums.map((terms) => {
      const power = terms.length - 1;
      const ways = (lucks: number): number => (lucks === 0 || lucks === power ? 1 : power);
      return terms.reduce((total, term, lucks) => total + ways(lucks) * (-weight) ** lucks * term, 0);
    });
    return new Moments(this.count, sum, squares, cubes);
  }
}
