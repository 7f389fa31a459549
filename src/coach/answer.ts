// Grades a try at one position, for a puzzle and for "try again" alike.
import { type Card, rulingOf } from "../engine/card.ts";
import type { Choice, Coach } from "../engine/coach.ts";
import type { Move } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { YOU } from "../engine/player.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { rewind, takeStep } from "../engine/replay.ts";
import { costOfTurn, ignoresRule, turnOf } from "./breaches.ts";
import { cardBot, ruleInWords } from "./cards.ts";
import { adviceInWords, lossInWords, sizeInWords } from "./outlook-words.ts";
import { costOfChoice, totalCost } from "./weigh.ts";

export interface PuzzleGrade {
  /** What the answer gives up against the best one. */
  cost: number;
  /** A line that solves it. */
  best: string;
  why: string;
  /** True when the cost is within the coach's tolerance, or no more than that of the card's move. */
  solved: boolean;
}

type CostedChoice = Choice & { readonly cost: number };

/** The moves of an answer, and then the move that would settle it, each with its cost. The position is left as it is. */
function weighAnswer(position: Match, coach: Coach, moves: readonly Move[]): CostedChoice[] | Refusal {
  const trial = rewind(position, position.actions.length);
  const choices: Choice[] = [];
  for (const move of moves) {
    const action = trial.read(move);
    const step = isRefusal(action) ? action : takeStep(trial, action);
    if (isRefusal(step)) return step;
    choices.push(step);
  }
  const settling = trial.prompt && coach.settle?.(trial.view, trial.actions.at(-1));
  if (settling !== null && settling !== undefined) {
    const action = trial.read(trial.edition.spell(settling));
    const step = isRefusal(action) ? action : takeStep(trial, action);
    if (isRefusal(step)) return step;
    choices.push(step);
  }
  return choices.map((choice) => ({ ...choice, cost: costOfChoice(coach, choice) }));
}

/** What one move costs as an answer. A move that is refused costs everything. */
export function costOfAnswer(position: Match, coach: Coach, move: Move): number {
  const choices = weighAnswer(position, coach, [move]);
  return isRefusal(choices) ? Infinity : totalCost(choices);
}

function worstOf(choices: readonly CostedChoice[]): CostedChoice {
  return choices.reduce((worst, choice) => (choice.cost > worst.cost ? choice : worst));
}

/** Whether each move of an answer is the card's, or all of them cost no more than the card's turn does. */
function keepsCard(position: Match, coach: Coach, card: Card, choices: readonly CostedChoice[]): boolean {
  const { edition, actions } = position;
  const cards = turnOf(cardBot(edition, card.rules), position, actions.length).slice(0, choices.length);
  return totalCost(choices) <= costOfTurn(coach, cards);
}

/** What an answer is held against, besides the coach. */
export interface Standard {
  readonly card?: Card | undefined;
  /** The puzzle is set on a rule, so to ignore that fails it, even where best play could make up for it later. */
  readonly byRule?: boolean | undefined;
}

/**
 * Grades an answer: one move, or the few that one gesture on a page makes. `sentences` say the whole of it:
 * the verdict, the reason, and the card's rule for the position.
 */
export function gradeAnswer(
  position: Match,
  coach: Coach,
  moves: readonly Move[],
  { card, byRule }: Standard = {},
): { grade: PuzzleGrade; sentences: string[] } | Refusal {
  const { edition, view, prompt } = position;
  if (!prompt || moves.length === 0) return refuse(prompt ? "Make a move first." : "The game is over.");
  const choices = weighAnswer(position, coach, moves);
  if (isRefusal(choices)) return choices;
  const { scale } = edition.voice;
  const cost = totalCost(choices);
  const advice = coach.best(view, prompt);
  const ruling = card && rulingOf(card.rules, view, prompt);
  const made = edition.spell(choices[0]?.action);
  const isCards = ruling && edition.spell(ruling.action) === made;
  const rule = ruling ? [ruleInWords(edition, { view, prompt }, ruling)] : [];
  if (byRule && card && ruling && cost <= coach.tolerance && ignoresRule(edition, card, worstOf(choices))) {
    const why = ruling.rule.reason;
    const verdict = "Not quite: that costs little if best play follows, but it does not keep the rule.";
    return {
      grade: { cost, best: edition.spell(ruling.action), why, solved: false },
      sentences: [verdict, ...rule, why],
    };
  }
  if (cost <= coach.tolerance || (card && keepsCard(position, coach, card, choices))) {
    const why = coach.explain(view, prompt, advice).join(" ");
    const best = edition.spell(advice.action);
    const coachs = adviceInWords(coach, edition, { view, prompt, action: advice.action });
    const lead = cost >= scale.step ? `, for ${sizeInWords(coach, scale, cost)} more` : "";
    const verdict =
      made === best
        ? "That is the coach's move."
        : `That is ${isCards ? "the card's move" : lead ? "close enough" : "as good as any"}. The coach would ${coachs}${lead}.`;
    return { grade: { cost, best, why, solved: true }, sentences: [`Solved. ${verdict}`, why, ...rule] };
  }
  const worst = worstOf(choices);
  const { better } = coach.blame(worst);
  // The better move of the kind that is to blame may belong to a later question, or mend only part of the loss.
  const enough =
    worst.prompt.id === prompt.id && costOfAnswer(position, coach, edition.spell(better)) <= coach.tolerance;
  const why = coach.why(worst, YOU);
  const loss = lossInWords(coach, scale, advice.value, cost, YOU);
  return {
    grade: { cost, best: edition.spell(enough ? better : advice.action), why, solved: false },
    sentences: [
      `Not quite: that ${loss}. It is better to ${adviceInWords(coach, edition, { ...worst, action: better })}.`,
      why,
      ...rule,
    ],
  };
}
