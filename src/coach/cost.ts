import type { TableSource } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { brokenRules, type Conduct } from "./breaches.ts";
import { type Findings, findingsOf } from "./findings.ts";
import { type Grade, rate } from "./grade.ts";
import type { Habits } from "./habits.ts";
import { costsByKind, type KindCost, totalCost } from "./weigh.ts";

/** Raised whenever a coach would give other figures for the same game, so that stored ones are made again. */
export const COST_VERSION = 4;

const PUZZLES_A_GAME = 3;

/** What a finished game's choices cost: all that the stats and the puzzles need of it, as plain data. */
export interface GameCost {
  cost: number;
  grade: Grade;
  /** The costliest first. */
  byKind: KindCost[];
  /** For each rule of the card that came up: how many moves kept it, how many broke it, and what those cost. */
  byRule: RuleRecord[];
  /**
   * The worst move on each topic that cost more than the solver's error, the costliest topic first. A topic is a
   * rule's id or, without a card, a kind. `at` is the number of moves before it.
   */
  mistakes: { at: number; topic: string }[];
}

export interface RuleRecord {
  id: string;
  kept: number;
  broken: number;
  cost: number;
}

function recordsOf({ card, passed, breaches, omissions }: Conduct & Habits): RuleRecord[] {
  return card.rules.flatMap(({ id }) => {
    const own = breaches.filter(({ rule }) => rule.id === id);
    const omitted = new Set(omissions.filter(({ rule }) => rule.id === id).map(({ index }) => index));
    const kept = passed.filter(({ rule, index }) => rule.id === id && !omitted.has(index)).length;
    const record = { id, kept, broken: own.length + omitted.size, cost: totalCost(own) };
    return record.kept + record.broken > 0 ? record : [];
  });
}

function worstByTopic({ match, coach, conduct, blamed }: Findings): GameCost["mistakes"] {
  const topics = conduct
    ? brokenRules(conduct).map(({ rule, cost, breaches }) => ({ topic: rule.id, cost, worst: breaches[0] }))
    : costsByKind(match.edition.kinds, blamed).map(({ kind, cost }) => ({
        topic: kind,
        cost,
        worst: blamed.find((step) => step.kind === kind),
      }));
  return topics.flatMap(({ topic, cost, worst }) =>
    worst && cost > coach.tolerance ? { at: worst.index, topic } : [],
  );
}

/** Quicker than a review, since it makes no sentences and simulates no games. */
export async function costOf(match: Match, tables: TableSource): Promise<GameCost | Refusal> {
  const findings = await findingsOf(match, tables);
  if (isRefusal(findings)) return findings;
  const { parts, steps, conduct } = findings;
  const cost = 0 - parts.skill;
  return {
    cost,
    grade: rate(findings).grade,
    byKind: costsByKind(match.edition.kinds, steps),
    byRule: conduct ? recordsOf(conduct) : [],
    mistakes: worstByTopic(findings).slice(0, PUZZLES_A_GAME),
  };
}
