import { fullRations, largestAnswer, tradeToward } from "./answers.ts";
import type { HammurabiPrompt, HammurabiView, QuestionId } from "./city.ts";
import { acresWorkedBy, affordable, foodFor } from "./formulas.ts";
import type { Rules } from "./rules.ts";

export type HammurabiBot = (city: HammurabiView, prompt: HammurabiPrompt, random: () => number) => number;

/** The most land that leaves so much food, and seed for so many acres. */
export function landToKeep(rules: Rules, city: HammurabiView, food: number, planted: number): number {
  const spare = city.grain + city.acres * city.price - food;
  return Math.max(rules.acresKept, affordable(rules, city.price, spare, planted));
}

/** The steward feeds everyone, plants all that he can, and holds the rest as land at any price. */
export function stewardsAnswer(rules: Rules, id: QuestionId, city: HammurabiView): number {
  if (id === "feed") return fullRations(rules, city);
  if (id === "plant") return largestAnswer(rules, id, city);
  const { population } = city;
  return tradeToward(
    landToKeep(rules, city, foodFor(rules, population), acresWorkedBy(rules, population)),
    id,
    city,
  );
}

export function botsFor(rules: Rules): Record<"random" | "steward", HammurabiBot> {
  return {
    random: (_city, { max }, random) => Math.floor(random() * (max + 1)),
    steward: (city, { id }) => stewardsAnswer(rules, id, city),
  };
}
