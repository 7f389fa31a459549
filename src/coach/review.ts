import { playOut } from "../engine/bots.ts";
import type { Coach, TableSource } from "../engine/coach.ts";
import type { Outcome } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { stepsOf } from "../engine/replay.ts";
import { asBot, coachOf } from "./coaches.ts";

/** One move, weighed in the game's score. */
export interface Decision {
  move: string;
  /** The coach's move, or the player's own when that was as good. */
  best: string;
  /** What the move gave up against the best one. Never negative. */
  cost: number;
  /** What chance then gave or took. */
  luck: number;
  /** The expected final score before the move. */
  before: number;
  /** True when the cost is beyond the solver's error. */
  mistake: boolean;
}

/** `expected + skill + luck = score`. */
export interface Review {
  /** What best play averages from the opening position. */
  expected: number;
  /** Minus the sum of the costs. */
  skill: number;
  luck: number;
  score: number;
  /** False when the figures come from an approximate solver, whose error ends up in `luck`. */
  exact: boolean;
  /** How the coach fared on the same seed. */
  coach: Outcome;
  /** One for each move, in order. */
  decisions: Decision[];
}

/** Differences this small are rounding in floating point. */
const DUST = 1e-9;

/** Weighs every move of a finished game. */
export function weigh(match: Match, coach: Coach, score: number): Decision[] {
  const steps = stepsOf(match).map((step) => ({ ...step, advice: coach.best(step.view, step.prompt) }));
  return steps.map(({ view, prompt, action, advice }, index) => {
    const [move, best] = [match.edition.spell(action), match.edition.spell(advice.action)];
    const loss = move === best ? 0 : advice.value - coach.worth(view, prompt, action);
    const cost = loss > DUST ? loss : 0;
    const luck = (steps[index + 1]?.advice.value ?? score) - (advice.value - cost);
    return {
      move,
      best: cost > 0 ? best : move,
      cost,
      luck: Math.abs(luck) > DUST / 1000 ? luck : 0,
      before: advice.value,
      mistake: cost > coach.tolerance,
    };
  });
}

function coachsGame({ edition, seed }: Match, coach: Coach): Outcome {
  const match = playOut(edition, seed, asBot(edition, coach));
  return match.outcome as Outcome;
}

/** Splits a finished game's result into skill and luck. */
export async function reviewOf(match: Match, tables: TableSource): Promise<Review | Refusal> {
  const { outcome } = match;
  if (!outcome) return refuse("This game is not finished, and a review would give away the coach's advice.");
  const coach = await coachOf(match, tables);
  if (isRefusal(coach)) return coach;
  const { score } = outcome;
  const decisions = weigh(match, coach, score);
  const expected = decisions[0]?.before ?? score;
  const skill = decisions.reduce((sum, { cost }) => sum - cost, 0);
  return {
    expected,
    skill,
    luck: score - expected - skill,
    score,
    exact: coach.tolerance === 0,
    coach: coachsGame(match, coach),
    decisions,
  };
}
