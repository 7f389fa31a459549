// Every figure of a game of Scrap, as plain data. A rules file uses the same names.
import type { Weather } from "./state.ts";

/** Percent factors: 100 changes nothing. */
export interface Factors {
  readonly survival: number;
  readonly scrap: number;
}

export interface SiteRules {
  readonly name: string;
  readonly minScrap: number;
  readonly maxScrap: number;
  /** In percent. */
  readonly survival: number;
  readonly fee: number;
  /** Shown on landing. */
  readonly welcome: string;
}

export interface Item extends Factors {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly price: number;
  /** Points added to the percent recovered from broken robots. */
  readonly recovery: number;
}

export interface ScrapRules {
  /** The last day of a fixed term, whose score is the final balance. With null, the score is the days survived. */
  readonly days: number | null;
  /** The first quota. */
  readonly quota: number;
  /** The percent by which each quota exceeds the one before. */
  readonly quotaGrowth: number;
  /** The days from one quota to the next. */
  readonly quotaDays: number;
  /** The opening balance. */
  readonly balance: number;
  readonly robots: number;
  /** The percent more that each robot finds, for each other robot in its party. */
  readonly partyBonus: number;
  /** The cap on survival, in percent. Without one, a day could go on for ever. */
  readonly bestSurvival: number;
  /** The percent of a broken robot's load that still arrives. */
  readonly recovery: number;
  readonly sites: readonly SiteRules[];
  readonly items: readonly Item[];
  readonly weather: Readonly<Record<Weather, Factors>>;
}

export const HOME = { name: "Home", aliases: ["corporation"] } as const;

/** Undefined for Home, and for a location that a program registered. */
export function siteNamed(rules: ScrapRules, name: string): SiteRules | undefined {
  return rules.sites.find((site) => site.name === name);
}

export function itemsNamed(rules: ScrapRules, names: readonly string[]): Item[] {
  return rules.items.filter(({ name }) => names.includes(name));
}
