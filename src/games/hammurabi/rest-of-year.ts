import { cityAfter, fullRations, largestAnswer } from "./answers.ts";
import type { HammurabiView, QuestionId } from "./city.ts";
import { plantingHelps } from "./formulas.ts";
import { type Prospect, prospectOf } from "./prospect.ts";
import type { Rules } from "./rules.ts";

/** A year whose questions have all been answered. */
export interface YearPlan {
  /** The city with the land traded, the people fed and the seed in the ground. */
  readonly city: HammurabiView;
  readonly planted: number;
  readonly prospect: Prospect;
}

/** The year after this answer, if no more land is traded, everyone is fed, and whatever helps is planted. */
export function restOfYear(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): YearPlan {
  const after = cityAfter(rules, id, city, answer);
  if (id === "plant") return { city: after, planted: answer, prospect: prospectOf(rules, after, answer) };
  if (id !== "feed") return restOfYear(rules, "feed", after, fullRations(rules, after));
  const planted = plantingHelps(rules, city.year) ? largestAnswer(rules, "plant", after) : 0;
  return restOfYear(rules, "plant", after, planted);
}
