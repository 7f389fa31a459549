import type { HammurabiView } from "../../city.ts";
import type { HammurabiEdition } from "../../hammurabi.ts";
import { CAREFUL, SEARCH_ERROR } from "./choices.ts";
import { pricesOf } from "./dice.ts";
import { lateLuckOf } from "./odds.ts";
import type { Forecasts } from "./outlook.ts";
import { positionAt, worthOf } from "./plan.ts";
import { bestPlan } from "./search.ts";
import { playYear, quickPlan } from "./trials.ts";

const PRICES_TRIED = 11;
const APPETITES_TRIED = 2;

/** By how much the table undervalued the end of last year, against searching each way in which this one could open. */
function errorBefore(forecasts: Forecasts, city: HammurabiView): number {
  const forecast = forecasts(city.year);
  const { rules } = forecast;
  const { rats, plagueDeaths } = city.lastYear;
  // The table's city is the one before the late luck.
  const grain = city.grain + (rules.style === "standard" ? rats : 0);
  const population = city.population + (rules.style === "standard" ? 0 : plagueDeaths);
  const prices = pricesOf(rules, PRICES_TRIED);
  let searched = 0;
  for (const { chance, grainLeft, survivors } of lateLuckOf(rules, APPETITES_TRIED)) {
    for (const price of prices) {
      const opening = {
        ...city,
        population: survivors(population),
        grain: Math.ceil(grain * grainLeft),
        price,
      };
      const plan = bestPlan(forecast, positionAt(rules, "buy", opening), CAREFUL);
      searched += (chance * worthOf(forecast, plan)) / prices.length;
    }
  }
  return searched - forecasts(city.year - 1).outlook.stars(city.toll, population, city.acres, grain);
}

/**
 * A review books the table's errors as luck, so their sum over a game is the luck that a player finds on
 * average. This gives a bound on it, from so many games of the steward or of the coach.
 */
function meanLuckBound(
  edition: HammurabiEdition,
  forecasts: Forecasts,
  games: number,
  coached: boolean,
): number {
  const sums = Array.from({ length: games }, (_, game) => {
    const match = edition.start(`error ${game}`);
    let sum = 0;
    while (match.prompt) {
      const city = match.view;
      if (city.year > 1) sum += errorBefore(forecasts, city);
      playYear(match, coached ? quickPlan(forecasts, city) : null);
    }
    return sum;
  });
  const mean = sums.reduce((total, sum) => total + sum, 0) / games;
  const variance = sums.reduce((total, sum) => total + (sum - mean) ** 2, 0) / (games - 1);
  return Math.abs(mean) + 2.5 * Math.sqrt(variance / games);
}

/** The error that a table owns up to, in stars, rounded up to a hundredth. */
export function measureTolerance(edition: HammurabiEdition, forecasts: Forecasts, games: number): number {
  const bounds = [false, true].map((coached) => meanLuckBound(edition, forecasts, games, coached));
  return Math.max(SEARCH_ERROR, Math.ceil(100 * Math.max(...bounds)) / 100);
}
