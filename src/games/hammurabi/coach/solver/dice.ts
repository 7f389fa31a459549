// The game's dice as lists of outcomes, and their averages.
import { HIGHEST_ROLL, ratsOnRoll } from "../../formulas.ts";
import type { Rules } from "../../rules.ts";

/** So many evenly spaced numbers with the mean and variance of a roll from `low` to `high`. */
export function representativeRolls(low: number, high: number, count: number): number[] {
  const sides = high - low + 1;
  const gap = count === 1 ? 0 : Math.sqrt((sides * sides - 1) / (count * count - 1));
  return Array.from({ length: count }, (_, index) => (low + high) / 2 + gap * (index - (count - 1) / 2));
}

/** Every outcome of a roll or, if there are more than `most`, that many that represent them. All are equally likely. */
export function rolls(low: number, high: number, most: number): number[] {
  return representativeRolls(low, high, Math.min(most, high - low + 1));
}

export function pricesOf({ lowestPrice, highestPrice }: Rules, most = Infinity): number[] {
  return rolls(lowestPrice, highestPrice, most);
}

export interface RatsOutcome {
  /** The part of the store that is eaten, from 0 to 1. */
  readonly share: number;
  readonly chance: number;
}

/** What rats may do in a year, with at most so many sizes of appetite. */
export function ratsOf(rules: Rules, most: number): RatsOutcome[] {
  const { style, rats } = rules;
  if (style === "1978") {
    return rolls(1, HIGHEST_ROLL, HIGHEST_ROLL).map((roll) => ({
      share: ratsOnRoll(rules, 100, roll) / 100,
      chance: 1 / HIGHEST_ROLL,
    }));
  }
  const percents = rolls(rats.least, rats.most, most);
  const chance = rats.percent / 100 / percents.length;
  const visits = percents.map((percent) => ({ share: percent / 100, chance }));
  return [{ share: 0, chance: 1 - rats.percent / 100 }, ...visits].filter((outcome) => outcome.chance > 0);
}

export const meanPrice = ({ lowestPrice, highestPrice }: Rules): number => (lowestPrice + highestPrice) / 2;
export const meanYield = ({ bestYield }: Rules): number => (1 + bestYield) / 2;

/** What an acre's average harvest leaves once its seed is paid for. */
export function gainAnAcre(rules: Rules): number {
  return meanYield(rules) - rules.seed.bushels / rules.seed.acres;
}

/** The part of the store that rats eat in an average year. */
export function meanRats({ rats }: Rules): number {
  return (rats.percent * (rats.least + rats.most)) / 20_000;
}

/** The land that a bushel will buy next year, on average. */
export function acresABushel(rules: Rules): number {
  const prices = pricesOf(rules);
  return prices.reduce((sum, price) => sum + 1 / price, 0) / prices.length;
}
