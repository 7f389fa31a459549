import { cityAfter, largestAnswer, questionAfter } from "./answers.ts";
import type { HammurabiView, QuestionId } from "./city.ts";
import { arrivals, plagueVictims, seedFor } from "./formulas.ts";
import type { Rules } from "./rules.ts";

/** Whether every answer comes to the same. */
function decidesNothing(rules: Rules, id: QuestionId, city: HammurabiView): boolean {
  const most = largestAnswer(rules, id, city);
  if (most === 0) return true;
  if (id !== "plant" || city.year < rules.years || rules.style !== "standard") return false;
  // The last harvest comes too late to count. Its seed still leaves the store, which may draw one newcomer fewer.
  const { population, acres, grain } = city;
  return [population, population - plagueVictims(rules, population)].every(
    (living) =>
      arrivals(living, acres, grain, 1) === arrivals(living, acres, grain - seedFor(rules, most), 1),
  );
}

/** The largest answers to the questions that follow this one in the year, for as long as they decide nothing. */
export function forcedAnswers(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): number[] {
  const [next, after] = [questionAfter(id, answer), cityAfter(rules, id, city, answer)];
  if (id === "plant" || !decidesNothing(rules, next, after)) return [];
  const forced = largestAnswer(rules, next, after);
  return [forced, ...forcedAnswers(rules, next, after, forced)];
}
