// Games that the coach plays against itself, to learn what its table does not hold.
import { stewardsAnswer } from "../../bots.ts";
import type { HammurabiView } from "../../city.ts";
import type { Hammurabi, HammurabiEdition } from "../../hammurabi.ts";
import type { PlantedCity } from "./odds.ts";
import type { Forecasts } from "./outlook.ts";
import { answerFor, positionAt } from "./plan.ts";
import { bestPlan, QUICK } from "./search.ts";

/** Plays to the end of the year by a plan, or without one as the steward would. */
export function playYear(match: Hammurabi, plan: PlantedCity | null): void {
  for (let planted = false; !planted; ) {
    const { asking, parameters, view } = match;
    planted = asking === "plant";
    match.apply(plan ? answerFor(plan, asking, view) : stewardsAnswer(parameters, asking, view));
  }
}

/** A quick look for the best plan as a year opens. */
export function quickPlan(forecasts: Forecasts, city: HammurabiView): PlantedCity {
  const forecast = forecasts(city.year);
  return bestPlan(forecast, positionAt(forecast.rules, "buy", city), QUICK);
}

/** Roughly how often an uprising ends the reign, after this year's plan and best play from there. */
export function riskOfUprising(
  edition: HammurabiEdition,
  forecasts: Forecasts,
  city: HammurabiView,
  plan: PlantedCity,
  trials: number,
): number {
  let uprisings = 0;
  for (let trial = 0; trial < trials; trial++) {
    const match = edition.start(`trial ${trial}`).jumpTo("buy", city);
    playYear(match, plan);
    while (match.prompt) playYear(match, quickPlan(forecasts, match.view));
    if (match.outcome?.score === 0) uprisings++;
  }
  return uprisings / trials;
}
