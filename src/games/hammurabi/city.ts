import type { Rules } from "./rules.ts";

export type QuestionId = "buy" | "sell" | "feed" | "plant";

/** The question at hand, and the range of its answers. */
export interface HammurabiPrompt {
  id: QuestionId;
  min: number;
  max: number;
}

/** What befell the city in one year. Whatever an uprising cut short is 0. */
export interface LastYear {
  plagueDeaths: number;
  starved: number;
  immigrants: number;
  /** Bushels an acre. */
  yield: number;
  harvest: number;
  rats: number;
}

export interface HammurabiView {
  year: number;
  population: number;
  grain: number;
  acres: number;
  /** Bushels an acre. */
  price: number;
  /** The percent who starved in each year, rounded up, added over the years. */
  toll: number;
  /** Bushels given to the people so far this year. */
  fed: number;
  lastYear: LastYear;
}

/** What befell the city in a year, and the city as that left it. */
export interface YearEnded extends LastYear {
  type: "year-ended";
  year: number;
  population: number;
  grain: number;
  acres: number;
  /** The price for the year to come. */
  price: number;
}

export type HammurabiEvent =
  | { type: "bought"; acres: number; bushels: number }
  | { type: "sold"; acres: number; bushels: number }
  | { type: "fed"; bushels: number }
  | { type: "planted"; acres: number; bushels: number }
  | YearEnded;

/** A made-up year before the reign, for the first report. Under the standard rules it is the original game's. */
function yearBefore({ population, grain, acres, bestYield, rats }: Rules): LastYear {
  const eaten = rats.percent > 0 && rats.most > 0 ? Math.floor(grain / 14) : 0;
  const perAcre = Math.min(3, bestYield);
  return {
    plagueDeaths: 0,
    starved: 0,
    immigrants: Math.floor(population / 20),
    yield: perAcre,
    harvest: perAcre * Math.min(acres, Math.floor((grain + eaten) / perAcre)),
    rats: eaten,
  };
}

export function foundCity(rules: Rules): HammurabiView {
  const { population, grain, acres, firstPrice, lowestPrice, highestPrice } = rules;
  const price = Math.max(lowestPrice, Math.min(highestPrice, firstPrice ?? 0));
  return { year: 1, population, grain, acres, price, toll: 0, fed: 0, lastYear: yearBefore(rules) };
}

/** Field by field, because spreading is many times slower and bots take a copy for each move. */
export function copyCity(city: HammurabiView): HammurabiView {
  const last = city.lastYear;
  return {
    year: city.year,
    population: city.population,
    grain: city.grain,
    acres: city.acres,
    price: city.price,
    toll: city.toll,
    fed: city.fed,
    lastYear: {
      plagueDeaths: last.plagueDeaths,
      starved: last.starved,
      immigrants: last.immigrants,
      yield: last.yield,
      harvest: last.harvest,
      rats: last.rats,
    },
  };
}

export function yearEnded(city: HammurabiView): YearEnded {
  const last = city.lastYear;
  return {
    type: "year-ended",
    year: city.year,
    plagueDeaths: last.plagueDeaths,
    starved: last.starved,
    immigrants: last.immigrants,
    yield: last.yield,
    harvest: last.harvest,
    rats: last.rats,
    population: city.population,
    grain: city.grain,
    acres: city.acres,
    price: city.price,
  };
}
