import { affordable, foodFor, unfed } from "../laws.ts";
import type { Sown } from "./odds.ts";
import type { Forecast } from "./outlook.ts";

/** What is still open to a ruler this year. Land sells for what it costs, so wealth is one number. */
export interface Position {
  readonly toll: number;
  readonly population: number;
  readonly price: number;
  /** Grain and land together, in bushels, before anyone is fed. */
  readonly wealth: number;
  readonly leastAcres: number;
  readonly mostAcres: number;
}

/** The year's answers, and a sketch of their stars to compare them by. */
export interface Plan extends Sown {
  stars: number;
}

/** Stands for as much land, or as much planting, as the grain allows. */
export const ALL = 2 ** 29;

/** Hands out `fed` bushels, then holds and plants as near to the wished acres as the rest allows. */
export function planFor(
  { laws, odds, outlook, lastYear }: Forecast,
  position: Position,
  fed: number,
  wishedAcres: number,
  wishedPlanting: number,
): Plan {
  const { toll, population, price } = position;
  const spare = position.wealth - fed;
  const fields = Math.min(wishedPlanting, laws.acresWorkedBy(population));
  const most = Math.min(position.mostAcres, affordable(laws, price, spare, fields));
  const acres = Math.max(position.leastAcres, Math.min(wishedAcres, most));
  const store = spare - acres * price;
  const planted = Math.min(fields, acres, laws.acresSeededBy(store));
  const plan = { toll, population, acres, fed, planted, grain: store - laws.seedFor(planted), stars: 0.5 };
  plan.stars = lastYear ? odds.expected(plan, outlook) : odds.sketched(plan, outlook);
  return plan;
}

/** The stars that a plan can expect, with every outcome weighed. */
export function worthOf({ odds, outlook }: Forecast, plan: Sown): number {
  return odds.expected(plan, outlook);
}

export function rationsFor({ population }: Position, starved: number): number {
  return foodFor(population - starved);
}

/** How many go hungry even when all that can be sold is spent on food. */
export function fewestStarved({ population, wealth, leastAcres, price }: Position): number {
  return unfed(population, wealth - leastAcres * price);
}

export function starvedBy({ population, fed }: Sown): number {
  return unfed(population, fed);
}
