// The sums of the game, which draw no luck. The match, its sentences, its screen and its coach all use these.
import type { Rules } from "./rules.ts";

/** The bushels that it takes to plant so many acres. */
export function seedFor({ seed }: Rules, acres: number): number {
  return Math.floor((acres * seed.bushels) / seed.acres);
}

/** The most acres that so much grain can plant. Seed is rounded down, so part of a bushel comes free. */
export function acresSeededBy({ seed }: Rules, grain: number): number {
  return Math.floor(((grain + 1) * seed.acres - 1) / seed.bushels);
}

/** The most acres that so many people can plant. */
export function acresWorkedBy({ acresWorked, style }: Rules, population: number): number {
  return acresWorked * population - (style === "1978" ? 1 : 0);
}

/** The most land that `spare` bushels pay for, with seed for up to `planted` acres of it. */
export function affordable(rules: Rules, price: number, spare: number, planted: number): number {
  const beyondFields = Math.floor((spare - seedFor(rules, planted)) / price);
  if (beyondFields >= planted) return beyondFields;
  // Every acre is planted, so it costs its price and its seed. Seed is rounded down, hence the one more.
  const acres = Math.floor(spare / (price + rules.seed.bushels / rules.seed.acres)) + 1;
  return acres * price + seedFor(rules, acres) <= spare ? acres : acres - 1;
}

/** Whether an acre's average harvest is more than its seed. */
export function plantingPays({ bestYield, seed }: Rules): boolean {
  return (1 + bestYield) * seed.acres > 2 * seed.bushels;
}

/** The same, but for the last year of the 1978 rules, whose harvest only draws newcomers. */
export function plantingHelps(rules: Rules, year: number): boolean {
  return plantingPays(rules) && (year < rules.years || rules.style === "standard");
}

export function foodFor({ food }: Rules, population: number): number {
  return food * population;
}

/** How many go without when so many bushels are handed out. */
export function unfed({ food }: Rules, population: number, bushels: number): number {
  return Math.max(0, population - Math.floor(bushels / food));
}

export function revolts({ uprisingPercent }: Rules, population: number, starved: number): boolean {
  return 100 * starved > uprisingPercent * population;
}

/** What one year adds to the toll. */
export function tollOf(population: number, starved: number): number {
  return Math.ceil((100 * starved) / population);
}

/** The 1978 listing halves the living and rounds down, so there an odd person out dies. */
export function plagueVictims({ style }: Rules, population: number): number {
  return style === "1978" ? Math.ceil(population / 2) : Math.floor(population / 2);
}

/** Under the standard rules a plague comes before the famine, and the food then goes round. */
export function plagueCanEndFamine({ style, plaguePercent }: Rules): boolean {
  return style === "standard" && plaguePercent > 0;
}

/** How many come to a city. The 1978 rules draw its `appeal`; under the standard rules it is 1. */
export function arrivals(population: number, acres: number, grain: number, appeal: number): number {
  return Math.floor((appeal * (20 * acres + grain)) / (100 * Math.max(1, population))) + 1;
}

export function percentOf(bushels: number, percent: number): number {
  return Math.floor((bushels * percent) / 100);
}

/** Under the 1978 rules, the rats and the city's appeal are each a roll from 1 to this. */
export const HIGHEST_ROLL = 5;

/** What rats eat under the 1978 rules: their most on a 2, their least on a 4, and otherwise nothing. */
export function ratsOnRoll({ rats }: Rules, bushels: number, roll: number): number {
  return roll % 2 === 0 ? percentOf(bushels, roll === 2 ? rats.most : rats.least) : 0;
}
