import type { HammurabiView, QuestionId } from "../../city.ts";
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

/** The stars that the coach gives up for a plainer move, and to feed everyone. */
const FOR_PLAINNESS = 0.001;
const FOR_MERCY = 0.005;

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
  // Only the last year's verdict is flat enough for a mouth more to cost nothing.
  if (forecast.lastYear) {
    const fewest = fewestStarved(rules, position);
    for (const starved of [fewest, ...faminesOf(position).filter((famine) => famine > fewest)]) {
      if (starved >= starvedBy(rules, plan)) break;
      takes(rationsFor(rules, position, starved), plan.acres, plan.planted);
    }
  }
  // Land is worth selling for seed only while there is a year left to use the harvest in.
  const planting = forecast.lastYear ? 0 : ALL;
  if (takes(plan.fed, owned, planting) || takes(plan.fed, owned, plan.planted)) return plan;
  takes(plan.fed, plan.acres, planting);
  return plan;
}

/** The plan that the coach has in mind when it answers a question. */
export function choose(forecast: Forecast, id: QuestionId, city: HammurabiView): Plan {
  const position = positionAt(forecast.rules, id, city);
  if (id === "plant") {
    const best = bestPlanting(forecast, position, city.fed, PLANTING_STEPS);
    const full = planFor(forecast, position, city.fed, ALL, ALL);
    return full.stars >= best.stars - FOR_PLAINNESS ? full : best;
  }
  const found = peaks(forecast, position, id === "feed" ? EVERY_MOUTH : CAREFUL);
  const { stars } = found.at(-1) as Plan;
  const fewest = fewestStarved(forecast.rules, position);
  if (fewest > 0) found.unshift(bestPlanStarving(forecast, position, CAREFUL, fewest));
  const best = found.find((plan) => plan.stars >= stars - FOR_MERCY) as Plan;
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
