// A grade sets what a game's choices cost beside what they cost the coach (nothing), the plain bot and the random
// bot. Those bots are measured here, so that a rules file is graded as fairly as a preset.
import { playOn } from "../engine/bots.ts";
import type { Coach } from "../engine/coach.ts";
import type { Bot, Edition } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { nthSeed } from "../engine/seeds.ts";
import { costlySteps, totalCost } from "./weigh.ts";

/** Best first. */
export const GRADES = ["excellent", "good", "fair", "weak", "poor"] as const;
export type Grade = (typeof GRADES)[number];

/** Each bot plays about this many moves: a thousand games of Hammurabi, or two hundred of Scrap. */
const MOVES_MEASURED = 40_000;
const MOST_GAMES = 1500;
/** For what needs the coach, which is far slower than the game. */
const GAMES_WEIGHED = 40;
/** A random bot may go round in circles. */
const MOST_MOVES = 5000;

const measured = new WeakMap<Coach, number[]>();

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

function finishedGames(edition: Edition, bot: string): Match[] {
  const games: Match[] = [];
  for (let game = 0, moves = 0; game < MOST_GAMES && moves < MOVES_MEASURED; game++) {
    const match = edition.start(nthSeed("grading", game));
    playOn(match, edition.bots[bot] as Bot, MOST_MOVES);
    moves += match.actions.length;
    if (match.outcome) games.push(match);
  }
  return games;
}

/** What the plain bot's choices cost in an average game, and the random bot's. */
function meanCosts(edition: Edition, coach: Coach): number[] {
  const samples = [edition.plainBot, "random"].map((bot) => finishedGames(edition, bot));
  if (coach.tolerance === 0) {
    // An exact coach is also quick, and its figures have none of the luck in them.
    return samples.map((games) =>
      mean(games.slice(0, 5 * GAMES_WEIGHED).map((match) => totalCost(costlySteps(match, coach)))),
    );
  }
  // Luck averages to zero, so a bot's mean cost is how far its mean score falls short of best play's.
  const openings = Array.from({ length: GAMES_WEIGHED }, (_, game) =>
    edition.start(nthSeed("grading", game)),
  );
  const best = mean(openings.flatMap(({ view, prompt }) => (prompt ? coach.best(view, prompt).value : [])));
  return samples.map((games) => Math.max(0, best - mean(games.map(({ outcome }) => outcome?.score ?? 0))));
}

/** The most that choices may cost for each grade but the last. */
function gradeLimits(edition: Edition, coach: Coach): number[] {
  const known = measured.get(coach);
  if (known) return known;
  const [plain = 0, random = 0] = meanCosts(edition, coach);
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
