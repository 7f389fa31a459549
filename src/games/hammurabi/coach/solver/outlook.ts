import { between } from "../../../../solving/axis.ts";
import { plagueVictims } from "../../formulas.ts";
import type { Rules } from "../../rules.ts";
import { starsFor } from "../../verdict.ts";
import { type Grid, shareKept } from "./grid.ts";
import { type Odds, type Outlook, oddsOf } from "./odds.ts";

/** Tables hold whole numbers: this many to a star. */
export const UNITS_A_STAR = 2000;

/** All that it takes to weigh a plan in one year. */
export interface Forecast {
  readonly rules: Rules;
  readonly odds: Odds;
  readonly outlook: Outlook;
  readonly lastYear: boolean;
}

/** The forecast of each year of a reign. */
export type Forecasts = (year: number) => Forecast;

/** Reads between the points of a year's table. */
class TableOutlook implements Outlook {
  private readonly grid: Grid;
  private readonly cells: Int32Array;
  // A plan's outcomes nearly all share one toll, so what follows from it is kept.
  private toll = -1;
  private start = 0;
  private rows = 0;
  private towardNextToll = 0;
  private kept = 0;

  constructor(grid: Grid, cells: Int32Array) {
    this.grid = grid;
    this.cells = cells;
  }

  stars(toll: number, population: number, acres: number, grain: number): number {
    if (toll !== this.toll) this.turnTo(toll);
    const { grid, cells, towardNextToll } = this;
    const grainInAcres = grain * grid.acresABushel;
    const wealth = acres + grainInAcres;
    const people = grid.populations.place(population);
    const perPerson = grid.wealthPerPerson.place(wealth / (population * this.kept));
    const share = grid.grainShares.place(wealth > 0 ? grainInAcres / wealth : 0);
    const larger = people - (people | 0);
    const richer = perPerson - (perPerson | 0);
    const grainier = share - (share | 0);

    const shares = grid.grainShares.length;
    let cell = this.start + (people | 0) * grid.cellsAPopulation + (perPerson | 0) * shares + (share | 0);
    let units = 0;
    // Four rows surround the city, two for each toll. A toll that is a point of its axis needs only the first two.
    for (let row = 0; row < this.rows; row++) {
      const poor = between(cells[cell] as number, cells[cell + 1] as number, grainier);
      const rich = between(cells[cell + shares] as number, cells[cell + shares + 1] as number, grainier);
      const weight = (row % 2 === 0 ? 1 - larger : larger) * (row < 2 ? 1 - towardNextToll : towardNextToll);
      units += weight * between(poor, rich, richer);
      cell += row === 1 ? grid.cellsAToll - grid.cellsAPopulation : grid.cellsAPopulation;
    }
    return units / UNITS_A_STAR;
  }

  private turnTo(toll: number): void {
    const place = this.grid.tolls.place(toll);
    this.toll = toll;
    this.start = (place | 0) * this.grid.cellsAToll;
    this.towardNextToll = place - (place | 0);
    this.rows = this.towardNextToll > 0 ? 4 : 2;
    this.kept = shareKept(this.grid.rules, toll);
  }
}

/** After the last year only a late plague stands between the city and its verdict. `prize` values its stars. */
export function verdictOutlook(
  rules: Rules,
  { latePlague }: Odds,
  prize: (stars: number) => number,
): Outlook {
  return {
    stars(toll, population, acres) {
      const spared = prize(starsFor(rules, toll, acres, population));
      if (latePlague === 0) return spared;
      const survivors = population - plagueVictims(rules, population);
      return between(spared, prize(starsFor(rules, toll, acres, survivors)), latePlague);
    },
  };
}

/** `cellsOf` gives a year's table, and is asked once at most. The last year needs none: the verdict follows it. */
export function forecastsFrom(grid: Grid, cellsOf: (year: number) => Int32Array): Forecasts {
  const { rules } = grid;
  const odds = oddsOf(rules);
  const made: Forecast[] = [];
  return (year) => {
    const lastYear = year === rules.years;
    made[year] ??= {
      rules,
      odds,
      outlook: lastYear
        ? verdictOutlook(rules, odds, (stars) => stars)
        : new TableOutlook(grid, cellsOf(year)),
      lastYear,
    };
    return made[year];
  };
}
