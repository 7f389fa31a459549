import { plainBotOf } from "../engine/bots.ts";
import { type Card, type CardRule, NO_CARD, type Ruling, rulingOf } from "../engine/card.ts";
import type { Choice } from "../engine/coach.ts";
import type { Bot, Edition } from "../engine/edition.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { lookUp } from "../engine/typed-input.ts";
import { capitalised, listed } from "../engine/wording.ts";

export async function cardOf(edition: Edition): Promise<Card | Refusal> {
  return (await edition.loadCard?.()) ?? NO_CARD;
}

/** Plays a card or a part of one. Where none of the rules speaks, the plain bot moves. */
export function cardBot(edition: Edition, rules: readonly CardRule[]): Bot {
  const plainBot = plainBotOf(edition);
  return (view, prompt, random) => {
    const ruling = rulingOf(rules, view, prompt);
    return ruling ? edition.spell(ruling.action) : plainBot(view, prompt, random);
  };
}

export function titleOf({ id, title }: CardRule): string {
  return capitalised(title ?? id);
}

/** What the card asks in a position, and the rule that asks it. */
export function ruleInWords(
  { voice }: Edition,
  { view, prompt }: Omit<Choice, "action">,
  { rule, action }: Ruling,
): string {
  return `The card says to ${voice.describeMove(view, prompt, action)}: "${rule.text}"`;
}

/** By its id, or its number on the card. */
export function findRule({ rules }: Card, typed: string): CardRule | Refusal {
  const numbered = /^\d+$/.test(typed) && rules[Number(typed) - 1];
  if (numbered) return numbered;
  const named = rules.map((rule) => ({ name: rule.id, rule }));
  const ids = rules.map(({ id }) => id);
  const found = lookUp(typed, named, "a rule of the card", `Choose ${listed(ids, "or")}.`);
  return isRefusal(found) ? found : found.rule;
}

/** What puzzles can be asked on: the id of a rule of the card or, without a card, a kind of decision. */
export async function findTopic(edition: Edition, typed: string): Promise<string | Refusal> {
  const card = await edition.loadCard?.();
  if (card) {
    const rule = findRule(card, typed);
    return isRefusal(rule) ? rule : rule.id;
  }
  const { kinds } = edition;
  const named = kinds.map((name) => ({ name }));
  const kind = lookUp(typed, named, "a kind of decision", `Choose ${listed(kinds, "or")}.`);
  return isRefusal(kind) ? kind : kind.name;
}
