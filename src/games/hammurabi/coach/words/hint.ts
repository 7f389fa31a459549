// Why the coach answers as it does, for a hint.
import { YOU } from "../../../../engine/player.ts";
import { capitalised, grouped } from "../../../../engine/wording.ts";
import { largestAnswer } from "../../answers.ts";
import type { HammurabiView, QuestionId } from "../../city.ts";
import { acresWorkedBy, foodFor, plantingPays, revolts, seedFor } from "../../formulas.ts";
import type { Rules } from "../../rules.ts";
import { acres, bushels, people, stars } from "../../units.ts";
import { limitsFor } from "../../verdict.ts";
import { meanPrice, meanRats, meanYield } from "../solver/dice.ts";
import type { Forecast } from "../solver/outlook.ts";
import { chanceOfStars, type Plan, starvedBy } from "../solver/plan.ts";
import type { Planner } from "../solver/planner.ts";
import { chosenFamine } from "./famine.ts";

/** A verdict less likely than this is a long shot, not what the plan is for. */
const AIMED_AT = 0.3;

function needs(rules: Rules, plan: Plan): string {
  const seed = seedFor(rules, plan.planted);
  return `${bushels(plan.fed)} for food${seed > 0 ? ` and ${grouped(seed)} for seed` : ""}`;
}

function whyLastTrade(forecast: Forecast, city: HammurabiView, plan: Plan): string {
  const { rules } = forecast;
  const chances = [4, 3, 2].map((score) => ({ score, chance: chanceOfStars(forecast, plan, score) }));
  const aim = chances.find(({ chance }) => chance >= AIMED_AT) ?? chances.find(({ chance }) => chance > 0);
  if (!aim)
    return "no trade can raise the verdict now, so all that matters is food enough to finish the term";
  const percent = Math.round(100 * aim.chance);
  const prospect = `with ${acres(plan.acres)} you are ${percent === 100 ? "sure" : `${percent}% likely`} to end with the ${limitsFor(rules, aim.score).acresEach} a person needed for ${stars(aim.score)}`;
  if (plan.acres > city.acres) return `grain counts for nothing in the verdict, and ${prospect}`;
  if (plan.acres === city.acres) return `the store covers the last year's food, and ${prospect}`;
  return foodFor(rules, city.population - starvedBy(rules, plan)) >
    city.grain + (city.acres - plan.acres - 1) * city.price
    ? `that pays for the last year's food, and ${prospect}`
    : `more land would only draw newcomers to share it, and ${prospect}`;
}

function whyTrade(rules: Rules, id: QuestionId, city: HammurabiView, plan: Plan): string {
  const { price } = city;
  const usual = meanPrice(rules);
  const [cheap, dear] = [price <= usual - 1, price >= usual + 1];
  const against = `at ${grouped(price)}, against ${grouped(usual)} on average`;
  const year = needs(rules, plan);
  if (plan.acres > city.acres) {
    if (cheap) return `land is cheap ${against}, and buying still leaves ${year}`;
    if (plan.planted > city.acres)
      return `your people can plant more land than you own, and buying still leaves ${year}`;
    const safer =
      meanRats(rules) > 0 ? "is safer as land, which rats cannot eat" : "counts in the verdict only as land";
    return `the year takes only ${year}, and spare grain ${safer}`;
  }
  if (plan.acres === city.acres) {
    const covered = `the store covers ${year}`;
    if (id === "buy" && dear) return `${covered}, and land is too dear to buy ${against}`;
    if (id === "sell" && city.acres <= rules.acresKept) return `${covered}, and there is no land to sell`;
    if (id === "sell" && cheap) return `${covered}, and land is too cheap to sell ${against}`;
    return `${covered}, and ${id === "sell" ? "a sale" : "a trade"} at ${grouped(price)} an acre would not improve your chances`;
  }
  // Whole acres leave a little over.
  if (plan.grain < 3 * price)
    return `the year takes ${year}, and the store holds only ${grouped(city.grain)}`;
  return dear
    ? `land is dear ${against}, so the grain that it fetches should buy more of it back later`
    : `the year takes ${year}, and ${grouped(plan.grain)} more in store spreads the risk of a fall in the price of land`;
}

