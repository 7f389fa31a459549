import { type Gear, oddsAt, recovered } from "../../odds.ts";
import type { ScrapRules, SiteRules } from "../../rules.ts";
import type { Weather } from "../../state.ts";

/** One way in which an expedition can end. Its scrap is taken as evenly spread, with the true mean and variance. */
export interface Haul {
  readonly party: number;
  readonly broken: number;
  readonly chance: number;
  readonly least: number;
  readonly most: number;
}

/** Rounding down repeats itself every 100 dollars, so that many loads show what it takes from any range. */
const LOADS_TRIED = 100;
/** A haul that is certain is still given a width, to divide by. */
const NARROWEST = 0.01;

function meanRecovered(low: number, high: number, gear: Gear): number {
  const tried = Math.min(LOADS_TRIED, high - low + 1);
  let rounding = 0;
  for (let load = low; load < low + tried; load++)
    rounding += (load * gear.recovery) / 100 - recovered(load, gear);
  return ((low + high) / 2) * (gear.recovery / 100) - rounding / tried;
}

function choose(all: number, some: number): number {
  return some === 0 ? 1 : (choose(all - 1, some - 1) * all) / some;
}

/** Every ending of every party, by party and then by the number broken. */
export function listHauls(rules: ScrapRules, site: SiteRules, weather: Weather, gear: Gear): Haul[] {
  const hauls: Haul[] = [];
  for (let party = 1; party <= rules.robots; party++) {
    const { survival, minScrap, maxScrap } = oddsAt(rules, site, weather, gear, party);
    const loadVariance = ((maxScrap - minScrap + 1) ** 2 - 1) / 12;
    const fromWreck = meanRecovered(minScrap, maxScrap, gear);
    for (let broken = 0; broken <= party; broken++) {
      const back = party - broken;
      const chance = choose(party, broken) * (survival / 100) ** back * (1 - survival / 100) ** broken;
      const mean = (back * (minScrap + maxScrap)) / 2 + broken * fromWreck;
      const variance = loadVariance * (back + broken * (gear.recovery / 100) ** 2);
      const spread = Math.max(NARROWEST, Math.min(mean, Math.sqrt(3 * variance)));
      hauls.push({ party, broken, chance, least: Math.max(0, mean - spread), most: mean + spread });
    }
  }
  return hauls;
}
