import { type Laws, TERM, UPRISING_PERCENT } from "../laws.ts";
import { judge, type Rank } from "../verdict.ts";
import { Axis } from "./axis.ts";

/** From `first` up to `limit`, each point `ratio` times the one before. */
function growing(first: number, limit: number, ratio: number): number[] {
  return first < limit ? [first, ...growing(first * ratio, limit, ratio)] : [];
}

/** There is a point on either side of each verdict's limit, so that no estimate straddles one. */
export const TOLLS: Axis = new Axis([
  0, 5, 10, 14, 18, 22, 24, 26, 28, 29, 30, 31, 45, 55, 70, 85, 94, 100, 101, 190, 245, 285, 310, 330, 331,
]);

export const POPULATIONS: Axis = new Axis([
  1, 2, 4, 7, 11, 16, 22, 28, 35, 43, 52, 62, 73, 85, 98, 112, 130, 160, 210, 300,
]);

/** A city's wealth in acres, for each person whom it must keep. Closest where the verdicts change. */
export const MEANS: Axis = new Axis([
  0,
  ...growing(0.45, 3.6, 1.13),
  ...growing(3.8, 7.8, 1.05),
  ...growing(8, 17, 1.025),
  ...growing(17.5, 50, 1.06),
  ...growing(55, 300, 1.4),
]);

/** The part of the wealth that is grain, and so gains or loses when the price of land moves. */
export const GRAIN_SHARES: Axis = new Axis([0, 0.08, 0.17, 0.3, 0.5, 0.75, 1]);

export const ROW: number = MEANS.length * GRAIN_SHARES.length;
export const SHEET: number = POPULATIONS.length * ROW;
const YEAR: number = TOLLS.length * SHEET;
/** The last year needs no table: the verdict follows it. */
export const CELLS: number = (TERM - 1) * YEAR;

/** Tables hold whole numbers: this many to a star. */
export const UNITS_A_STAR = 2000;

/** Where the row of a year, a point of `TOLLS` and a point of `POPULATIONS` begins. */
export function rowAt(year: number, toll: number, population: number): number {
  return (year - 1) * YEAR + toll * SHEET + population * ROW;
}

/** The best verdict that a toll leaves open. */
export function rankOpenAt(toll: number): Rank {
  return judge(toll, Infinity, 1);
}

/**
 * The part of the people left if all the toll that the best verdict allows were spent at once.
 * Measuring wealth against them puts the verdict's cliff at the same `MEANS` for every toll.
 */
export function shareKept(toll: number): number {
  return 1 - Math.min(UPRISING_PERCENT, rankOpenAt(toll).mostToll - toll) / 100;
}

export function pricesOf({ lowestPrice, highestPrice }: Laws): number[] {
  return Array.from({ length: highestPrice - lowestPrice + 1 }, (_, index) => lowestPrice + index);
}

/** The land that a bushel will buy next year, on average. */
export function acresABushel(laws: Laws): number {
  const prices = pricesOf(laws);
  return prices.reduce((sum, price) => sum + 1 / price, 0) / prices.length;
}