function whyFeed(rules: Rules, city: HammurabiView, plan: Plan): string {
  const starved = starvedBy(rules, plan);
  if (starved > 0)
    return `the store can feed only ${grouped(city.population - starved)} of your ${people(city.population)}`;
  if (plan.fed > foodFor(rules, city.population)) {
    return "that is more than they can eat, but a fuller store would draw newcomers, and leave fewer acres for each person";
  }
  const left = city.grain - plan.fed;
  return `that feeds everyone, keeps the toll at ${grouped(city.toll)} and leaves ${left > 0 ? bushels(left) : "nothing"} in store`;
}

function whyPlant({ rules, lastYear }: Forecast, city: HammurabiView, plan: Plan): string {
  const most = largestAnswer(rules, "plant", city);
  const seed = seedFor(rules, most);
  if (most === 0) return `there is no ${city.acres === 0 ? "land to plant" : "grain for seed"}`;
  if (plan.planted < most) {
    if (!plantingPays(rules))
      return `an acre yields ${meanYield(rules)} on average, which is no more than its seed`;
    if (lastYear && rules.style === "1978")
      return "the last harvest comes too late to buy land with, and can only draw newcomers to share it";
    return lastYear || seed <= most
      ? "a bigger harvest would draw newcomers, and leave fewer acres for each person at the verdict"
      : "the worst harvest returns less than its seed, and here that risk outweighs what a good one would add";
  }
  if (!plantingPays(rules) && plan.stars > 0)
    return `an acre yields no more than its seed on average, but here ${rules.style === "standard" ? "a barer store draws fewer newcomers, or " : ""}only a good harvest can help`;
  if (lastYear) return "the last harvest comes too late to buy land with, but planting does no harm";
  const hands = most === acresWorkedBy(rules, city.population);
  const limit =
    most === city.acres ? "your land" : hands ? "that your people can work" : "that the store can sow";
  const harvest = Math.round(most * meanYield(rules));
  return `that is all ${limit}, and on average it turns ${bushels(seed)} of seed into a harvest of ${grouped(harvest)}`;
}

function reasonFor(forecast: Forecast, id: QuestionId, city: HammurabiView, plan: Plan): string {
  const { rules } = forecast;
  if (revolts(rules, city.population, starvedBy(rules, plan))) {
    const hope =
      plan.stars > 0
        ? "so the one hope is a plague that leaves fewer mouths"
        : "and no answer can change that";
    return `too few ${id === "plant" ? "were" : "can be"} fed to prevent an uprising, ${hope}`;
  }
  if (id === "feed") return whyFeed(rules, city, plan);
  if (id === "plant") return whyPlant(forecast, city, plan);
  return forecast.lastYear ? whyLastTrade(forecast, city, plan) : whyTrade(rules, id, city, plan);
}

/** One sentence of why, and then any famine that the plan chooses or cannot prevent. */
export function explain(planner: Planner, id: QuestionId, city: HammurabiView, plan: Plan): string[] {
  const { rules } = planner;
  const reason = reasonFor(planner.forecasts(city.year), id, city, plan);
  const why = `${capitalised(reason)}.`;
  const famine = chosenFamine(planner, id, city, plan, YOU);
  if (famine) {
    const ownedUp = [`This plan ${famine.reason}`, famine.stakes].filter(Boolean).join(" ");
    return [...(id === "feed" ? [] : [why]), ownedUp, famine.mercy];
  }
  const starved = starvedBy(rules, plan);
  const untold = (id === "buy" || id === "sell") && starved > 0 && !revolts(rules, city.population, starved);
  return untold ? [why, `Even so, ${people(starved)} will go without food.`] : [why];
}

/** To buy nothing is half of a trade. This tells the whole of it, as the browser's one button makes it. */
export function describeTrade(
  planner: Planner,
  id: QuestionId,
  city: HammurabiView,
  answer: number,
): string | null {
  if (id !== "buy" || answer > 0) return null;
  const sold = planner.bestAnswer("sell", city);
  return sold > 0 ? `sell ${acres(sold)}, and so buy none` : "neither buy nor sell land";
}
