import { playOut } from "../engine/bots.ts";
import type { Coach } from "../engine/coach.ts";
import type { Outcome, TableSource } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { type Player, YOU } from "../engine/player.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { asBot, coachOf } from "./coaches.ts";
import { type Grade, gradeOf } from "./grade.ts";
import { costDueTo, costsByKind, totalCost, type WeighedStep, weighSteps } from "./weigh.ts";

/** One move, weighed in the game's score. */
export interface Decision {
  move: string;
  /** The better move, or the player's own when that was as good. */
  best: string;
  /** What the move gave up against the best one. Never negative. */
  cost: number;
  /** What chance then gave or took. */
  luck: number;
  /** The expected final score before the move. */
  before: number;
  /** True when the cost is beyond the solver's error. */
  mistake: boolean;
  /** The kind of decision that caused the cost, such as "food". */
  kind: string;
  /** Where the game stood, such as "Year 3". */
  moment: string;
  /** Only for a mistake: why the other move was better. */
  why?: string;
}

/** All that one kind of decision cost, and a rule of thumb for the next game. */
export interface Lesson {
  kind: string;
  cost: number;
  text: string;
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
  /** The choices alone, whatever the luck. */
  grade: Grade;
  assisted: boolean;
  practice: boolean;
  /** The costliest first. Their costs add up to minus `skill`. */
  lessons: Lesson[];
  /** One for each move, in order. */
  decisions: Decision[];
}

/**
 * A review with what its sentences are made from.
 * @internal
 */
export interface Findings {
  readonly review: Review;
  readonly coach: Coach;
  readonly player: Player;
  /** The moves that cost something or met with luck. The rest are let go, since a save may hold very many. */
  readonly steps: readonly WeighedStep[];
}

function decisionOf({ edition }: Match, coach: Coach, step: WeighedStep, player: Player): Decision {
  const { action, better, cost, luck, before, kind, view } = step;
  const mistake = cost > coach.tolerance;
  const [move, best] = [edition.spell(action), edition.spell(cost > 0 ? better : action)];
  const decision = { move, best, cost, luck, before, mistake, kind, moment: edition.voice.moment(view) };
  return mistake ? { ...decision, why: coach.why(step, player) } : decision;
}

function lessonsOf(
  { edition }: Match,
  coach: Coach,
  steps: readonly WeighedStep[],
  player: Player,
): Lesson[] {
  return costsByKind(edition.kinds, steps).map(({ kind, cost }) => {
    const cases = steps
      .map((step) => ({ ...step, cost: costDueTo(kind, step) }))
      .filter((step) => step.cost > 0);
    return {
      kind,
      cost,
      text: coach.ruleOfThumb(
        kind,
        cases.sort((a, b) => b.cost - a.cost),
        player,
      ),
    };
  });
}

/** @internal */
export async function findingsOf(
  match: Match,
  tables: TableSource,
  player: Player = YOU,
): Promise<Findings | Refusal> {
  const { edition, outcome, marks, seed } = match;
  if (!outcome) return refuse("This game is not finished, and a review would give away the coach's advice.");
  const coach = await coachOf(match, tables);
  if (isRefusal(coach)) return coach;
  const decisions: Decision[] = [];
  const steps: WeighedStep[] = [];
  for (const step of weighSteps(match, coach)) {
    decisions.push(decisionOf(match, coach, step, player));
    if (step.cost > 0 || step.luck !== 0) steps.push(step);
  }
  const cost = totalCost(decisions);
  const review: Review = {
    expected: decisions[0]?.before ?? outcome.score,
    skill: 0 - cost,
    luck: decisions.reduce((sum, { luck }) => sum + luck, 0),
    score: outcome.score,
    exact: coach.tolerance === 0,
    coach: playOut(edition, seed, asBot(edition, coach)).outcome as Outcome,
    grade: gradeOf(edition, coach, cost),
    assisted: marks.assisted,
    practice: marks.practice,
    lessons: lessonsOf(match, coach, steps, player),
    decisions,
  };
  return { review, coach, player, steps };
}

/** Splits a finished game's result into skill and luck. */
export async function reviewOf(match: Match, tables: TableSource): Promise<Review | Refusal> {
  const findings = await findingsOf(match, tables);
  return isRefusal(findings) ? findings : findings.review;
}
