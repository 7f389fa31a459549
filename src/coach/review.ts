import { playOut } from "../engine/bots.ts";
import type { Outcome, TableSource } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { type Player, YOU } from "../engine/player.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { type Teaching, teachingFor } from "./advice.ts";
import { asBot } from "./coaches.ts";
import { type Findings, findingsOf, mistakesIn } from "./findings.ts";
import { type Grade, rate } from "./grade.ts";
import { costDueTo, costsByKind, type WeighedStep } from "./weigh.ts";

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
  /** True when the cost is beyond the solver's error, unless the move was as good as the card's. */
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

/** The one thing to do next time. */
export interface CardAdvice {
  /** The id of a rule of the card. */
  rule: string;
  text: string;
  /** What keeping it should add to a game, on average. */
  gain: number;
  /** The ids of the rules that must be kept with it for that gain. Mostly there are none. */
  with: string[];
  /** Where it was broken, as places in `decisions`. */
  moves: number[];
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
  /** The choices alone, whatever the luck: 100 for best play, and 50 for the plain bot's on the same decisions. */
  rating: number;
  /** The rating in a word. */
  grade: Grade;
  assisted: boolean;
  practice: boolean;
  /** Null without a card, or when no rule is worth mending. */
  advice: CardAdvice | null;
  /** The costliest first. Their costs add up to minus `skill`. */
  lessons: Lesson[];
  /** One for each move, in order. */
  decisions: Decision[];
}

function decisionsOf(findings: Findings, player: Player): Decision[] {
  const { match, coach, moves } = findings;
  const { edition } = match;
  const mistakes = new Map(mistakesIn(findings).map((step) => [step.index, step]));
  return moves.map(({ action, better, cost, luck, before, kind, moment }, index) => {
    const step = mistakes.get(index);
    const [move, best] = [edition.spell(action), edition.spell(cost > 0 ? better : action)];
    const decision = { move, best, cost, luck, before, mistake: step !== undefined, kind, moment };
    return step ? { ...decision, why: coach.why(step, player) } : decision;
  });
}

/** @internal */
export function lessonsFrom(
  { match, coach }: Findings,
  steps: readonly WeighedStep[],
  player: Player,
): Lesson[] {
  return costsByKind(match.edition.kinds, steps).map(({ kind, cost }) => {
    const cases = steps
      .map((step) => ({ ...step, cost: costDueTo(kind, step) }))
      .filter((step) => step.cost > 0)
      .sort((a, b) => b.cost - a.cost);
    return { kind, cost, text: coach.ruleOfThumb(kind, cases, player) };
  });
}

function adviceFrom({ rule, partners, moves, gain }: Teaching): CardAdvice {
  return {
    rule: rule.id,
    text: [rule, ...partners].map(({ text }) => text).join(" "),
    gain,
    with: partners.map(({ id }) => id),
    moves: [...moves],
  };
}

/** @internal */
export function reviewFrom(findings: Findings, player: Player): Review {
  const { match, coach, parts, steps } = findings;
  const { edition, seed, marks } = match;
  const teaching = teachingFor(findings);
  return {
    ...parts,
    exact: coach.tolerance === 0,
    coach: playOut(edition, seed, asBot(edition, coach)).outcome as Outcome,
    ...rate(findings),
    assisted: marks.assisted,
    practice: marks.practice,
    advice: teaching && adviceFrom(teaching),
    lessons: lessonsFrom(findings, steps, player),
    decisions: decisionsOf(findings, player),
  };
}

/** Splits a finished game's result into skill and luck, and says what to do next time. */
export async function reviewOf(match: Match, tables: TableSource): Promise<Review | Refusal> {
  const findings = await findingsOf(match, tables);
  return isRefusal(findings) ? findings : reviewFrom(findings, YOU);
}
