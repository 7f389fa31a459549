import { cityAfter, questionAfter, tradeToward } from "./answers.ts";
import { landToKeep, stewardsAnswer } from "./bots.ts";
import type { HammurabiView, QuestionId } from "./city.ts";
import { foodFor, plantingPays } from "./formulas.ts";
import { type Prospect, prospectOf } from "./prospect.ts";
import type { Rules } from "./rules.ts";

/** The answer that a player is offered: the steward's, except where his habits would plainly do harm. */
export function suggestedAnswer(rules: Rules, id: QuestionId, city: HammurabiView): number {
  const lastYear = city.year === rules.years;
  if (id === "feed" || (!lastYear && plantingPays(rules))) return stewardsAnswer(rules, id, city);
  // A last harvest cannot be turned into land. Under the 1978 rules it draws newcomers, who need some; under the
  // standard rules they come before it, and sowing the spare grain can only keep them away.
  if (id === "plant") return lastYear && rules.style === "standard" ? stewardsAnswer(rules, id, city) : 0;
  const trade = tradeToward(landToKeep(rules, city, foodFor(rules, city.population), 0), id, city);
  if (!lastYear || id === "sell" || trade === 0) return trade;
  // A few acres more can draw a newcomer who needs more than they add.
  const buying = restOfYear(rules, id, city, trade).prospect;
  const keeping = restOfYear(rules, id, city, 0).prospect;
  return buying.fewestStars < keeping.fewestStars || buying.mostStars < keeping.mostStars ? 0 : trade;
}

/** A year whose questions have all been answered. */
export interface YearPlan {
  /** The city with the land traded, the people fed and the seed in the ground. */
  readonly city: HammurabiView;
  readonly planted: number;
  readonly prospect: Prospect;
}

/** The year after this answer, if the suggestions are taken from there. */
export function restOfYear(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): YearPlan {
  const after = cityAfter(rules, id, city, answer);
  if (id === "plant") return { city: after, planted: answer, prospect: prospectOf(rules, after, answer) };
  const next = questionAfter(id, answer);
  return restOfYear(rules, next, after, suggestedAnswer(rules, next, after));
}
