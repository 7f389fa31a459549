import type { HammurabiView, QuestionId } from "../../city.ts";
import { plantingHelps, tollOf } from "../../formulas.ts";
import { starsOpenAt } from "../../verdict.ts";
import { faminesOf, leanestPlan } from "./last-year.ts";
import type { Forecast } from "./outlook.ts";
import {
  ALL,
  fewestStarved,
  type Plan,
  type Position,
  planFor,
  positionAt,
  rationsFor,
  starvedBy,
} from "./plan.ts";
import { bestPlanStarving, bestPlanting, type Effort, peaks } from "./search.ts";

export const CAREFUL: Effort = { starvingSteps: 15, acreSteps: 4, halvings: 5, rounds: 3, feasts: true };
/** With the land settled there is time to try every number of mouths. */
const EVERY_MOUTH: Effort = { starvingSteps: 60, acreSteps: 4, halvings: 5, rounds: 2, feasts: true };
const PLANTING_STEPS = 16;

/** The stars that the coach gives up for a plainer move. */
const FOR_PLAINNESS = 0.001;
/** However good the table, the search can miss the best plan by this much. The coach does no harm for less. */
export const SEARCH_ERROR = 0.05;
const FOR_A_SMALL_FAMINE = 0.005;

/**
 * Under the standard rules, one death keeps a year's newcomers away. Each such famine gains less than the search's
 * error, but forgoing them year after year would cost more than it.
 */
export function addsUp({ rules, lastYear }: Forecast, plan: Plan): boolean {
  const open = starsOpenAt(rules, plan.toll);
  const toll = plan.toll + tollOf(plan.population, starvedBy(rules, plan));
  return rules.style === "standard" && !lastYear && open > 1 && starsOpenAt(rules, toll) === open;
}

/** All that can be planted where that helps, and otherwise nothing. */
function sensiblePlanting({ rules, lastYear }: Forecast): number {
  return plantingHelps(rules, lastYear ? rules.years : 0) ? ALL : 0;
}

/** Of the plans as good as `best`, one that starves fewest, then trades least, then plants most. */
function plainest(forecast: Forecast, position: Position, owned: number, best: Plan): Plan {
  const { rules } = forecast;
  let plan = best;
  const takes = (fed: number, acres: number, planted: number): boolean => {
    const rival = planFor(forecast, position, fed, acres, planted);
    const asGood = rival.stars >= best.stars - FOR_PLAINNESS;
    if (asGood) plan = rival;
    return asGood;
  };
  if (plan.fed > rationsFor(rules, position, 0))
    takes(rationsFor(rules, position, 0), plan.acres, plan.planted);
  if (starvedBy(rules, plan) > 0) {
    const fewest = fewestStarved(rules, position);
    for (const starved of [fewest, ...faminesOf(position).filter((famine) => famine > fewest)]) {
      if (starved >= starvedBy(rules, plan)) break;
      takes(rationsFor(rules, position, starved), plan.acres, plan.planted);
    }
  }
  // Land is worth selling for seed only while there is a year left to use the harvest in.
  const planting = forecast.lastYear ? 0 : sensiblePlanting(forecast);
  if (takes(plan.fed, owned, planting) || takes(plan.fed, owned, plan.planted)) return plan;
  takes(plan.fed, plan.acres, planting);
  return plan;
}

/** The plan that the coach has in mind when it answers a question. */
export function choose(forecast: Forecast, id: QuestionId, city: HammurabiView): Plan {
  const position = positionAt(forecast.rules, id, city);
  if (id === "plant") {
    const best = bestPlanting(forecast, position, city.fed, PLANTING_STEPS);
    const sensible = planFor(forecast, position, city.fed, ALL, sensiblePlanting(forecast));
    return sensible.stars >= best.stars - SEARCH_ERROR ? sensible : best;
  }
  const found = peaks(forecast, position, id === "feed" ? EVERY_MOUTH : CAREFUL);
  const top = found.at(-1) as Plan;
  const forMercy = addsUp(forecast, top) ? FOR_A_SMALL_FAMINE : SEARCH_ERROR;
  const fewest = fewestStarved(forecast.rules, position);
  if (fewest > 0) found.unshift(bestPlanStarving(forecast, position, CAREFUL, fewest));
  const best = found.find((plan) => plan.stars >= top.stars - forMercy) as Plan;
  return plainest(
    forecast,
    position,
    city.acres,
    forecast.lastYear ? leanestPlan(forecast, position, best) : best,
  );
}

/** The coach's plan if so many had to starve: by default, as few as can be. */
export function chooseStarving(
  forecast: Forecast,
  id: QuestionId,
  city: HammurabiView,
  starved?: number,
): Plan {
  const position = positionAt(forecast.rules, id, city);
  const best = bestPlanStarving(
    forecast,
    position,
    CAREFUL,
    starved ?? fewestStarved(forecast.rules, position),
  );
  return plainest(forecast, position, city.acres, best);
}
