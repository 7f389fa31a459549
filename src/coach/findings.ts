// A finished game, weighed move by move and held against its card: what reviews, stats and puzzles are made from.

import type { Card } from "../engine/card.ts";
import type { Coach } from "../engine/coach.ts";
import type { Outcome, TableSource } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { type Conduct, conductOf } from "./breaches.ts";
import { coachOf } from "./coaches.ts";
import { type Habits, habitsOf } from "./habits.ts";
import { totalCost, type WeighedStep, weighSteps } from "./weigh.ts";

/** What is kept of every move. A whole step holds two views, and a save may have very many moves. */
export type WeighedMove = Pick<WeighedStep, "action" | "better" | "cost" | "luck" | "before" | "kind"> & {
  readonly moment: string;
};

/** `expected + skill + luck = score`. */
export interface Parts {
  /** What best play averages from the opening position. */
  expected: number;
  /** Minus the sum of the costs. */
  skill: number;
  luck: number;
  score: number;
}

export interface WeighedGame {
  readonly match: Match;
  readonly outcome: Outcome;
  readonly coach: Coach;
  readonly card: Card | undefined;
  readonly parts: Parts;
  readonly moves: readonly WeighedMove[];
  /** The moves that cost something or met with luck. */
  readonly steps: readonly WeighedStep[];
}

export interface Findings extends WeighedGame {
  /** Null without a card. */
  readonly conduct: (Conduct & Habits) | null;
  /**
   * The moves that cost something and can be held against the player, the costliest first. A move that is as
   * good as the card's is never one, and the card's is all that a prompt suggests.
   */
  readonly blamed: readonly WeighedStep[];
}

export async function weighGame(match: Match, tables: TableSource): Promise<WeighedGame | Refusal> {
  const { edition, outcome } = match;
  if (!outcome) return refuse("This game is not finished, and a review would give away the coach's advice.");
  const coach = await coachOf(match, tables);
  if (isRefusal(coach)) return coach;
  const moves: WeighedMove[] = [];
  const steps: WeighedStep[] = [];
  for (const step of weighSteps(match, coach)) {
    const { action, better, cost, luck, before, kind, view } = step;
    moves.push({ action, better, cost, luck, before, kind, moment: edition.voice.moment(view) });
    if (cost > 0 || luck !== 0) steps.push(step);
  }
  const parts = {
    expected: moves[0]?.before ?? outcome.score,
    skill: 0 - totalCost(moves),
    luck: moves.reduce((sum, { luck }) => sum + luck, 0),
    score: outcome.score,
  };
  return { match, outcome, coach, card: await edition.loadCard?.(), parts, moves, steps };
}

export async function findingsIn(game: WeighedGame): Promise<Findings> {
  const { match, coach, card, moves, steps } = game;
  const costs = moves.map(({ cost }) => cost);
  const held = card && conductOf(match, coach, card, costs);
  const conduct = held ? { ...held, ...habitsOf(match, coach, held) } : null;
  const breached = new Set(conduct?.breaches.map(({ index }) => index));
  const blamed = steps
    .filter((step) => (conduct ? breached.has(step.index) : step.cost > 0))
    .sort((a, b) => b.cost - a.cost);
  return { ...game, conduct, blamed };
}

export async function findingsOf(match: Match, tables: TableSource): Promise<Findings | Refusal> {
  const game = await weighGame(match, tables);
  return isRefusal(game) ? game : findingsIn(game);
}

/** The blamed moves whose cost is beyond the solver's error, the costliest first. */
export function mistakesIn({ blamed, coach }: Findings): WeighedStep[] {
  return blamed.filter(({ cost }) => cost > coach.tolerance);
}
