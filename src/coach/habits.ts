// A model of the player, from one game: the part of the card that they keep, with the plain bot for the rest.
import { type CardRule, rulingOf } from "../engine/card.ts";
import type { Coach } from "../engine/coach.ts";
import type { Match } from "../engine/match.ts";
import { eachStep } from "../engine/replay.ts";
import type { Conduct } from "./breaches.ts";
import { cardBot } from "./cards.ts";

/** The model fits a player who, breaches aside, makes this share of its moves. */
const CLOSE_FIT = 0.9;

/** The plain bots of the games with cards draw no luck. */
export const NO_LUCK = (): number => 0;

/**
 * A rule passed over in a way that the coach does not charge for, since best play could make up for it later.
 * A player who goes on by the rest of the card never does.
 */
export interface Omission {
  /** The number of moves before it. */
  readonly index: number;
  readonly rule: CardRule;
}

export interface Habits {
  /** The part of the card that makes most of the player's moves. A rule that they never showed is left out. */
  readonly kept: readonly CardRule[];
  /** The same, with the rules that the game gave no reason to think broken. */
  readonly perhapsKept: readonly CardRule[];
  /** Whether the model plays so like the player that its average can stand for theirs. */
  readonly fits: boolean;
  /** None unless the model fits. */
  readonly omissions: readonly Omission[];
}

function rulesKept(match: Match, rules: readonly CardRule[]): Pick<Habits, "kept" | "perhapsKept"> {
  const { edition } = match;
  const plainBot = cardBot(edition, []);
  // Bit n of a subset stands for rule n.
  const agreements = Array<number>(2 ** rules.length).fill(0);
  for (const { view, prompt, action } of eachStep(match)) {
    if (edition.voice.prepares?.(action)) continue;
    const made = edition.spell(action);
    const asked = rules
      .map((rule) => rule.move(view, prompt))
      .map((move) => (move === null ? null : edition.spell(move)));
    const plain = String(plainBot(view, prompt, NO_LUCK));
    for (const [subset, agreed] of agreements.entries()) {
      const move = asked.find((move, bit) => move !== null && subset & (1 << bit)) ?? plain;
      agreements[subset] = agreed + Number(move === made);
    }
  }
  const most = Math.max(...agreements);
  const rulesIn = (subset: number): CardRule[] => rules.filter((_, bit) => subset & (1 << bit));
  return { kept: rulesIn(agreements.indexOf(most)), perhapsKept: rulesIn(agreements.lastIndexOf(most)) };
}

function playsAsCoach(match: Match, coach: Coach): boolean {
  const { edition } = match;
  for (const { view, prompt, action } of eachStep(match))
    if (edition.spell(coach.best(view, prompt).action) !== edition.spell(action)) return false;
  return true;
}

export function habitsOf(match: Match, coach: Coach, { card, breaches }: Conduct): Habits {
  const { edition } = match;
  const { kept, perhapsKept } = rulesKept(match, card.rules);
  const model = cardBot(edition, kept);
  const breached = new Set(breaches.map(({ index }) => index));
  const omissions: (Omission & { question: string })[] = [];
  /** The questions that got an answer of the player's own, as good as the card's, once for each time. */
  const ownWays: string[] = [];
  let [index, moves] = [-1, 0];
  for (const step of eachStep(match)) {
    const { view, prompt, action } = step;
    if (breached.has(++index) || edition.voice.prepares?.(action)) continue;
    moves++;
    const ruling = rulingOf(card.rules, view, prompt);
    const made = edition.spell(action);
    if (!ruling || made === edition.spell(ruling.action)) continue;
    if (made === String(model(view, prompt, NO_LUCK)))
      omissions.push({ index, rule: ruling.rule, question: prompt.id });
    else ownWays.push(prompt.id);
  }
  const fits = ownWays.length <= (1 - CLOSE_FIT) * moves && !playsAsCoach(match, coach);
  // An answer of their own to the same question may be the very move that makes up for it.
  return {
    kept,
    perhapsKept,
    fits,
    omissions: fits ? omissions.filter(({ question }) => !ownWays.includes(question)) : [],
  };
}
