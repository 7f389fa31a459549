// A strategy card: a few rules that a person can follow from the screen, each with the code that plays it.
import { line, type Passage } from "./passage.ts";
import { type Refusal, refuse } from "./refusal.ts";
import type { Prompt } from "./terms.ts";

export interface CardRule<View = object, Action = unknown, Asked = Prompt> {
  /** A short word in lower case, which users type. */
  readonly id: string;
  /** A few words for a row of a table. The id, unless given. */
  readonly title?: string;
  /** At most 30 words, which are all that a player needs to make `move`. */
  readonly text: string;
  /** Why it pays, in a sentence or two. */
  readonly reason: string;
  /** The ids of rules without which this one does not pay. A review teaches them as one lesson. */
  readonly paysWith?: readonly string[];
  /**
   * The move that the rule asks for, or null where it has nothing to say. A review simulates cards with rules
   * left out, so it is quick, and legal whichever rules came before it.
   */
  move(view: View, prompt: Asked): Action | null;
}

export interface Card<View = object, Action = unknown, Asked = Prompt> {
  /** At most seven. In any position the first that speaks decides, and one always does. */
  readonly rules: readonly CardRule<View, Action, Asked>[];
  /** Where the best card starves people: the best that does not, and a sentence on what that costs. */
  readonly humane?: { readonly rules: readonly CardRule<View, Action, Asked>[]; readonly cost: string };
}

/** The rule that decides a position, and its move. */
export interface Ruling {
  readonly rule: CardRule;
  readonly action: unknown;
}

export const NO_CARD: Refusal = refuse(
  "These rules have no strategy card. Only the built-in sets of rules have one.",
);

export const HUMANE_TITLE = "The card that feeds everyone";

export function rulingOf(rules: readonly CardRule[], view: object, prompt: Prompt): Ruling | null {
  for (const rule of rules) {
    const action = rule.move(view, prompt);
    if (action !== null) return { rule, action };
  }
  return null;
}

/** Empty for a card of one rule. */
export function howToUse({ rules }: Card): string {
  return rules.length > 1 ? "For each move, follow the first rule that speaks of it." : "";
}

/** The card as it is printed. `withReasons` adds why each rule pays, and its id. */
export function cardText(card: Card, withReasons = false): Passage {
  const listed = (rules: readonly CardRule[], reasons: boolean): Passage =>
    rules.flatMap(({ id, title, text, reason }, index) => [
      line(`${index + 1}. ${title}: ${text}`),
      ...(reasons ? [line(`   ${reason} [${id}]`, "quiet")] : []),
    ]);
  const { rules, humane } = card;
  return [
    ...(howToUse(card) ? [line(howToUse(card), "quiet")] : []),
    ...listed(rules, withReasons),
    ...(humane
      ? [line(""), line(HUMANE_TITLE, "heading"), line(humane.cost), ...listed(humane.rules, false)]
      : []),
  ];
}
