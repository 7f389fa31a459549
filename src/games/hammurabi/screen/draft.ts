// What is typed in the form, and the moves that it stands for. Buying and selling are one question here.
import { readNumber } from "../../../engine/numbers.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/refusal.ts";
import { grouped } from "../../../engine/wording.ts";
import { typedNumber } from "../../../web/parts/commit.tsx";
import { cityAfter, fullRations, largestAnswer } from "../answers.ts";
import type { HammurabiView, QuestionId } from "../city.ts";
import { objection } from "../questions.ts";
import { restOfYear, type YearPlan } from "../rest-of-year.ts";
import type { Rules } from "../rules.ts";
import { decisionOf, type HammurabiCard, remarkOn } from "../suggestion.ts";

/** The form's state. */
export interface Draft {
  /** The question that the number answers. Null for a number of acres that could be meant to sell or to buy. */
  readonly id: QuestionId | null;
  readonly typed: string;
}

/** A number, and the question that it answers. */
export interface Amount {
  readonly id: QuestionId;
  readonly amount: number;
}

export interface Suggestion extends Amount {
  /** Why, where it would surprise. */
  readonly remark: string | undefined;
}

/** A draft that the rules would accept. */
export interface Answer extends Amount {
  /** The city just after it. */
  readonly after: HammurabiView;
  /** The whole year, if everyone is then fed and the fields are planted. */
  readonly year: YearPlan;
}

const MINUS = /^\s*[-−]/;
const PLUS = /^\s*\+/;

export const isLand = (id: QuestionId): boolean => id === "buy" || id === "sell";

/** The card's move, with a sale in place of buying nothing. */
export function suggestionAt(
  rules: Rules,
  card: HammurabiCard,
  asked: QuestionId,
  city: HammurabiView,
): Suggestion {
  const amount = decisionOf(card, asked, city).answer;
  if (asked === "buy" && amount === 0) return suggestionAt(rules, card, "sell", city);
  return { id: asked, amount, remark: remarkOn(rules, card, asked, city) };
}

export const draftOf = ({ id, amount }: Amount): Draft => ({ id, typed: grouped(amount) });

/** A typed number of acres never takes its direction from the one it replaced: minus sells, and plus buys. */
export function typedDraft(asked: QuestionId, typed: string): Draft {
  if (asked !== "buy" || PLUS.test(typed) || typed.trim() === "0") return { id: asked, typed };
  return { id: MINUS.test(typed) ? "sell" : null, typed };
}

export function readAnswer(
  rules: Rules,
  asked: QuestionId,
  city: HammurabiView,
  id: QuestionId,
  typed: string,
): Answer | Refusal {
  const text = typedNumber(isLand(id) ? typed.replace(id === "sell" ? MINUS : PLUS, "") : typed);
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
