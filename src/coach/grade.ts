// A grade sets what a game's choices cost beside what they cost the coach (nothing), the plain bot and the random
// bot. Those bots are measured here, so that a rules file is graded as fairly as a preset.
import { playOn } from "../engine/bots.ts";
import type { Coach } from "../engine/coach.ts";
import type { Bot, Edition } from "../engine/edition.ts";
import { nthSeed } from "../engine/seeds.ts";
import { costlySteps, totalCost } from "./weigh.ts";

/** Best first. */
export const GRADES = ["excellent", "good", "fair", "weak", "poor"] as const;
export type Grade = (typeof GRADES)[number];

const GAMES_MEASURED = 200;
/** A random bot may go round in circles. */
const MOST_MOVES = 5000;

const measured = new WeakMap<Coach, number[]>();

/** Luck averages to zero, so a bot's mean cost is how far its mean score falls short of best play's. */
function meanCost(edition: Edition, coach: Coach, name: string): number {
  const costs: number[] = [];
  for (let game = 0; game < GAMES_MEASURED; game++) {
    const match = edition.start(nthSeed("grading", game));
    const { view, prompt } = match;
    playOn(match, edition.bots[name] as Bot, MOST_MOVES);
    if (!prompt || !match.outcome) continue;
    // An exact coach is also quick, and its figures have none of the luck in them.
    costs.push(
      coach.tolerance === 0
        ? totalCost(costlySteps(match, coach))
        : coach.best(view, prompt).value - match.outcome.score,
    );
  }
  return Math.max(0, costs.reduce((sum, cost) => sum + cost, 0) / Math.max(1, costs.length));
}

/** The most that choices may cost for each grade but the last. */
export function gradeLimits(edition: Edition, coach: Coach): number[] {
  const known = measured.get(coach);
  if (known) return known;
  const [plain, random] = [meanCost(edition, coach, edition.plainBot), meanCost(edition, coach, "random")];
  // Where the plain bot is all but perfect, the middle of the scale is set from random play.
  const middle = plain > random / 20 ? plain : random / 3;
  const limits = [plain / 10, middle / 2, middle * 1.25, Math.max(middle * 1.5, (middle + random) / 2)].map(
    (limit) => Math.max(limit, coach.tolerance),
  );
  measured.set(coach, limits);
  return limits;
}

export function gradeOf(edition: Edition, coach: Coach, cost: number): Grade {
  if (cost <= coach.tolerance) return "excellent";
  return GRADES[gradeLimits(edition, coach).findIndex((limit) => cost <= limit)] ?? "poor";
}
