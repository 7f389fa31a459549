// Reading a player's answer, and refusing one that cannot be.

import { answerIn, type Command } from "../../engine/commands.ts";
import { type Measure, readNumber } from "../../engine/numbers.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { firstWord, tidy } from "../../engine/typed-input.ts";
import { grouped } from "../../engine/wording.ts";
import { fullRations, largestAnswer } from "./answers.ts";
import type { HammurabiView, QuestionId } from "./city.ts";
import { acresWorkedBy } from "./formulas.ts";
import type { Rules } from "./rules.ts";
import { acres, bushels, people } from "./units.ts";

export const QUESTIONS: Readonly<Record<QuestionId, string>> = {
  buy: "How many acres shall you buy?",
  sell: "How many acres shall you sell?",
  feed: "How many bushels shall you feed the people?",
  plant: "How many acres shall you plant?",
};

function bindingLimit(rules: Rules, id: QuestionId, city: HammurabiView): string {
  const most = largestAnswer(rules, id, city);
  const store = `We have only ${bushels(city.grain)} left`;
  const land = `We own only ${acres(city.acres)}`;
  if (id === "buy") return `${store}, enough to buy ${acres(most)}.`;
  if (id === "feed") return `${store}!`;
  if (most === city.acres) return `${land}.`;
  if (id === "sell")
    return `${land} and must keep ${grouped(rules.acresKept)}, so ${grouped(most)} is the most.`;
  if (most === acresWorkedBy(rules, city.population)) {
    return `We have only ${people(city.population)}, who can plant ${acres(most)}.`;
  }
  return `${store}, enough to plant ${acres(most)}.`;
}

/** The steward's objection to an impossible answer, or null. */
export function objection(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): Refusal | null {
  if (answer >= 0 && answer <= largestAnswer(rules, id, city)) return null;
  const reason =
    answer < 0 ? "The answer cannot be negative: 0 is the least." : bindingLimit(rules, id, city);
  return refuse(`O great Hammurabi, surely you jest! ${reason}`);
}

/** For a line such as "sell 50" at another question, or null. */
function outOfTurn(typed: string, id: QuestionId): Refusal | null {
  const [verb] = firstWord(tidy(typed));
  if (verb === id || !Object.hasOwn(QUESTIONS, verb)) return null;
  const advice =
    id === "buy" && verb === "sell" ? "Answer 0 here, and I will ask about selling." : QUESTIONS[id];
  return refuse(`O great Hammurabi, the questions come in order: buy, sell, feed, plant. ${advice}`);
}

/** The number that a typed line stands for, possible or not. */
export function readTyped(
  rules: Rules,
  id: QuestionId,
  city: HammurabiView,
  typed: string,
  commands: readonly Command[],
): number | Refusal {
  // A bot that is a program sends thousands of these a second.
  if (/^\d+$/.test(typed)) return Number(typed);
  const answer = answerIn(typed, id, commands);
  if (isRefusal(answer)) return outOfTurn(typed, id) ?? answer;
  const max = largestAnswer(rules, id, city);
  const measure: Measure =
    id === "feed" ? { unit: "bushel", max, all: fullRations(rules, city) } : { unit: "acre", max };
  return readNumber(answer, measure);
}
