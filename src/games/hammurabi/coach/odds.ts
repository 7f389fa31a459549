import {
  arrivals,
  HIGHEST_ROLL,
  LAWS_OF_1978,
  type Laws,
  RATS,
  ratsOnRoll,
  revolts,
  STANDARD_LAWS,
  tollOf,
  unfed,
} from "../laws.ts";

/** The stars that a city can expect, once the luck that depends on the year's plan has fallen. */
export interface Outlook {
  stars(toll: number, population: number, acres: number, grain: number): number;
}

/** A city whose ruler has answered every question of the year. */
export interface Sown {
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
  readonly lateRats: readonly { readonly percent: number; readonly chance: number }[];
  /** Whether one death from hunger keeps every newcomer away. */
  readonly famineDeters: boolean;
  expected(city: Sown, outlook: Outlook): number;
  /** Nearly the same from fewer outcomes: good enough to compare plans by, where the outlook is smooth. */
  sketched(city: Sown, outlook: Outlook): number;
}

function standardOdds(laws: Laws): Odds {
  const plague = laws.plaguePercent / 100;
  const appetites = RATS.most - RATS.least + 1;

  function ifAlive(living: number, city: Sown, outlook: Outlook): number {
    const starved = unfed(living, city.fed);
    if (revolts(living, starved)) return 0;
    const toll = city.toll + tollOf(living, starved);
    const population = starved > 0 ? living - starved : living + arrivals(living, city.acres, city.grain, 1);
    let sum = 0;
    for (let perAcre = 1; perAcre <= laws.bestYield; perAcre++) {
      sum += outlook.stars(toll, population, city.acres, city.grain + perAcre * city.planted);
    }
    return sum / laws.bestYield;
  }

  function expected(city: Sown, outlook: Outlook): number {
    const survivors = city.population - laws.plagueVictims(city.population);
    return (
      plague * ifAlive(survivors, city, outlook) + (1 - plague) * ifAlive(city.population, city, outlook)
    );
  }

  return {
    earlyPlague: plague,
    latePlague: 0,
    lateRats: [
      { percent: 0, chance: 1 - RATS.percent / 100 },
      ...Array.from({ length: appetites }, (_, index) => ({
        percent: RATS.least + index,
        chance: RATS.percent / 100 / appetites,
      })),
    ],
    famineDeters: true,
    expected,
    sketched: expected,
  };
}

/** An appeal for each yield. The five pairs have the means, spreads and (zero) correlation of all 25. */
const PAIRED_APPEALS = [2, 5, 3, 1, 4];
/** Arrivals are sketched in thousandths of a person, since rounding so few outcomes would mislead a search. */
const PARTS = 1000;

function oddsOf1978(laws: Laws): Odds {
  function everyPair(store: number, toll: number, living: number, city: Sown, outlook: Outlook): number {
    const { population, acres } = city;
    let sum = 0;
    for (let perAcre = 1; perAcre <= laws.bestYield; perAcre++) {
      const grain = store + perAcre * city.planted;
      for (let appeal = 1; appeal <= HIGHEST_ROLL; appeal++) {
        sum += outlook.stars(toll, living + arrivals(population, acres, grain, appeal), acres, grain);
      }
    }
    return sum / (laws.bestYield * HIGHEST_ROLL);
  }

  function fivePairs(store: number, toll: number, living: number, city: Sown, outlook: Outlook): number {
    const { population, acres } = city;
    let sum = 0;
    for (let perAcre = 1; perAcre <= laws.bestYield; perAcre++) {
      const grain = store + perAcre * city.planted;
      const parts = arrivals(population, acres, grain, PARTS * (PAIRED_APPEALS[perAcre - 1] as number));
      sum += outlook.stars(toll, living + Math.max(1, parts / PARTS + 0.5), acres, grain);
    }
    return sum / laws.bestYield;
  }

  function overRats(city: Sown, outlook: Outlook, ifStored: typeof everyPair): number {
    const starved = unfed(city.population, city.fed);
    if (revolts(city.population, starved)) return 0;
    const toll = city.toll + tollOf(city.population, starved);
    const living = city.population - starved;
    const spared = ifStored(city.grain, toll, living, city, outlook);
    let sum = 0;
    for (let roll = 1; roll <= HIGHEST_ROLL; roll++) {
      const eaten = ratsOnRoll(city.grain, roll);
      sum += eaten > 0 ? ifStored(city.grain - eaten, toll, living, city, outlook) : spared;
    }
    return sum / HIGHEST_ROLL;
  }

  return {
    earlyPlague: 0,
    latePlague: laws.plaguePercent / 100,
    lateRats: [{ percent: 0, chance: 1 }],
    famineDeters: false,
    expected: (city, outlook) => overRats(city, outlook, everyPair),
    sketched: (city, outlook) => overRats(city, outlook, fivePairs),
  };
}

const ODDS: ReadonlyMap<Laws, Odds> = new Map([
  [STANDARD_LAWS, standardOdds(STANDARD_LAWS)],
  [LAWS_OF_1978, oddsOf1978(LAWS_OF_1978)],
]);

export function oddsOf(laws: Laws): Odds {
  const odds = ODDS.get(laws);
  if (!odds) throw new Error("The coach does not know the order of a year under these laws.");
  return odds;
}
