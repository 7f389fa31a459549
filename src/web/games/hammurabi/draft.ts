// What is typed in the form, and the moves that it stands for. Buying and selling are one question here.
import { readNumber } from "../../../engine/numbers.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/refusal.ts";
import { cityAfter, fullRations, largestAnswer } from "../../../games/hammurabi/answers.ts";
import type { HammurabiView, QuestionId } from "../../../games/hammurabi/city.ts";
import { objection } from "../../../games/hammurabi/questions.ts";
import type { Rules } from "../../../games/hammurabi/rules.ts";
import { restOfYear, suggestedAnswer, type YearPlan } from "../../../games/hammurabi/suggestion.ts";
import { typedNumber } from "../../parts/commit.tsx";

/** The form's state. `id` is the question that the number answers, which for land is the player's to choose. */
export interface Draft {
  readonly id: QuestionId;
  readonly typed: string;
}

/** A draft that the rules would accept. */
export interface Answer {
  readonly id: QuestionId;
  readonly amount: number;
  /** The city just after it. */
  readonly after: HammurabiView;
  /** The whole year, if the suggestions are taken from there. */
  readonly year: YearPlan;
}

export const isLand = (id: QuestionId): boolean => id === "buy" || id === "sell";

export function suggestedDraft(rules: Rules, asked: QuestionId, city: HammurabiView): Draft {
  const amount = suggestedAnswer(rules, asked, city);
  return asked === "buy" && amount === 0
    ? suggestedDraft(rules, "sell", city)
    : { id: asked, typed: String(amount) };
}

/** A sign before a number of acres turns the control: minus sells, and plus buys. */
export function draftOf(asked: QuestionId, id: QuestionId, typed: string): Draft {
  const [, sign, rest = ""] = /^\s*([-−+])(.*)$/.exec(typed) ?? [];
  if (!sign || !isLand(asked) || (sign === "+" && asked === "sell")) return { id, typed };
  return { id: sign === "+" ? "buy" : "sell", typed: rest };
}

export function readDraft(
  rules: Rules,
  asked: QuestionId,
  city: HammurabiView,
  { id, typed }: Draft,
): Answer | Refusal {
  const text = typedNumber(typed);
  if (isRefusal(text)) return text;
  if (asked === "sell" && text.includes("+")) return refuse("You have chosen to buy no land this year.");
  const max = largestAnswer(rules, id, city);
  const amount = readNumber(
    text,
    id === "feed" ? { unit: "bushel", max, all: fullRations(rules, city) } : { unit: "acre", max },
  );
  if (isRefusal(amount)) return amount;
  // To buy nothing here is to sell nothing either.
  const last = id === "buy" && amount === 0 ? "sell" : id;
  return (
    objection(rules, id, city, amount) ?? {
      id: last,
      amount,
      after: cityAfter(rules, last, city, amount),
      year: restOfYear(rules, last, city, amount),
    }
  );
}
