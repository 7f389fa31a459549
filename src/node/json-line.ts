import type { GameEvent, Outcome, Prompt, RulesFile } from "../engine/edition.ts";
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
  /** Only until a game's first move: every figure of its rules, and the rules file if there is one. */
  parameters?: object;
  rulesFile?: RulesFile | undefined;
}

export function jsonLine(
  match: Match,
  events: readonly GameEvent[] = [],
  refusal: string | null = null,
): JsonLine {
  const { game, rules, seed, view, prompt, outcome } = match;
  const legal = prompt && prompt.max === undefined ? match.legalMoves : undefined;
  const line = { game, rules, seed, view, events, prompt, legal, refusal, outcome };
  if (match.actions.length > 0) return line;
  const { parameters, rulesFile } = match.edition;
  return { ...line, parameters, rulesFile };
}
