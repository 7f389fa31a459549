import type { HammurabiView, QuestionId } from "./city.ts";

export const TERM = 10;
export const BUSHELS_A_PERSON = 20;
const ACRES_A_PERSON = 10;
export const UPRISING_PERCENT = 45;

/** The figures in which the rule sets differ. The order of a year's events is the class's own. */
export interface Laws {
  readonly lowestPrice: number;
  readonly highestPrice: number;
  readonly bestYield: number;
  readonly plaguePercent: number;
  /** Acres that cannot be sold. */
  readonly acresKept: number;
  /** How many of so many people a plague kills. */
  plagueVictims(population: number): number;
  /** The bushels that it takes to plant so many acres. */
  seedFor(acres: number): number;
  /** The most acres that so much grain can plant. */
  acresSeededBy(grain: number): number;
  /** The most acres that so many people can plant. */
  acresWorkedBy(population: number): number;
}

export const STANDARD_LAWS: Laws = {
  lowestPrice: 17,
  highestPrice: 23,
  bestYield: 6,
  plaguePercent: 15,
  acresKept: 0,
  plagueVictims: (population) => Math.floor(population / 2),
  seedFor: (acres) => 2 * acres,
  acresSeededBy: (grain) => Math.floor(grain / 2),
  acresWorkedBy: (population) => ACRES_A_PERSON * population,
};

/** Under the standard rules: how often rats come, and the least and most that they eat, all in percent. */
export const RATS = { percent: 40, least: 10, most: 30 } as const;

export const LAWS_OF_1978: Laws = {
  lowestPrice: 17,
  highestPrice: 26,
  bestYield: 5,
  plaguePercent: 20,
  acresKept: 1,
  // The listing halves the living and rounds down, so an odd person out dies.
  plagueVictims: (population) => Math.ceil(population / 2),
  seedFor: (acres) => Math.floor(acres / 2),
  acresSeededBy: (grain) => 2 * grain + 1,
  acresWorkedBy: (population) => ACRES_A_PERSON * population - 1,
};

/** Under the 1978 rules, the rats and the city's appeal are each a roll from 1 to this. */
export const HIGHEST_ROLL = 5;

/** What rats eat under the 1978 rules: half on a 2, a quarter on a 4. */
export function ratsOnRoll(bushels: number, roll: number): number {
  return roll % 2 === 0 ? Math.floor(bushels / roll) : 0;
}

/** The largest answer that a question allows. */
export function largest(laws: Laws, id: QuestionId, city: HammurabiView): number {
  switch (id) {
    case "buy":
      return Math.floor(city.grain / city.price);
    case "sell":
      return city.acres - laws.acresKept;
    case "feed":
      return city.grain;
    case "plant":
      return Math.min(city.acres, laws.acresWorkedBy(city.population), laws.acresSeededBy(city.grain));
  }
}

/** The most land that `spare` bushels pay for, with seed for up to `planted` acres of it. */
export function affordable(laws: Laws, price: number, spare: number, planted: number): number {
  const beyondFields = Math.floor((spare - laws.seedFor(planted)) / price);
  if (beyondFields >= planted) return beyondFields;
  // Every acre is planted, so it costs its price and its seed. Seed is rounded down, hence the one more.
  const acres = Math.floor(spare / (price + laws.seedFor(2) / 2)) + 1;
  return acres * price + laws.seedFor(acres) <= spare ? acres : acres - 1;
}

export function foodFor(population: number): number {
  return BUSHELS_A_PERSON * population;
}

/** Enough for everyone, as far as the grain goes. */
export function fullRations(city: HammurabiView): number {
  return Math.min(city.grain, foodFor(city.population));
}

export function unfed(population: number, bushels: number): number {
  return Math.max(0, population - Math.floor(bushels / BUSHELS_A_PERSON));
}

export function revolts(population: number, starved: number): boolean {
  return 100 * starved > UPRISING_PERCENT * population;
}

/** What one year adds to the toll. */
export function tollOf(population: number, starved: number): number {
  return Math.ceil((100 * starved) / population);
}

/** How many come to a city. The 1978 rules draw its `appeal`; under the standard rules it is 1. */
export function arrivals(population: number, acres: number, grain: number, appeal: number): number {
  return Math.floor((appeal * (20 * acres + grain)) / (100 * Math.max(1, population))) + 1;
}
