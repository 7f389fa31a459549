// What chance added to a reign: at each draw, a value of its outcome less the mean of that value under the true odds.
// A rough value only takes out less of the luck, so the values are quick. The odds alone must be exact.
import type { Step } from "../../../../engine/terms.ts";
import { between } from "../../../../solving/axis.ts";
import { cityAfter } from "../../answers.ts";
import type { HammurabiEvent, HammurabiPrompt, HammurabiView } from "../../city.ts";
import { percentOf, plagueVictims, revolts } from "../../formulas.ts";
import type { Rules } from "../../rules.ts";
import { starsFor } from "../../verdict.ts";
import { meanPrice, meanRats, pricesOf, rolls } from "./dice.ts";
import type { Forecast, Forecasts } from "./outlook.ts";
import { worthOf } from "./plan.ts";
import { quickPlan } from "./trials.ts";

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The plague that comes last in a year under the 1978 rules. `city` is as it left it. */
function latePlagueLuck({ rules, odds, outlook, lastYear }: Forecast, city: HammurabiView): number {
  const before = city.population + city.lastYear.plagueDeaths;
  const starsWith = (people: number): number =>
    lastYear
      ? starsFor(rules, city.toll, city.acres, people)
      : outlook.stars(city.toll, Math.max(1, people), city.acres, city.grain);
  const usual = between(starsWith(before), starsWith(before - plagueVictims(rules, before)), odds.latePlague);
  return starsWith(city.population) - usual;
}

/** The rats that come last under the standard rules. The table allows for average rats, so they are given back. */
function lateRatsLuck({ rules, outlook }: Forecast, city: HammurabiView): number {
  const { percent, least, most } = rules.rats;
  const store = city.grain + city.lastYear.rats;
  const starsAfter = (eaten: number): number =>
    outlook.stars(city.toll, city.population, city.acres, store * (1 + meanRats(rules)) - eaten);
  const infested = mean(
    rolls(least, most, Infinity).map((appetite) => starsAfter(percentOf(store, appetite))),
  );
  return starsAfter(city.lastYear.rats) - between(starsAfter(0), infested, percent / 100);
}

/** A year is planned at three prices of land, and valued along straight lines between them. */
function priceLuck(rules: Rules, forecasts: Forecasts, city: HammurabiView): number {
  const middle = meanPrice(rules);
  if (middle === rules.lowestPrice) return 0;
  const starsAt = (price: number): number =>
    worthOf(forecasts(city.year), quickPlan(forecasts, { ...city, price }));
  const [cheap, usual, dear] = [
    starsAt(rules.lowestPrice),
    starsAt(Math.round(middle)),
    starsAt(rules.highestPrice),
  ];
  const starsNear = (price: number): number =>
    between(usual, price < middle ? cheap : dear, Math.abs(price - middle) / (middle - rules.lowestPrice));
  return starsNear(city.price) - mean(pricesOf(rules).map(starsNear));
}

function yearsLuck(forecasts: Forecasts, view: HammurabiView, planted: number, after: HammurabiView): number {
  const forecast = forecasts(view.year);
  const { rules, outlook, lastYear } = forecast;
  const { plagueDeaths, starved, rats } = after.lastYear;
  const expected = worthOf(forecast, { ...cityAfter(rules, "plant", view, planted), planted });
  const mouths = rules.style === "1978" ? view.population : view.population - plagueDeaths;
  if (revolts(rules, mouths, starved)) return -expected;
  const { toll, population, acres, grain } = after;
  const luck =
    rules.style === "1978"
      ? outlook.stars(toll, population + plagueDeaths, acres, grain) + latePlagueLuck(forecast, after)
      : outlook.stars(toll, population, acres, grain + rats) + (lastYear ? 0 : lateRatsLuck(forecast, after));
  return luck - expected + (lastYear ? 0 : priceLuck(rules, forecasts, after));
}

export function luckCorrection(
  forecasts: Forecasts,
  steps: Iterable<Step<HammurabiView, HammurabiEvent, number, HammurabiPrompt>>,
): number {
  let luck = 0;
  for (const { view, prompt, action, after } of steps)
    if (prompt.id === "plant") luck += yearsLuck(forecasts, view, action, after);
  return luck;
}
