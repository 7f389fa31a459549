import jStat from "jstat";

/** A mean with its 95% interval. */
export interface Estimate {
  meanScore: number;
  standardError: number;
  interval: [low: number, high: number];
}

/** The least and the most that one value could be. */
export type Range = readonly [low: number, high: number];

/** Past this Student's t no longer changes, and the library's arithmetic loses its accuracy. */
const MOST_DEGREES = 1_000_000;

/** How sure an interval of `count` values must be: it may miss the true mean with a chance of `risk`. */
export class Confidence {
  /** Student's t: the half-width of a plain interval, in standard errors. */
  readonly t: number;
  /** The largest share of all games that so many could have missed altogether. */
  readonly unseen: number;

  constructor(count: number, risk = 0.05) {
    this.t = count > 1 ? jStat.studentt.inv(1 - risk / 2, Math.min(count - 1, MOST_DEGREES)) : 0;
    this.unseen = 1 - (risk / 2) ** (1 / count);
  }
}

/** Running sums, from which a mean and its interval follow. */
export class Moments {
  private count: number;
  private sum: number;
  private squares: number;
  private cubes: number;

  constructor(count = 0, sum = 0, squares = 0, cubes = 0) {
    this.count = count;
    this.sum = sum;
    this.squares = squares;
    this.cubes = cubes;
  }

  add(value: number, times = 1): void {
    this.count += times;
    this.sum += times * value;
    this.squares += times * value * value;
    this.cubes += times * value * value * value;
  }

  /**
   * Student's interval is too sure of few games or lopsided scores: five equal results would give it no width.
   * So each side reaches to the furthest of three limits, which all agree in a long run:
   *
   * - Student's.
   * - Student's with the variance that the skew predicts for a mean out there, as in Wilson's interval.
   * - The mean if the games that may have gone unseen all had the most extreme result, where a range is given.
   */
  estimate(
    [least, most]: Range = [-Infinity, Infinity],
    { t, unseen }: Confidence = new Confidence(this.count),
  ): Estimate {
    const { count, sum, squares, cubes } = this;
    if (count === 0) return { meanScore: 0, standardError: 0, interval: [0, 0] };
    const mean = sum / count;
    // Equal values that are not whole leave a trace of rounding, which would pass for a great skew.
    const spread = squares - sum * mean > 1e-11 * squares ? squares - sum * mean : 0;
    const standardError = count > 1 ? Math.sqrt(spread / (count - 1) / count) : 0;
    const skew = spread > 0 ? (cubes - 3 * mean * squares + 2 * mean * mean * sum) / spread : 0;
    const reach = (direction: 1 | -1, room: number): number => {
      const lean = Math.max(0, (direction * skew * t * t) / (2 * count));
      return Math.min(
        room,
        Math.max(lean + Math.hypot(lean, t * standardError), room < Infinity ? unseen * room : 0),
      );
    };
    return {
      meanScore: mean,
      standardError,
      interval: [mean - reach(-1, mean - least), mean + reach(1, most - mean)],
    };
  }
}

/** What a score could be. Where the game sets no top, or has scores below 0, twice the furthest that was seen stands in. */
export function scoreRange(topScore: number | null, seen: Iterable<number>): Range {
  let [worst, best] = [0, 1];
  for (const score of seen) [worst, best] = [Math.min(worst, score), Math.max(best, score)];
  return [2 * worst, topScore ?? 2 * best];
}

/** What one score less another could be. */
export function differenceRange(one: Range, other: Range): Range {
  return [one[0] - other[1], one[1] - other[0]];
}
