import { type Laws, TERM } from "../laws.ts";
import { judge, type Rank } from "../verdict.ts";
import { between } from "./axis.ts";
import {
  acresABushel,
  GRAIN_SHARES,
  MEANS,
  POPULATIONS,
  ROW,
  rowAt,
  SHEET,
  shareKept,
  TOLLS,
  UNITS_A_STAR,
} from "./grid.ts";
import { type Odds, type Outlook, oddsOf } from "./odds.ts";

/** All that it takes to weigh a plan in one year. */
export interface Forecast {
  readonly laws: Laws;
  readonly odds: Odds;
  readonly outlook: Outlook;
  readonly lastYear: boolean;
}

const SHARES = GRAIN_SHARES.length;

/** Reads between the points of a year's table. */
class TableOutlook implements Outlook {
  private readonly table: Uint16Array;
  private readonly year: number;
  private readonly acresABushel: number;
  // A plan's outcomes nearly all share one toll, so what follows from it is kept.
  private toll = -1;
  private tollPlace = 0.5;
  private kept = 0.5;

  constructor(laws: Laws, table: Uint16Array, year: number) {
    this.table = table;
    this.year = year;
    this.acresABushel = acresABushel(laws);
  }

  stars(toll: number, population: number, acres: number, grain: number): number {
    if (toll !== this.toll) {
      this.toll = toll;
      this.tollPlace = TOLLS.place(toll);
      this.kept = shareKept(toll);
    }
    const grainInAcres = grain * this.acresABushel;
    const wealth = acres + grainInAcres;
    const people = POPULATIONS.place(population);
    const means = MEANS.place(wealth / (population * this.kept));
    const share = GRAIN_SHARES.place(wealth > 0 ? grainInAcres / wealth : 0);
    const cell = rowAt(this.year, this.tollPlace | 0, people | 0) + (means | 0) * SHARES + (share | 0);

    // The weights of the four corners around `means` and `share`.
    const richer = means - (means | 0);
    const both = richer * (share - (share | 0));
    const grainier = share - (share | 0) - both;
    const neither = 1 - richer - grainier;
    const { table } = this;
    const inRow = (at: number): number =>
      neither * (table[at] as number) +
      grainier * (table[at + 1] as number) +
      (richer - both) * (table[at + SHARES] as number) +
      both * (table[at + SHARES + 1] as number);

    const larger = people - (people | 0);
    const bloodier = this.tollPlace - (this.tollPlace | 0);
    const units = between(inRow(cell), inRow(cell + ROW), larger);
    if (bloodier === 0) return units / UNITS_A_STAR;
    return (
      between(units, between(inRow(cell + SHEET), inRow(cell + SHEET + ROW), larger), bloodier) / UNITS_A_STAR
    );
  }
}

/** After the last year only a late plague stands between the city and its verdict. */
export function verdictOutlook(laws: Laws, prize: (rank: Rank) => number): Outlook {
  const { latePlague } = oddsOf(laws);
  return {
    stars(toll, population, acres) {
      const spared = prize(judge(toll, acres, population));
      if (latePlague === 0) return spared;
      return between(
        spared,
        prize(judge(toll, acres, population - laws.plagueVictims(population))),
        latePlague,
      );
    },
  };
}

export function forecastFor(laws: Laws, table: Uint16Array, year: number): Forecast {
  const lastYear = year === TERM;
  const outlook = lastYear ? verdictOutlook(laws, ({ score }) => score) : new TableOutlook(laws, table, year);
  return { laws, odds: oddsOf(laws), outlook, lastYear };
}
