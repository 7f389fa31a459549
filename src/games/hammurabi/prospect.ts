import type { HammurabiView } from "./city.ts";
import { arrivals, HIGHEST_ROLL, percentOf, revolts, tollOf, unfed } from "./formulas.ts";
import type { Rules } from "./rules.ts";
import { starsFor } from "./verdict.ts";

/** How a year will end unless a plague comes. Only the 1978 rules leave the number of people to chance. */
export interface Prospect {
  readonly starved: number;
  readonly toll: number;
  readonly fewestPeople: number;
  readonly mostPeople: number;
  /** The verdict if the reign ended with this year. Both are 0 for an uprising. */
  readonly fewestStars: number;
  readonly mostStars: number;
}

/** `city` has been fed and has paid for its seed. */
export function prospectOf(rules: Rules, city: HammurabiView, planted: number): Prospect {
  const { population, acres, grain } = city;
  const starved = unfed(rules, population, city.fed);
  const toll = city.toll + tollOf(population, starved);
  const withNewcomers = (store: number, appeal: number): number =>
    population - starved + arrivals(population, acres, store, appeal);
  const certain = starved > 0 ? population - starved : withNewcomers(grain, 1);
  const drawn = rules.style === "1978";
  const fewestPeople = drawn
    ? withNewcomers(grain - percentOf(grain, rules.rats.most) + planted, 1)
    : certain;
  const mostPeople = drawn ? withNewcomers(grain + planted * rules.bestYield, HIGHEST_ROLL) : certain;
  const stars = (people: number): number =>
    revolts(rules, population, starved) ? 0 : starsFor(rules, toll, acres, people);
  return {
    starved,
    toll,
    fewestPeople,
    mostPeople,
    fewestStars: stars(mostPeople),
    mostStars: stars(fewestPeople),
  };
}
