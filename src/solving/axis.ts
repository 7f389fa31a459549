const MOST_BUCKETS = 4096;

/** The points of one dimension at which a game is solved: at least two, in rising order. */
export class Axis {
  readonly points: Float64Array;
  readonly length: number;
  readonly first: number;
  readonly last: number;
  /** The axis is cut into equal buckets, so that finding a place takes one look-up and a step or two. */
  private readonly pointBelowBucket: Uint16Array;
  private readonly bucketsPerUnit: number;
  private readonly slopes: Float64Array;

  /** The points may come in any order, and more than once. */
  constructor(unsorted: readonly number[]) {
    const points = Float64Array.from(new Set(unsorted)).sort();
    if (points.length < 2) throw new RangeError("An axis needs two points.");
    this.points = points;
    this.length = points.length;
    this.first = this.at(0);
    this.last = this.at(points.length - 1);
    this.slopes = points.subarray(1).map((next, index) => 1 / (next - this.at(index)));
    const span = this.last - this.first;
    const buckets = Math.min(MOST_BUCKETS, Math.ceil(span * Math.max(...this.slopes)));
    this.bucketsPerUnit = buckets / span;
    this.pointBelowBucket = new Uint16Array(buckets + 1);
    for (let index = 1; index < points.length - 1; index++) {
      const bucket = Math.floor((this.at(index) - this.first) * this.bucketsPerUnit);
      this.pointBelowBucket.fill(index, bucket + 1);
    }
  }

  at(index: number): number {
    return this.points[index] as number;
  }

  /**
   * Where an amount lies: 2.25 is a quarter of the way from point 2 to point 3. An amount beyond an end counts
   * as that end. The result stays a hair short of the last point, so that `(place | 0) + 1` is always a point.
   */
  place(amount: number): number {
    const top = this.length - 1 - 1e-9;
    if (amount >= this.last) return top;
    if (amount <= this.first) return 0;
    let index = this.pointBelowBucket[((amount - this.first) * this.bucketsPerUnit) | 0] as number;
    while ((this.points[index + 1] as number) <= amount) index++;
    const place = index + (amount - (this.points[index] as number)) * (this.slopes[index] as number);
    // An amount just below the last point can round up to it.
    return Math.min(place, top);
  }
}

/** The value that is `fraction` of the way from `low` to `high`. */
export function between(low: number, high: number, fraction: number): number {
  return low + (high - low) * fraction;
}
