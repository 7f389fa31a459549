import { largestAnswer } from "./answers.ts";
import type { HammurabiPrompt, HammurabiView, QuestionId } from "./city.ts";
import { acresWorkedBy, affordable, foodFor } from "./formulas.ts";
import type { Rules } from "./rules.ts";

export type HammurabiBot = (city: HammurabiView, prompt: HammurabiPrompt, random: () => number) => number;

function landWorth(rules: Rules, price: number, bushels: number, planted: number): number {
  return Math.max(rules.acresKept, affordable(rules, price, bushels, planted));
}

/** The most land that leaves so much food, and seed for so many acres. */
export function landToKeep(rules: Rules, city: HammurabiView, food: number, planted: number): number {
  return landWorth(rules, city.price, city.grain + city.acres * city.price - food, planted);
}

/** The steward feeds everyone, plants all that he can, and holds the rest as land at any price. */
function stewardFor(rules: Rules): (city: HammurabiView, prompt: HammurabiPrompt) => number {
  return ({ grain, acres, price, population }, { id, max }) => {
    if (id === "plant") return max;
    const food = foodFor(rules, population);
    if (id === "feed") return Math.min(max, food);
    const land = landWorth(rules, price, grain + acres * price - food, acresWorkedBy(rules, population));
    return Math.max(0, id === "buy" ? land - acres : acres - land);
  };
}

export function stewardsAnswer(rules: Rules, id: QuestionId, city: HammurabiView): number {
  return stewardFor(rules)(city, { id, min: 0, max: largestAnswer(rules, id, city) });
}

export function botsFor(rules: Rules): Record<"random" | "steward", HammurabiBot> {
  return {
    random: (_city, { max }, random) => Math.floor(random() * (max + 1)),
    steward: stewardFor(rules),
  };
}
