// Grades a try at one position, for a puzzle and for "try again" alike.
import type { Blame, Choice, Coach } from "../engine/coach.ts";
import type { Move } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { YOU } from "../engine/player.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { rewind, takeStep } from "../engine/replay.ts";
import { lossInWords } from "./outlook-words.ts";
import { costOfChoice, totalCost } from "./weigh.ts";

export interface PuzzleGrade {
  /** What the answer gives up against the best one. */
  cost: number;
  /** A line that solves it. */
  best: string;
  why: string;
  /** True when the cost is within the coach's tolerance. */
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

/** What one move costs as an answer, and what it gets wrong. Null if it is refused. */
export function judgeAnswer(
  position: Match,
  coach: Coach,
  move: Move,
): { cost: number; blame: Blame } | null {
  const choices = weighAnswer(position, coach, [move]);
  if (isRefusal(choices)) return null;
  return { cost: totalCost(choices), blame: coach.blame(worstOf(choices)) };
}

function worstOf(choices: readonly CostedChoice[]): CostedChoice {
  return choices.reduce((worst, choice) => (choice.cost > worst.cost ? choice : worst));
}

/**
 * Grades an answer: one move, or the few that one gesture on a page makes. `sentences` say the whole of it:
 * the verdict, then the reason.
 */
export function gradeAnswer(
  position: Match,
  coach: Coach,
  moves: readonly Move[],
): { grade: PuzzleGrade; sentences: string[] } | Refusal {
  const { edition, view, prompt } = position;
  if (!prompt || moves.length === 0) return refuse(prompt ? "Make a move first." : "The game is over.");
  const choices = weighAnswer(position, coach, moves);
  if (isRefusal(choices)) return choices;
  const { describeMove, scale } = edition.voice;
  const cost = totalCost(choices);
  const advice = coach.best(view, prompt);
  if (cost <= coach.tolerance) {
    const why = coach.explain(view, prompt, advice).join(" ");
    const best = edition.spell(advice.action);
    const same = edition.spell(choices[0]?.action) === best;
    const verdict = same
      ? "That is the coach's move."
      : `That is as good as the coach's move, which is to ${describeMove(view, prompt, advice.action)}.`;
    return { grade: { cost, best, why, solved: true }, sentences: [`Solved. ${verdict}`, why] };
  }
  const worst = worstOf(choices);
  const { better } = coach.blame(worst);
  // The better move of the kind that is to blame may belong to a later question, or mend only part of the loss.
  const enough =
    worst.prompt.id === prompt.id &&
    (judgeAnswer(position, coach, edition.spell(better))?.cost ?? Infinity) <= coach.tolerance;
  const why = coach.why(worst, YOU);
  const loss = lossInWords(coach, scale, advice.value, cost, YOU);
  return {
    grade: { cost, best: edition.spell(enough ? better : advice.action), why, solved: false },
    sentences: [
      `Not quite: that ${loss}. It is better to ${describeMove(worst.view, worst.prompt, better)}.`,
      why,
    ],
  };
}
