import type { Item, ScrapRules, SiteRules } from "./rules.ts";
import type { Weather } from "./state.ts";

/** The joint effect of some items. Factors stay whole, over a common `divisor`, so that nothing rounds early. */
export interface Gear {
  readonly survival: number;
  readonly scrap: number;
  readonly divisor: number;
  /** The percent of a broken robot's load that still arrives. */
  readonly recovery: number;
}

export interface Odds {
  /** In percent. */
  survival: number;
  minScrap: number;
  maxScrap: number;
}

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

export function gearOf(rules: ScrapRules, items: readonly Item[]): Gear {
  const gear = { survival: 1, scrap: 1, divisor: 1, recovery: rules.recovery };
  for (const item of items) {
    // Lowest terms keep the usual products below 2^53, where they are exact.
    const common = commonFactor(commonFactor(item.survival, item.scrap), 100);
    gear.survival *= item.survival / common;
    gear.scrap *= item.scrap / common;
    gear.divisor *= 100 / common;
    gear.recovery = Math.min(100, gear.recovery + item.recovery);
  }
  return gear;
}

function scaled(base: number, factor: number, divisor: number): number {
  return Math.floor((base * factor) / divisor);
}

/** In percent. Without it, the size of a party would change nothing but the typing. */
export function partyFactor({ partyBonus }: ScrapRules, party: number): number {
  return 100 + partyBonus * (party - 1);
}

/** What each robot in a party of this size faces at a site. */
export function oddsAt(
  rules: ScrapRules,
  site: SiteRules,
  weather: Weather,
  gear: Gear,
  party: number,
): Odds {
  const sky = rules.weather[weather];
  const haul = sky.scrap * partyFactor(rules, party);
  return {
    survival: Math.min(
      rules.bestSurvival,
      scaled(site.survival * sky.survival, gear.survival, 100 * gear.divisor),
    ),
    minScrap: scaled(site.minScrap * haul, gear.scrap, 10_000 * gear.divisor),
    maxScrap: scaled(site.maxScrap * haul, gear.scrap, 10_000 * gear.divisor),
  };
}

/** What still arrives of a broken robot's load. */
export function recovered(load: number, gear: Gear): number {
  return Math.floor((load * gear.recovery) / 100);
}

/** The chance, from 0 to 1, that none of a party comes back. */
export function wipeOutChance(survival: number, party: number): number {
  return (1 - survival / 100) ** party;
}
