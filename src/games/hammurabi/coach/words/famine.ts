// Best play sometimes starves people whom it could feed. The coach owns up to that, and prices the alternative.
import type { Player } from "../../../../engine/player.ts";
import { grouped, listed } from "../../../../engine/wording.ts";
import type { HammurabiView, QuestionId } from "../../city.ts";
import { foodFor, revolts } from "../../formulas.ts";
import { acres, bushels, people } from "../../units.ts";
import { starsOpenAt } from "../../verdict.ts";
import { addsUp, chooseStarving, SEARCH_ERROR } from "../solver/choices.ts";
import { type Plan, prospectOfPlan, starvedBy, worthOf } from "../solver/plan.ts";
import type { Planner } from "../solver/planner.ts";
import { riskOfUprising } from "../solver/trials.ts";
import { lastChances, riseOfToll } from "./stakes.ts";

/** Where the plan that feeds everyone is worth more stars than this, an uprising is not what it risks. */
const SAFE_WORTH = 3;
const CLEAR_RISK = 0.15;
/** A hint must be quick, so a few trials first show whether there is any risk worth measuring. */
const FIRST_TRIALS = 12;
const TRIALS = 50;

/** A risk from so few trials is good to about a tenth. */
function roughly(risk: number): string {
  const tenths = Math.round(10 * risk);
  return tenths === 0 ? "under 1 in 10" : tenths === 10 ? "over 9 in 10" : `about ${tenths} in 10`;
}

/** The risks of a later uprising, if they are the main difference between two plans. */
function laterUprising(planner: Planner, city: HammurabiView, plan: Plan, kinder: Plan): string | null {
  const { edition, forecasts } = planner;
  const forecast = forecasts(city.year);
  const [worth, kinderWorth] = [worthOf(forecast, plan), worthOf(forecast, kinder)];
  if (forecast.lastYear || kinderWorth > SAFE_WORTH) return null;
  if (riskOfUprising(edition, forecasts, city, kinder, FIRST_TRIALS) === 0) return null;
  const kinderRisk = riskOfUprising(edition, forecasts, city, kinder, TRIALS);
  const risk = riskOfUprising(edition, forecasts, city, plan, TRIALS);
  const starsSaved = (kinderRisk - risk) * Math.max(1, worth);
  if (kinderRisk - risk < CLEAR_RISK || starsSaved < (worth - kinderWorth) / 2) return null;
  return `the city cannot feed so many to the end, and the risk of being deposed later is ${roughly(risk)} this way, and ${roughly(kinderRisk)} if they are fed now`;
}

/** Why `plan` leaves hungry some whom `kinder` feeds, in words that can follow a colon, and then what is at stake. */
function whyStarve(
  planner: Planner,
  city: HammurabiView,
  plan: Plan,
  kinder: Plan,
  player: Player,
): [reason: string, stakes?: string] {
  const { rules } = planner;
  const forecast = planner.forecasts(city.year);
  const [starving, feeding] = [prospectOfPlan(rules, city, plan), prospectOfPlan(rules, city, kinder)];
  if (revolts(rules, city.population, starving.starved)) {
    return ["only a plague can prevent an uprising now, and the food is meant for those whom it would spare"];
  }
  const deposed = laterUprising(planner, city, plan, kinder);
  if (deposed) return [deposed];
  const saved = `it saves ${bushels(foodFor(rules, starving.starved - feeding.starved))}`;
  if (starsOpenAt(rules, starving.toll) === 1 && starsOpenAt(rules, feeding.toll) > 1)
    return [
      `${saved}, which makes it likelier that the grain lasts to the end of the term`,
      riseOfToll(rules, city.toll, starving.toll, player),
    ];
  if (starsOpenAt(rules, feeding.toll) === 1)
    return [`the toll can do no more harm, ${saved}, and there are fewer mouths to feed from now on`];
  const deters = feeding.starved === 0 ? ", since any famine keeps newcomers away" : "";
  const crowd =
    rules.style === "standard"
      ? `${people(starving.mostPeople)} will share the land and not ${grouped(feeding.mostPeople)}${deters}`
      : `${grouped(starving.starved - feeding.starved)} fewer will share the land`;
  // Grain that is saved in the last year counts only if it becomes land.
  const reason = forecast.lastYear && plan.acres <= kinder.acres ? crowd : `${saved}, and ${crowd}`;
  return [
    reason,
    forecast.lastYear
      ? lastChances(forecast, plan, kinder, "if they are fed")
      : riseOfToll(rules, city.toll, starving.toll, player),
  ];
}

/** The steps of a plan that are still to come, in words that can follow "to". */
function steps(id: QuestionId, city: HammurabiView, plan: Plan): string {
  const bought = plan.acres - city.acres;
  const trade = bought === 0 ? "trade no land" : `${bought > 0 ? "buy" : "sell"} ${acres(Math.abs(bought))}`;
  const planting = plan.planted > 0 ? `plant ${acres(plan.planted)}` : "plant nothing";
  return listed([...(id === "feed" ? [] : [trade]), `hand out ${bushels(plan.fed)}`, planting], "and");
}

/** A famine that a plan chooses, in sentences. */
export interface ChosenFamine {
  /** It can follow "Best play" or "This plan". */
  readonly reason: string;
  readonly stakes?: string;
  /** The best plan that feeds all that can be fed, and its cost. */
  readonly mercy: string;
}

/** Null if the plan feeds all that it can. `made` is the player's own plan, if there is one to compare. */
export function chosenFamine(
  planner: Planner,
  id: QuestionId,
  city: HammurabiView,
  plan: Plan,
  player: Player,
  made?: Plan,
): ChosenFamine | null {
  const { rules } = planner;
  const starved = starvedBy(rules, plan);
  if (id === "plant" || starved === 0) return null;
  const forecast = planner.forecasts(city.year);
  const kinder = chooseStarving(forecast, id, city);
  const doomed = starvedBy(rules, kinder);
  if (doomed >= starved) return null;
  const victims = doomed > 0 ? `${people(starved)}, ${grouped(starved - doomed)} of them` : people(starved);
  const [reason, stakes] = whyStarve(planner, city, plan, kinder, player);
  const cost = worthOf(forecast, plan) - worthOf(forecast, kinder);
  const price = cost < 0.005 ? "less than 0.01 stars" : `about ${cost.toFixed(2)} stars`;
  const often = addsUp(forecast, plan) && cost < SEARCH_ERROR ? ", which adds up over the years" : "";
  const way =
    made?.fed === kinder.fed && made.acres === kinder.acres
      ? `${player.their} own`
      : `to ${steps(id, city, kinder)}, at a cost of ${price}${often}`;
  return {
    reason: `starves ${victims} on purpose: ${reason}.`,
    stakes,
    mercy: `The best plan that feeds ${doomed > 0 ? "as many as can be fed" : "everyone this year"} is ${way}.`,
  };
}
