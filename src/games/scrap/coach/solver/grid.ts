import { Axis, between } from "../../../../solving/axis.ts";
import type { Layout } from "../../../../solving/sheet.ts";
import { deadlineOf, quotaOn } from "../../calendar.ts";
import type { ScrapRules } from "../../rules.ts";
import type { Prospects } from "./growth.ts";
import { at } from "./model.ts";

/** Expected scores at a grid's points: a row for each balance, a column for each wealth. */
export type Sheet = Float32Array;

// Gaps between points, as shares of a good day's haul, on a grid whose coarseness is 1.
const WIDEST_GAP = 0.3;
const GAP_AT_QUOTA = { least: 1 / 300, most: 1 / 20, ofQuota: 1 / 80 };
/** Each gap is wider than the one at the quota by this share of its distance from there. */
const GAP_GROWTH = 0.04;
/** The score changes more slowly with the balance, at equal wealth, than with the wealth. */
const COLUMNS_PER_ROW = 3;
/** No cycle makes up for being further below its quota than this many good hauls for each of its days. */
const HAULS_A_DAY = 1.75;

/** Distances from the quota, from 0 to `end`. They are closest at the quota, where each dollar counts most. */
function distances(quota: number, end: number, haul: number, coarseness: number): number[] {
  const { least, most, ofQuota } = GAP_AT_QUOTA;
  const narrowest = Math.min(most * haul, least * haul + ofQuota * quota);
  const found: number[] = [];
  for (let distance = 0; distance < end; ) {
    found.push(distance);
    distance += Math.ceil(coarseness * Math.min(narrowest + distance * GAP_GROWTH, WIDEST_GAP * haul));
  }
  return end < 0 ? [] : [...found, end];
}

/**
 * The balances and wealths (balance plus cargo) at which one cycle's days are solved. Both axes hold the
 * quota and the dollar below it, so that interpolation never blurs meeting the quota with missing it.
 */
export class Grid implements Layout {
  readonly balances: Axis;
  readonly wealths: Axis;
  readonly rows: number;
  readonly columns: number;
  /** For each row, the column with no cargo. Those before it stand for no real position. */
  readonly starts: readonly number[];

  constructor(rules: ScrapRules, deadline: number, { haul, richest }: Prospects, coarseness: number) {
    const quota = quotaOn(rules, deadline);
    const cycle = Math.ceil(HAULS_A_DAY * haul * rules.quotaDays);
    const top = Math.max(richest, quota + Math.ceil(haul));
    const below = distances(quota, Math.min(quota - 1, cycle), haul, coarseness).map(
      (gap) => quota - 1 - gap,
    );
    const above = distances(quota, top - quota, haul, coarseness).map((gap) => quota + gap);
    const spaced = [below, above].flatMap((side) => side.filter((_, index) => index % COLUMNS_PER_ROW === 0));
    // While fees are large beside the quota, one dollar more in the balance may open a site.
    const fees = rules.sites.flatMap(({ fee }) =>
      fee > 0 && fee < top && quota < cycle / 2 ? [fee - 1, fee] : [],
    );
    const opening = deadline <= rules.quotaDays ? [rules.balance] : [];
    this.balances = new Axis([0, ...opening, ...fees, ...spaced, top]);
    this.wealths = new Axis([...below, ...above, ...this.balances.points]);
    this.rows = this.balances.length;
    this.columns = this.wealths.length;
    this.starts = [...this.balances.points].map((balance) => this.wealths.points.indexOf(balance));
  }

  newSheet(): Sheet {
    return new Float32Array(this.rows * this.columns);
  }

  /** The value between points, at places that the two axes gave. */
  read(sheet: Sheet, row: number, column: number): number {
    const near = (row | 0) * this.columns + (column | 0);
    const far = near + this.columns;
    const across = column - (column | 0);
    return between(
      between(sheet[near] as number, sheet[near + 1] as number, across),
      between(sheet[far] as number, sheet[far + 1] as number, across),
      row - (row | 0),
    );
  }

  /** Runs each row back past its start, parallel to the row before, so that little cargo can be read too. */
  extend(sheet: Sheet): void {
    const { columns } = this;
    for (let row = 1; row < this.rows; row++) {
      const start = row * columns + at(this.starts, row);
      const lead = at(sheet, start) - at(sheet, start - columns);
      for (let cell = row * columns; cell < start; cell++)
        sheet[cell] = (sheet[cell - columns] as number) + lead;
    }
  }
}

/** The grid of each day that is solved, from the first. The days of one cycle share theirs. */
export function gridsFor(rules: ScrapRules, growth: readonly Prospects[], coarseness: number): Grid[] {
  const grids: Grid[] = [];
  while (grids.length < growth.length) {
    const deadline = deadlineOf(rules, grids.length + 1);
    const grid = new Grid(rules, deadline, at(growth, deadline - 1), coarseness);
    while (grids.length < deadline) grids.push(grid);
  }
  return grids;
}
