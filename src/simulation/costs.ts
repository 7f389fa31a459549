// What a bot's decisions cost it, over many games.
import { weigh } from "../coach/review.ts";
import type { Choice, Coach } from "../engine/coach.ts";
import type { Edition, Prompt } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { stepsOf } from "../engine/replay.ts";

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
  const { kinds } = match.edition;
  const costs: GameCosts = kinds.map(() => ({ total: 0, worst: null }));
  const decisions = weigh(match, coach, match.outcome?.score ?? 0);
  for (const [index, { view, prompt, action }] of stepsOf(match).entries()) {
    const { cost = 0, mistake } = decisions[index] ?? {};
    if (cost === 0) continue;
    const { kind, shares = { [kind]: 1 } } = coach.blame({ view, prompt, action });
    for (const [at, own] of costs.entries()) {
      own.total += cost * (shares[kinds[at] ?? ""] ?? 0);
      if (mistake && kinds[at] === kind && cost > (own.worst?.cost ?? 0))
        own.worst = { view, prompt, action, cost };
    }
  }
  return costs;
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
        why: coach.why({ view, prompt, action }),
      })),
    }));
    return lessons.sort((a, b) => b.cost - a.cost);
  }
}
