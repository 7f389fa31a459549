import { arrivals, HIGHEST_ROLL, plagueVictims, ratsOnRoll, revolts, tollOf, unfed } from "../../formulas.ts";
import type { Rules } from "../../rules.ts";
import { ratsOf, representativeRolls, rolls } from "./dice.ts";

/** The stars that a city can expect, once the luck that depends on the year's plan has fallen. */
export interface Outlook {
  stars(toll: number, population: number, acres: number, grain: number): number;
}

/** A city whose ruler has answered every question of the year. */
export interface PlantedCity {
  readonly toll: number;
  readonly population: number;
  readonly acres: number;
  readonly fed: number;
  readonly planted: number;
  readonly grain: number;
}

/**
 * A rule set's year with every outcome weighed instead of one drawn. The luck that comes last needs
 * nothing of the plan, so the tables hold it already averaged, and `expected` stops short of it.
 */
export interface Odds {
  /** The chance of a plague before the people eat, which can hide a famine. */
  readonly earlyPlague: number;
  readonly latePlague: number;
  expected(city: PlantedCity, outlook: Outlook): number;
  /** Nearly the same from fewer outcomes: good enough to compare plans by, where the outlook is smooth. */
  sketched(city: PlantedCity, outlook: Outlook): number;
}

const SKETCHED_YIELDS = 6;

function standardOdds(rules: Rules): Odds {
  const plague = rules.plaguePercent / 100;

  function ifAlive(living: number, yields: Float64Array, city: PlantedCity, outlook: Outlook): number {
    const starved = unfed(rules, living, city.fed);
    if (revolts(rules, living, starved)) return 0;
    const toll = city.toll + tollOf(living, starved);
    const population = starved > 0 ? living - starved : living + arrivals(living, city.acres, city.grain, 1);
    let sum = 0;
    for (let index = 0; index < yields.length; index++) {
      sum += outlook.stars(
        toll,
        population,
        city.acres,
        city.grain + (yields[index] as number) * city.planted,
      );
    }
    return sum / yields.length;
  }

  function overYields(most: number): Odds["expected"] {
    const yields = Float64Array.from(rolls(1, rules.bestYield, most));
    return (city, outlook) => {
      const spared = ifAlive(city.population, yields, city, outlook);
      if (plague === 0) return spared;
      const survivors = city.population - plagueVictims(rules, city.population);
      return plague * ifAlive(survivors, yields, city, outlook) + (1 - plague) * spared;
    };
  }

  return {
    earlyPlague: plague,
    latePlague: 0,
    expected: overYields(Infinity),
    sketched: overYields(SKETCHED_YIELDS),
  };
}

/** An appeal for each of five yields. These pairs have the means, spreads and (zero) correlation of all pairs. */
const PAIRED_APPEALS = [2, 5, 3, 1, 4];
/** Arrivals are sketched in thousandths of a person, since rounding so few outcomes would mislead a search. */
const PARTS = 1000;

function oddsOf1978(rules: Rules): Odds {
  const fiveYields = representativeRolls(1, rules.bestYield, PAIRED_APPEALS.length);

  function everyPair(
    store: number,
    toll: number,
    living: number,
    city: PlantedCity,
    outlook: Outlook,
  ): number {
    const { population, acres } = city;
    let sum = 0;
    for (let perAcre = 1; perAcre <= rules.bestYield; perAcre++) {
      const grain = store + perAcre * city.planted;
      for (let appeal = 1; appeal <= HIGHEST_ROLL; appeal++) {
        sum += outlook.stars(toll, living + arrivals(population, acres, grain, appeal), acres, grain);
      }
    }
    return sum / (rules.bestYield * HIGHEST_ROLL);
  }

  function fivePairs(
    store: number,
    toll: number,
    living: number,
    city: PlantedCity,
    outlook: Outlook,
  ): number {
    const { population, acres } = city;
    let sum = 0;
    for (let pair = 0; pair < PAIRED_APPEALS.length; pair++) {
      const grain = store + (fiveYields[pair] as number) * city.planted;
      const parts = arrivals(population, acres, grain, PARTS * (PAIRED_APPEALS[pair] as number));
      sum += outlook.stars(toll, living + Math.max(1, parts / PARTS + 0.5), acres, grain);
    }
    return sum / PAIRED_APPEALS.length;
  }

  function overRats(city: PlantedCity, outlook: Outlook, ifStored: typeof everyPair): number {
    const starved = unfed(rules, city.population, city.fed);
    if (revolts(rules, city.population, starved)) return 0;
    const toll = city.toll + tollOf(city.population, starved);
    const living = city.population - starved;
    const spared = ifStored(city.grain, toll, living, city, outlook);
    let sum = 0;
    for (let roll = 1; roll <= HIGHEST_ROLL; roll++) {
      const eaten = ratsOnRoll(rules, city.grain, roll);
      sum += eaten > 0 ? ifStored(city.grain - eaten, toll, living, city, outlook) : spared;
    }
    return sum / HIGHEST_ROLL;
  }

  return {
    earlyPlague: 0,
    latePlague: rules.plaguePercent / 100,
    expected: (city, outlook) => overRats(city, outlook, everyPair),
    sketched: (city, outlook) => overRats(city, outlook, fivePairs),
  };
}

export function oddsOf(rules: Rules): Odds {
  return rules.style === "1978" ? oddsOf1978(rules) : standardOdds(rules);
}

/** One way in which the luck that the tables average can fall, apart from the price of land. */
export interface LateLuck {
  readonly chance: number;
  /** The part of the store that rats leave. */
  readonly grainLeft: number;
  survivors(population: number): number;
}

/** Under the standard rules that is the rats, with at most so many appetites. Under the 1978 rules it is the plague. */
export function lateLuckOf(rules: Rules, appetites: number): LateLuck[] {
  const everyone = (population: number): number => population;
  if (rules.style === "standard") {
    return ratsOf(rules, appetites).map(({ share, chance }) => ({
      chance,
      grainLeft: 1 - share,
      survivors: everyone,
    }));
  }
  const plague = rules.plaguePercent / 100;
  const half = (population: number): number => Math.max(1, population - plagueVictims(rules, population));
  return [
    { chance: 1 - plague, grainLeft: 1, survivors: everyone },
    { chance: plague, grainLeft: 1, survivors: half },
  ].filter(({ chance }) => chance > 0);
}
