import type { TableSource } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { coachOf } from "./coaches.ts";
import { type Grade, gradeOf } from "./grade.ts";
import { costlySteps, costsByKind, type KindCost, totalCost } from "./weigh.ts";

/** Raised whenever a coach would give other figures for the same game, so that stored ones are made again. */
export const COST_VERSION = 1;

const PUZZLES_A_GAME = 3;

/** What a finished game's choices cost: all that the stats and the puzzles need of it, as plain data. */
export interface GameCost {
  cost: number;
  grade: Grade;
  /** The costliest first. */
  byKind: KindCost[];
  /** Its worst mistake of each kind, the costliest first. `at` is the number of moves before it. */
  mistakes: (KindCost & { at: number })[];
}

/** Quicker than a review, since it makes no sentences and does not play the coach's own game. */
export async function costOf(match: Match, tables: TableSource): Promise<GameCost | Refusal> {
  if (!match.outcome) return refuse("This game is not finished.");
  const coach = await coachOf(match, tables);
  if (isRefusal(coach)) return coach;
  const steps = costlySteps(match, coach);
  const cost = totalCost(steps);
  const mistakes = steps
    .filter((step) => step.cost > coach.tolerance && steps.find(({ kind }) => kind === step.kind) === step)
    .slice(0, PUZZLES_A_GAME)
    .map(({ index, kind, cost }) => ({ at: index, kind, cost }));
  return {
    cost,
    grade: gradeOf(match.edition, coach, cost),
    byKind: costsByKind(match.edition.kinds, steps),
    mistakes,
  };
}
