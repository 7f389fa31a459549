import { tradeToward } from "../../answers.ts";
import type { HammurabiView, QuestionId } from "../../city.ts";
import { acresSeededBy, acresWorkedBy, affordable, foodFor, seedFor, unfed } from "../../formulas.ts";
import { type Prospect, prospectOf } from "../../prospect.ts";
import type { Rules } from "../../rules.ts";
import type { PlantedCity } from "./odds.ts";
import { type Forecast, verdictOutlook } from "./outlook.ts";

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
export interface Plan extends PlantedCity {
  stars: number;
}

/** Stands for as much land, or as much planting, as the grain allows. Infinity would slow the search. */
export const ALL = 2 ** 30 - 1;

export function positionAt(rules: Rules, id: QuestionId, city: HammurabiView): Position {
  const { toll, population, price, acres } = city;
  return {
    toll,
    population,
    price,
    wealth: city.grain + city.fed + acres * price,
    leastAcres: id === "buy" || id === "sell" ? rules.acresKept : acres,
    mostAcres: id === "buy" ? ALL : acres,
  };
}

/** The answer that carries a plan out. */
export function answerFor(plan: PlantedCity, id: QuestionId, city: HammurabiView): number {
  if (id === "feed") return plan.fed;
  return id === "plant" ? plan.planted : tradeToward(plan.acres, id, city);
}

/** Hands out `fed` bushels, then holds and plants as near to the wished acres as the rest allows. */
export function planFor(
  { rules, odds, outlook, lastYear }: Forecast,
  position: Position,
  fed: number,
  wishedAcres: number,
  wishedPlanting: number,
): Plan {
  const { toll, population, price } = position;
  const spare = position.wealth - fed;
  const fields = Math.min(wishedPlanting, acresWorkedBy(rules, population));
  const most = Math.min(position.mostAcres, affordable(rules, price, spare, fields));
  const acres = Math.max(position.leastAcres, Math.min(wishedAcres, most));
  const store = spare - acres * price;
  const planted = Math.min(fields, acres, acresSeededBy(rules, store));
  // The stars start as a fraction so that V8 gives every plan the same layout in memory.
  const plan = { toll, population, acres, fed, planted, grain: store - seedFor(rules, planted), stars: 0.5 };
  plan.stars = lastYear ? odds.expected(plan, outlook) : odds.sketched(plan, outlook);
  return plan;
}

/** The stars that a plan can expect, with every outcome weighed. */
export function worthOf({ odds, outlook }: Forecast, plan: PlantedCity): number {
  return odds.expected(plan, outlook);
}

/** In the last year: the exact chance that a plan ends with at least so many stars. */
export function chanceOfStars({ rules, odds }: Forecast, plan: PlantedCity, least: number): number {
  return odds.expected(
    plan,
    verdictOutlook(rules, odds, (stars) => Number(stars >= least)),
  );
}

export function rationsFor(rules: Rules, { population }: Position, starved: number): number {
  return foodFor(rules, population - starved);
}

/** How many go hungry even when all that can be sold is spent on food. */
export function fewestStarved(rules: Rules, { population, wealth, leastAcres, price }: Position): number {
  return unfed(rules, population, wealth - leastAcres * price);
}

/** How the year ends under a plan, unless a plague comes. */
export function prospectOfPlan(
  rules: Rules,
  city: HammurabiView,
  { acres, grain, fed, planted }: Plan,
): Prospect {
  return prospectOf(rules, { ...city, acres, grain, fed }, planted);
}

export function starvedBy(rules: Rules, { population, fed }: PlantedCity): number {
  return unfed(rules, population, fed);
}
