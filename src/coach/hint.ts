import type { TableSource } from "../engine/edition.ts";
import { type Match, NO_HINTS } from "../engine/match.ts";
import { line, type Passage } from "../engine/passage.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { coachOf } from "./coaches.ts";
import { adviceInWords } from "./outlook-words.ts";

export interface Hint {
  /** A line that the game would accept. */
  move: string;
  /** The expected final score after it, with best play from there. */
  value: number;
  /** The move in words, what it is worth, and why. */
  sentences: string[];
}

/** Asks the coach, and marks the game as assisted. */
export async function hintFor(match: Match, tables: TableSource): Promise<Hint | Refusal> {
  const { view, prompt, edition } = match;
  if (!prompt) return refuse("The game is over.");
  if (match.marks.unaided) return NO_HINTS;
  const coach = await coachOf(match, tables);
  if (isRefusal(coach)) return coach;
  const advice = coach.best(view, prompt);
  const { scale } = edition.voice;
  const worth = `${coach.tolerance > 0 ? "an estimated " : ""}${scale.level(advice.value)}`;
  const move = adviceInWords(coach, edition, { view, prompt, action: advice.action });
  match.marks.assisted = true;
  return {
    move: edition.spell(advice.action),
    value: advice.value,
    sentences: [
      `The coach would ${move}. Best play from here ${scale.prospect(worth)}.`,
      ...coach.explain(view, prompt, advice),
    ],
  };
}

export function hintText({ sentences }: Hint): Passage {
  return sentences.map((sentence, index) => line(sentence, index === 0 ? "good" : "plain"));
}
