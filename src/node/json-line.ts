import type { GameEvent, Outcome, Prompt } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";

/** What `play --json` writes, and what a bot that is a program reads. docs/json.md describes it. */
export interface JsonLine {
  game: string;
  rules: string;
  /** Undefined in a bot's lines. */
  seed: string | undefined;
  view: object;
  events: readonly GameEvent[];
  prompt: Prompt | null;
  legal: string[] | undefined;
  refusal: string | null;
  outcome: Outcome | null;
}

export function jsonLine(
  match: Match,
  events: readonly GameEvent[] = [],
  refusal: string | null = null,
): JsonLine {
  const { game, rules, seed, view, prompt, outcome } = match;
  const legal = prompt && prompt.max === undefined ? match.legalMoves : undefined;
  return { game, rules, seed, view, events, prompt, legal, refusal, outcome };
}
