// What a prompt suggests: the move of a card, once that has been loaded.
import type { Card, CardRule } from "../../engine/card.ts";
import { stewardsAnswer } from "./bots.ts";
import type { HammurabiPrompt, HammurabiView, QuestionId } from "./city.ts";
import type { Rules } from "./rules.ts";

export type HammurabiCard = Card<HammurabiView, number, HammurabiPrompt>;
export type HammurabiRule = CardRule<HammurabiView, number, HammurabiPrompt>;

/** The rule that decides a question, and its answer. */
export function decisionOf(
  card: HammurabiCard,
  id: QuestionId,
  city: HammurabiView,
): { rule: HammurabiRule; answer: number } {
  for (const rule of card.rules) {
    // No rule reads the range of answers.
    const answer = rule.move(city, { id, min: 0, max: Infinity });
    if (answer !== null) return { rule, answer };
  }
  throw new Error(`The card has no rule for "${id}".`);
}

/** The card's rule, where it departs from feeding everyone and farming. Nobody should starve a city unawares. */
export function remarkOn(
  rules: Rules,
  card: HammurabiCard,
  id: QuestionId,
  city: HammurabiView,
): string | undefined {
  const { rule, answer } = decisionOf(card, id, city);
  return answer === stewardsAnswer(rules, id, city) ? undefined : `The strategy card: ${rule.text}`;
}
