// Many seeded games, and their means.
import { weighSteps } from "../src/coach/weigh.ts";
import { playOut } from "../src/engine/bots.ts";
import type { Coach } from "../src/engine/coach.ts";
import type { Bot, Edition } from "../src/engine/edition.ts";
import type { Match } from "../src/engine/match.ts";
import { Moments } from "../src/simulation/interval.ts";

export interface Mean {
  readonly mean: number;
  /** Half the width of the 95% interval. */
  readonly margin: number;
  readonly text: string;
}

export function meanOf(values: readonly number[]): Mean {
  const moments = new Moments();
  for (const value of values) moments.add(value);
  const { meanScore: mean, standardError } = moments.estimate();
  const margin = 1.96 * standardError;
  return { mean, margin, text: `${mean.toFixed(3)} +/- ${margin.toFixed(3)}` };
}

/** The plain bot plays, unless another is given. The same `seed` gives every bot the same luck. */
export function gamesOf(edition: Edition, seed: string, games: number, bot?: Bot): Match[] {
  return Array.from({ length: games }, (_, game) => playOut(edition, `${seed}-${game}`, bot));
}

export const scoreOf = ({ outcome }: Match): number => outcome?.score as number;

/** By how much some games beat others on the same seeds. */
export function leadOf(games: readonly Match[], rivals: readonly Match[]): Mean {
  return meanOf(games.map((match, game) => scoreOf(match) - scoreOf(rivals[game] as Match)));
}

/** The mean of what reviews find in some games. An exact solver would find no luck on average, whoever played. */
export function meanInReviews(part: "cost" | "luck", games: readonly Match[], coach: Coach): Mean {
  return meanOf(
    games.map((match) => [...weighSteps(match, coach)].reduce((sum, step) => sum + step[part], 0)),
  );
}
