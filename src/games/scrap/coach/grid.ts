import { FIRST_BALANCE, FIRST_QUOTA } from "../state.ts";
import { SITES } from "../world.ts";
import { deadlineOf, quotaOn } from "./calendar.ts";

/** Expected scores at a grid's points: a row for each balance, a column for each wealth. */
export type Sheet = Float32Array;

/** Where an amount lies on an axis: `share` of the way from the point at `index` to the next. */
export interface Spot {
  readonly index: number;
  readonly share: number;
}

/** More than the luckiest play earns in one cycle. */
const BEST_CYCLE = 9000;
const WIDEST_GAP = 300;
const GAP_GROWTH = 0.07;
const COLUMNS_PER_ROW = 7;

/** Amounts beyond either end count as that end. */
export function locate(axis: readonly number[], amount: number): Spot {
  let index = 0;
  for (let above = axis.length - 1; above - index > 1; ) {
    const middle = (index + above) >> 1;
    if ((axis[middle] ?? 0) <= amount) index = middle;
    else above = middle;
  }
  const low = axis[index] ?? 0;
  return { index, share: Math.max(0, Math.min(1, (amount - low) / ((axis[index + 1] ?? 0) - low))) };
}

/** Well above what the luckiest play owns by `day`. Income grows with the items, and then levels off. */
function richest(day: number): number {
  return Math.min(1500 + 15 * day * day, 750 * day + 1500);
}

/** Distances from the quota, from 0 to `end`. They are closest at the quota, where each dollar counts most. */
function distances(quota: number, end: number): number[] {
  const narrowest = Math.min(60, 3 + quota / 80);
  const found: number[] = [];
  for (let at = 0; at < end; at += Math.round(Math.min(narrowest + at * GAP_GROWTH, WIDEST_GAP)))
    found.push(at);
  return [...found, end];
}

/** Balances at which a dollar more opens a site, and the one that lasts until the first sale. */
function landmarks(quota: number): number[] {
  const fees = SITES.flatMap(({ fee }) => (fee > 0 && quota < BEST_CYCLE / 2 ? [fee - 1, fee] : []));
  return quota === FIRST_QUOTA ? [FIRST_BALANCE, ...fees] : fees;
}

function sorted(amounts: readonly number[]): number[] {
  return [...new Set(amounts)].sort((a, b) => a - b);
}

/**
 * The balances and wealths (balance plus cargo) at which one cycle's days are solved. Both axes hold the
 * quota and the dollar below it, so that interpolation never blurs meeting the quota with missing it.
 */
export class Grid {
  readonly balances: readonly number[];
  readonly wealths: readonly number[];
  /** For each row, the column with no cargo. Those before it stand for no real position. */
  readonly starts: readonly number[];
  readonly size: number;

  constructor(day: number) {
    const quota = quotaOn(day);
    const top = Math.max(richest(deadlineOf(day)), quota + BEST_CYCLE / 8);
    const below = distances(quota, Math.min(quota - 1, BEST_CYCLE)).map((gap) => quota - 1 - gap);
    const above = distances(quota, top - quota).map((gap) => quota + gap);
    const rows = [below, above].flatMap((side) => side.filter((_, index) => index % COLUMNS_PER_ROW === 0));
    this.balances = sorted([0, ...landmarks(quota), ...rows, top]);
    this.wealths = sorted([...below, ...above, ...this.balances]);
    this.starts = this.balances.map((balance) => this.wealths.indexOf(balance));
    this.size = this.balances.length * this.wealths.length;
  }

  read(sheet: Sheet, row: Spot, column: Spot): number {
    const near = row.index * this.wealths.length + column.index;
    const low = between(sheet, near, column.share);
    return low + (between(sheet, near + this.wealths.length, column.share) - low) * row.share;
  }

  /** Runs each row back past its start, parallel to the row before, so that little cargo can be read too. */
  extend(sheet: Sheet): void {
    const width = this.wealths.length;
    for (const [row, start] of this.starts.entries()) {
      const first = row * width;
      const lead = (sheet[first + start] ?? 0) - (sheet[first + start - width] ?? 0);
      for (let at = first; at < first + start; at++) sheet[at] = (sheet[at - width] ?? 0) + lead;
    }
  }
}

/** The value `share` of the way from the one at `at` to the next. */
export function between(sheet: Sheet | Float64Array, at: number, share: number): number {
  const low = sheet[at] ?? 0;
  return low + ((sheet[at + 1] ?? 0) - low) * share;
}

const grids = new Map<number, Grid>();

export function gridOn(day: number): Grid {
  const deadline = deadlineOf(day);
  const grid = grids.get(deadline) ?? new Grid(deadline);
  grids.set(deadline, grid);
  return grid;
}
