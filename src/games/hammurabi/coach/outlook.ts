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
  private sheet = 0;
  private rows = 0;
  private bloodier = 0;
  private kept = 0;

  constructor(laws: Laws, table: Uint16Array, year: number) {
    this.table = table;
    this.year = year;
    this.acresABushel = acresABushel(laws);
  }

  stars(toll: number, population: number, acres: number, grain: number): number {
    if (toll !== this.toll) this.turnTo(toll);
    const grainInAcres = grain * this.acresABushel;
    const wealth = acres + grainInAcres;
    const people = POPULATIONS.place(population);
    const means = MEANS.place(wealth / (population * this.kept));
    const share = GRAIN_SHARES.place(wealth > 0 ? grainInAcres / wealth : 0);
    const larger = people - (people | 0);
    const richer = means - (means | 0);
    const grainier = share - (share | 0);

    const { table } = this;
    let cell = this.sheet + (people | 0) * ROW + (means | 0) * SHARES + (share | 0);
    let units = 0;
    // Four rows surround the city, two for each toll. A toll that is a point of its axis needs only the first two.
    for (let row = 0; row < this.rows; row++) {
      const poor = table[cell] as number;
      const rich = table[cell + SHARES] as number;
      const low = poor + grainier * ((table[cell + 1] as number) - poor);
      const high = rich + grainier * ((table[cell + SHARES + 1] as number) - rich);
      const weight = (row % 2 === 0 ? 1 - larger : larger) * (row < 2 ? 1 - this.bloodier : this.bloodier);
      units += weight * (low + richer * (high - low));
      cell += row === 1 ? SHEET - ROW : ROW;
    }
    return units / UNITS_A_STAR;
  }

  private turnTo(toll: number): void {
    const place = TOLLS.place(toll);
    this.toll = toll;
    this.sheet = rowAt(this.year, place | 0, 0);
    this.bloodier = place - (place | 0);
    this.rows = this.bloodier > 0 ? 4 : 2;
    this.kept = shareKept(toll);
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
