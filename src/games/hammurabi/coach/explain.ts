import { listed } from "../../../engine/wording.ts";
import type { HammurabiView, QuestionId } from "../city.ts";
import { revolts } from "../laws.ts";
import { acres, bushels, people } from "../units.ts";
import { chooseKindly } from "./choices.ts";
import type { Forecast } from "./outlook.ts";
import { type Plan, starvedBy, worthOf } from "./plan.ts";
import { reasonFor, whyStarve } from "./reasons.ts";

/** The steps of a plan that are still to come, in words that can follow "to". */
function steps(id: QuestionId, city: HammurabiView, plan: Plan): string {
  const bought = plan.acres - city.acres;
  const trade = bought === 0 ? "trade no land" : `${bought > 0 ? "buy" : "sell"} ${acres(Math.abs(bought))}`;
  const planting = plan.planted > 0 ? `plant ${acres(plan.planted)}` : "plant nothing";
  return listed([...(id === "feed" ? [] : [trade]), `hand out ${bushels(plan.fed)}`, planting], "and");
}

function price(stars: number): string {
  return stars < 0.005 ? "less than 0.01 stars" : `about ${stars.toFixed(2)} stars`;
}

/** Why the coach answers as it does. A famine that it chooses is owned up to, beside the kindest plan. */
export function explain(forecast: Forecast, id: QuestionId, city: HammurabiView, plan: Plan): string[] {
  const why = reasonFor(forecast, id, city, plan);
  const starved = starvedBy(plan);
  if (id === "plant" || starved === 0) return [why];
  const kind = chooseKindly(forecast, id, city);
  const doomed = starvedBy(kind);
  if (doomed >= starved) {
    return id === "feed" || revolts(city.population, starved)
      ? [why]
      : [why, `Even so, ${people(starved)} will go without food.`];
  }
  const victims = doomed > 0 ? `${people(starved)}, ${starved - doomed} of them` : people(starved);
  return [
    ...(id === "feed" ? [] : [why]),
    `This plan starves ${victims} on purpose: ${whyStarve(forecast, city, plan)}.`,
    `The best plan that feeds ${doomed > 0 ? "as many as can be fed" : "everyone this year"} is to ${steps(id, city, kind)}, at a cost of ${price(worthOf(forecast, plan) - worthOf(forecast, kind))}.`,
  ];
}
