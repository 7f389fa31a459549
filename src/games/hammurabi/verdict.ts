import type { Limits, Rules } from "./rules.ts";

/** Each at the place of its stars. */
export const VERDICTS = ["deposed", "disgraced", "resented", "respected", "revered"] as const;
export const MOST_STARS = 4;

const ANY: Limits = { toll: Infinity, acresEach: 0 };

/** What so many stars ask of a ruler who serves the whole term. One star asks nothing more. */
export function limitsFor({ verdicts }: Rules, stars: number): Limits {
  if (stars === 4) return verdicts.revered;
  if (stars === 3) return verdicts.respected;
  return stars === 2 ? verdicts.resented : ANY;
}

/** The stars of a ruler who served the whole term. */
export function starsFor(rules: Rules, toll: number, acres: number, population: number): number {
  for (let stars = MOST_STARS; stars > 1; stars--) {
    const limits = limitsFor(rules, stars);
    if (toll <= limits.toll && acres >= limits.acresEach * population) return stars;
  }
  return 1;
}

/** The most stars that a toll leaves open. */
export function starsOpenAt(rules: Rules, toll: number): number {
  return starsFor(rules, toll, Infinity, 1);
}

export function verdictOf(stars: number): string {
  return VERDICTS[stars] as string;
}

/** Rounded down to a tenth, so that the figure shown never looks better than the verdict. */
export function acresEach(acres: number, population: number): string {
  return (Math.floor((10 * acres) / Math.max(1, population)) / 10).toFixed(1);
}
