import { type Laws, TERM, UPRISING_PERCENT } from "../laws.ts";
import { between } from "./axis.ts";
import {
  acresABushel,
  CELLS,
  GRAIN_SHARES,
  MEANS,
  POPULATIONS,
  pricesOf,
  rowAt,
  shareKept,
  TOLLS,
  UNITS_A_STAR,
} from "./grid.ts";
import { type Forecast, forecastFor } from "./outlook.ts";
import { ALL, worthOf } from "./plan.ts";
import { bestPlan, type Effort } from "./search.ts";

/** Millions of positions are searched, so each gets a quicker look than a player's does. */
const QUICK: Effort = { starvingSteps: 3, acreSteps: 2, halvings: 2, rounds: 2, feasts: false };

/** Solves the end of one year at one toll, from the table of the year after it. */
export class Sheet {
  private readonly forecast: Forecast;
  private readonly toll: number;
  private readonly kept: number;
  private readonly prices: readonly number[];
  /** The stars of best play as the next year opens, by population, price and means. NaN until needed. */
  private readonly openings: Float64Array;

  constructor(laws: Laws, table: Uint16Array, year: number, toll: number) {
    this.forecast = forecastFor(laws, table, year + 1);
    this.toll = toll;
    this.kept = shareKept(toll);
    this.prices = pricesOf(laws);
    this.openings = new Float64Array(POPULATIONS.length * this.prices.length * MEANS.length).fill(NaN);
  }

  /** The table's cells for one population. */
  row(population: number): number[] {
    const rate = acresABushel(this.forecast.laws);
    return [...MEANS.points].flatMap((means) =>
      [...GRAIN_SHARES.points].map((share) => {
        const wealth = means * population * this.kept;
        return Math.round(
          UNITS_A_STAR * this.overLateLuck(population, wealth * (1 - share), (wealth * share) / rate),
        );
      }),
    );
  }

  private overLateLuck(population: number, acres: number, grain: number): number {
    const { laws, odds } = this.forecast;
    const survivors = Math.max(1, population - laws.plagueVictims(population));
    let sum = 0;
    for (const { percent, chance } of odds.lateRats) {
      const left = grain * (1 - percent / 100);
      sum += chance * (1 - odds.latePlague) * this.overPrices(population, acres, left);
      if (odds.latePlague > 0) sum += chance * odds.latePlague * this.overPrices(survivors, acres, left);
    }
    return sum;
  }

  private overPrices(population: number, acres: number, grain: number): number {
    const people = POPULATIONS.place(population);
    const larger = people - (people | 0);
    let sum = 0;
    for (const price of this.prices) {
      const means = MEANS.place((acres + grain / price) / (population * this.kept));
      const stars = this.atMeans(people | 0, price, means);
      sum += larger > 0 ? between(stars, this.atMeans((people | 0) + 1, price, means), larger) : stars;
    }
    return sum / this.prices.length;
  }

  private atMeans(people: number, price: number, means: number): number {
    const below = means | 0;
    return between(this.opening(people, price, below), this.opening(people, price, below + 1), means - below);
  }

  private opening(people: number, price: number, means: number): number {
    const { forecast, toll, openings } = this;
    const { acresKept, lowestPrice } = forecast.laws;
    const index = (people * this.prices.length + price - lowestPrice) * MEANS.length + means;
    if (Number.isNaN(openings[index])) {
      const population = Math.round(POPULATIONS.at(people));
      const wealth = Math.round(price * Math.max(acresKept, MEANS.at(means) * population * this.kept));
      const position = { toll, population, price, wealth, leastAcres: acresKept, mostAcres: ALL };
      openings[index] = worthOf(forecast, bestPlan(forecast, position, QUICK));
    }
    return openings[index] as number;
  }
}

/** The points of `TOLLS` that an estimate can touch at the end of a year. */
function tollsIn(year: number): number[] {
  return [...TOLLS.points]
    .map(Math.round)
    .filter((_, index) => index === 0 || TOLLS.at(index - 1) < year * UPRISING_PERCENT);
}

/** Backward induction: each year's table is made from the next one's. */
export function solve(laws: Laws): Uint16Array {
  const table = new Uint16Array(CELLS);
  for (let year = TERM - 1; year >= 1; year--) {
    for (const [tollIndex, toll] of tollsIn(year).entries()) {
      const sheet = new Sheet(laws, table, year, toll);
      for (const [index, population] of POPULATIONS.points.entries()) {
        table.set(sheet.row(population), rowAt(year, tollIndex, index));
      }
    }
  }
  return table;
}
