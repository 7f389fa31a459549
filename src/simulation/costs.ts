// What a bot's decisions cost it, over many games.
import { costDueTo, costlySteps } from "../coach/weigh.ts";
import type { Choice, Coach } from "../engine/coach.ts";
import type { Edition, Prompt } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { YOU } from "../engine/player.ts";

const WORST_CASES = 3;

/** One costly decision. */
export interface WorstCase {
  seed: string;
  /** Such as "Year 3". */
  moment: string;
  view: object;
  prompt: Prompt;
  move: string;
  /** A better move of the same kind. */
  better: string;
  cost: number;
  why: string;
}

export interface Lesson {
  kind: string;
  /** The mean, for one game. */
  cost: number;
  /** The costliest first, and at most one from a game. */
  worst: WorstCase[];
}

interface Mistake extends Choice {
  readonly cost: number;
}

/**
 * For each of the edition's kinds, in order: its cost in one game, and its costliest mistake.
 * @internal
 */
export type GameCosts = { total: number; worst: Mistake | null }[];

/** @internal */
export function costsOf(match: Match, coach: Coach): GameCosts {
  const steps = costlySteps(match, coach);
  return match.edition.kinds.map((kind) => {
    const worst = steps.find((step) => step.kind === kind && step.cost > coach.tolerance);
    return {
      total: steps.reduce((sum, step) => sum + costDueTo(kind, step), 0),
      worst: worst
        ? { view: worst.view, prompt: worst.prompt, action: worst.action, cost: worst.cost }
        : null,
    };
  });
}

/**
 * One bot's costs so far, in memory that does not grow with the number of games.
 * @internal
 */
export class CostTally {
  private readonly edition: Edition;
  private readonly kinds: {
    kind: string;
    total: number;
    worst: (Mistake & { seed: string; key: string })[];
  }[];
  private games = 0;

  constructor(edition: Edition) {
    this.edition = edition;
    this.kinds = edition.kinds.map((kind) => ({ kind, total: 0, worst: [] }));
  }

  add(costs: GameCosts, seed: string): void {
    this.games++;
    for (const [index, own] of this.kinds.entries()) {
      const { total, worst } = costs[index] as GameCosts[number];
      own.total += total;
      if (!worst) continue;
      // Many games pass through the same position, which is worth showing once.
      const key = JSON.stringify([worst.view, worst.action]);
      if (own.worst.some((other) => other.key === key)) continue;
      own.worst = [...own.worst, { ...worst, seed, key }]
        .sort((a, b) => b.cost - a.cost)
        .slice(0, WORST_CASES);
    }
  }

  /** The costliest first. */
  lessons(coach: Coach): Lesson[] {
    const { edition } = this;
    const lessons = this.kinds.map(({ kind, total, worst }) => ({
      kind,
      cost: total / Math.max(1, this.games),
      worst: worst.map(({ seed, view, prompt, action, cost }) => ({
        seed,
        moment: edition.voice.moment(view),
        view,
        prompt,
        move: edition.spell(action),
        better: edition.spell(coach.blame({ view, prompt, action }).better),
        cost,
        why: coach.why({ view, prompt, action }, YOU),
      })),
    }));
    return lessons.sort((a, b) => b.cost - a.cost);
  }
}
