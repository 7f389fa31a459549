/** Buckets for each unit of an axis, so that finding a place takes a look-up and a step or two. */
const FINENESS = 16;

/** The points of one dimension at which the game is solved. */
export class Axis {
  readonly points: Float64Array;
  readonly length: number;
  private readonly firstIn: Uint8Array;
  private readonly slopes: Float64Array;
  private readonly last: number;

  constructor(points: readonly number[]) {
    this.points = Float64Array.from(points);
    this.slopes = this.points.map((point, index) => 1 / (this.at(index + 1) - point));
    this.length = points.length;
    this.last = points.at(-1) ?? 0;
    this.firstIn = new Uint8Array(Math.ceil(this.last * FINENESS));
    for (const [index, point] of points.entries()) this.firstIn.fill(index, Math.ceil(point * FINENESS));
  }

  at(index: number): number {
    return this.points[index] as number;
  }

  /** 2.25 is a quarter of the way from point 2 to point 3. It stays short of the last, so a next one exists. */
  place(amount: number): number {
    if (amount >= this.last) return this.length - 1 - 1e-9;
    let index = this.firstIn[(amount * FINENESS) | 0] as number;
    while ((this.points[index + 1] as number) <= amount) index++;
    return index + (amount - (this.points[index] as number)) * (this.slopes[index] as number);
  }
}

export function between(low: number, high: number, fraction: number): number {
  return low + (high - low) * fraction;
}
