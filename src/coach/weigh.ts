import type { Blame, Choice, Coach } from "../engine/coach.ts";
import type { Match } from "../engine/match.ts";
import { eachStep, type Step } from "../engine/replay.ts";

/** Differences this small are rounding in floating point. */
const ROUNDING_ERROR = 1e-9;

/** A move, weighed in the game's score. */
export interface WeighedStep extends Step, Blame {
  /** The number of moves before it. */
  readonly index: number;
  /** The expected final score before the move. */
  readonly before: number;
  /** What the move gave up against the best one. Never negative. */
  readonly cost: number;
  /** The expected score once chance had its say, less the move's worth. */
  readonly luck: number;
}

export interface KindCost {
  kind: string;
  cost: number;
}

/** What a move gives up against the best one, which is worth `best`. */
export function costOfChoice(
  coach: Coach,
  { view, prompt, action }: Choice,
  best: number = coach.best(view, prompt).value,
): number {
  const loss = best - coach.worth(view, prompt, action);
  return loss > ROUNDING_ERROR ? loss : 0;
}

/** Weighs the moves of a finished game, one at a time. */
export function* weighSteps(match: Match, coach: Coach): Generator<WeighedStep> {
  let waiting: Omit<WeighedStep, "luck"> | undefined;
  // A move's luck is known only once the next position has been valued.
  function withLuck(step: Omit<WeighedStep, "luck">, next: number): WeighedStep {
    const luck = next - (step.before - step.cost);
    return { ...step, luck: Math.abs(luck) > ROUNDING_ERROR / 1000 ? luck : 0 };
  }
  let index = 0;
  for (const step of eachStep(match)) {
    const before = coach.best(step.view, step.prompt).value;
    if (waiting) yield withLuck(waiting, before);
    waiting = {
      ...step,
      ...coach.blame(step),
      index: index++,
      before,
      cost: costOfChoice(coach, step, before),
    };
  }
  if (waiting && match.outcome) yield withLuck(waiting, match.outcome.score);
}

/** The part of a move's cost that is due to one kind of decision. */
export function costDueTo(wanted: string, { kind, shares, cost }: WeighedStep): number {
  return cost * (shares ? (shares[wanted] ?? 0) : Number(kind === wanted));
}

/** The kinds that cost something, the costliest first. They add up to the cost of all the moves. */
export function costsByKind(kinds: readonly string[], steps: readonly WeighedStep[]): KindCost[] {
  return kinds
    .map((kind) => ({ kind, cost: steps.reduce((sum, step) => sum + costDueTo(kind, step), 0) }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost);
}

/** The moves of a finished game that cost something, the costliest first. */
export function costlySteps(match: Match, coach: Coach): WeighedStep[] {
  const costly: WeighedStep[] = [];
  for (const step of weighSteps(match, coach)) if (step.cost > 0) costly.push(step);
  return costly.sort((a, b) => b.cost - a.cost);
}

export function totalCost(parts: readonly { readonly cost: number }[]): number {
  return parts.reduce((sum, { cost }) => sum + cost, 0);
}
