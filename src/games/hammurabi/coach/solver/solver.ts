// Backward induction. With `open(year, city)` the stars of best play as a year opens:
//
//   open(year, city)  = the best, over plans, of the mean of table(year, city after the plan and the early luck)
//   table(year, city) = the mean, over the late luck and the new price of land, of open(year + 1, city)
//   table(last, city) = the verdict
//
// The early luck is whatever depends on the plan, such as the harvest. odds.ts says which is which.
import type { Solver } from "../../../../engine/coach.ts";
import { between } from "../../../../solving/axis.ts";
import type { HammurabiEdition } from "../../hammurabi.ts";
import type { Rules } from "../../rules.ts";
import { Grid, shareKept } from "./grid.ts";
import { type LateLuck, lateLuckOf } from "./odds.ts";
import { type Forecast, forecastsFrom, UNITS_A_STAR } from "./outlook.ts";
import { ALL, worthOf } from "./plan.ts";
import { bestPlan, QUICK } from "./search.ts";
import { fingerprintFor, packTable, type Table } from "./table.ts";
import { measureTolerance } from "./tolerance.ts";

/** On a user's machine, the finest of these grids that takes no more than `BRIEF_WORK` is used, or else the last. */
const COARSENESSES = [1, 1.25, 1.5, 2, 2.5];
/** In searches of the standard rules, of which a laptop makes about 80,000 a second. */
const BRIEF_WORK = 200_000;
const MOST_WORK = 5_000_000;
const SHIPPED_TRIALS = 400;
const BRIEF_TRIALS = 20;
/** The part of the time that goes on measuring the error, roughly. */
const MEASURING = 0.1;

/** Solves the end of one year at one toll, from the forecast of the year after it. */
export class TollSolver {
  private readonly grid: Grid;
  private readonly next: Forecast;
  private readonly toll: number;
  private readonly kept: number;
  private readonly lateLuck: readonly LateLuck[];
  /** The stars of best play as the next year opens, by population, price and wealth. NaN until needed. */
  private readonly openings: Float64Array;

  constructor(grid: Grid, next: Forecast, toll: number) {
    this.grid = grid;
    this.next = next;
    this.toll = toll;
    this.kept = shareKept(grid.rules, toll);
    this.lateLuck = lateLuckOf(grid.rules, Math.round(5 / grid.coarseness));
    this.openings = new Float64Array(
      grid.populations.length * grid.prices.length * grid.wealthPerPerson.length,
    ).fill(NaN);
  }

  /** The table's cells for one population. */
  cellsFor(population: number): number[] {
    const { wealthPerPerson, grainShares, acresABushel } = this.grid;
    const cells: number[] = [];
    for (const each of wealthPerPerson.points) {
      const wealth = each * population * this.kept;
      for (const share of grainShares.points) {
        const grain = (wealth * share) / acresABushel;
        let stars = 0;
        for (const { chance, survivors, grainLeft } of this.lateLuck) {
          stars += chance * this.overPrices(survivors(population), wealth * (1 - share), grain * grainLeft);
        }
        cells.push(Math.round(UNITS_A_STAR * stars));
      }
    }
    return cells;
  }

  private overPrices(population: number, acres: number, grain: number): number {
    const { populations, prices, wealthPerPerson } = this.grid;
    const people = populations.place(population);
    const larger = people - (people | 0);
    let sum = 0;
    for (let price = 0; price < prices.length; price++) {
      const place = wealthPerPerson.place(
        (acres + grain / (prices[price] as number)) / (population * this.kept),
      );
      const stars = this.atWealth(people | 0, price, place);
      sum += larger > 0 ? between(stars, this.atWealth((people | 0) + 1, price, place), larger) : stars;
    }
    return sum / prices.length;
  }

  private atWealth(people: number, price: number, wealthIndex: number): number {
    const below = wealthIndex | 0;
    return between(
      this.opening(people, price, below),
      this.opening(people, price, below + 1),
      wealthIndex - below,
    );
  }

  /** The arguments are indexes into the grid. */
  private opening(people: number, priceIndex: number, wealthIndex: number): number {
    const { grid, next, toll, openings } = this;
    const index = (people * grid.prices.length + priceIndex) * grid.wealthPerPerson.length + wealthIndex;
    if (Number.isNaN(openings[index])) {
      const leastAcres = grid.rules.acresKept;
      const population = Math.round(grid.populations.at(people));
      const price = grid.prices[priceIndex] as number;
      const wealth = Math.ceil(
        price * Math.max(leastAcres, grid.wealthPerPerson.at(wealthIndex) * population * this.kept),
      );
      const position = { toll, population, price, wealth, leastAcres, mostAcres: ALL };
      openings[index] = worthOf(next, bestPlan(next, position, QUICK));
    }
    return openings[index] as number;
  }
}

/** The pairs of a year and a toll that are solved. */
function stepsOn(grid: Grid): number {
  let steps = 0;
  for (let year = 1; year < grid.rules.years; year++) steps += grid.tollsIn(year);
  return steps;
}

function workOn(grid: Grid): number {
  const { rules, populations, wealthPerPerson, prices } = grid;
  const perSearch = rules.style === "1978" ? 1.5 + rules.bestYield / 10 : 1;
  return stepsOn(grid) * populations.length * wealthPerPerson.length * prices.length * perSearch;
}

export function solve(
  edition: HammurabiEdition,
  grid: Grid,
  trials: number,
  onProgress: (share: number) => void = () => {},
): Table {
  const years: Int32Array[] = [];
  const cellsOf = (year: number): Int32Array => years[year] as Int32Array;
  const forecasts = forecastsFrom(grid, cellsOf);
  const steps = stepsOn(grid);
  let done = 0;
  for (let year = grid.rules.years - 1; year >= 1; year--) {
    const cells = new Int32Array(grid.tolls.length * grid.cellsAToll);
    for (let toll = 0; toll < grid.tollsIn(year); toll++) {
      const solver = new TollSolver(grid, forecasts(year + 1), Math.round(grid.tolls.at(toll)));
      for (const [people, population] of grid.populations.points.entries()) {
        cells.set(solver.cellsFor(population), toll * grid.cellsAToll + people * grid.cellsAPopulation);
      }
      onProgress(((1 - MEASURING) * ++done) / steps);
    }
    years[year] = cells;
  }
  const tolerance = measureTolerance(edition, forecasts, trials);
  onProgress(1);
  return { grid, tolerance, cellsOf };
}

/** A preset's table, on the finest grid. */
export function shippedTable(edition: HammurabiEdition): Uint8Array {
  return packTable(solve(edition, new Grid(edition.parameters, 1), SHIPPED_TRIALS));
}

function briefGrid(rules: Rules): Grid {
  const grids = COARSENESSES.map((coarseness) => new Grid(rules, coarseness));
  return grids.find((grid) => workOn(grid) <= BRIEF_WORK) ?? (grids.at(-1) as Grid);
}

function objectionTo(grid: Grid): string | null {
  const { years } = grid.rules;
  const work = workOn(grid);
  return work > MOST_WORK
    ? `These rules are too large for the coach to solve. With "years" at ${Math.floor((years * MOST_WORK) / work)} or less, they would not be.`
    : null;
}

export function solverFor(edition: HammurabiEdition): Solver {
  const grid = briefGrid(edition.parameters);
  const objection = objectionTo(grid);
  return {
    key: `hammurabi-${fingerprintFor(grid.rules)}`,
    objection,
    solve(onProgress) {
      if (objection) throw new Error(objection);
      return packTable(solve(edition, grid, BRIEF_TRIALS, onProgress));
    },
  };
}
