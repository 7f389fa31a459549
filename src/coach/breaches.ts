// Holds a finished game against the card. Moves are judged by turns, because one move seldom stands alone: buying
// nothing may be the first half of a sale, and an item can be bought before landing or after.
import { botsLuck } from "../engine/bots.ts";
import { type Card, type CardRule, type Ruling, rulingOf } from "../engine/card.ts";
import type { Choice, Coach } from "../engine/coach.ts";
import type { Bot, Edition } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal } from "../engine/refusal.ts";
import { eachStep, rewind, type Step, takeStep } from "../engine/replay.ts";
import { cardBot } from "./cards.ts";
import { costOfChoice, totalCost } from "./weigh.ts";

/** Stops a bot that goes round in circles. */
const LONGEST_TURN = 40;
/** A move that trails the card's by less than this part of the coach's tolerance is as good as the card's. */
const NEGLIGIBLE = 1 / 20;

/** A move that left the card, and did worse for it. */
export interface Breach extends Choice {
  /** The number of moves before it. */
  readonly index: number;
  readonly rule: CardRule;
  /** What the rule asked for, in words that can follow "to", and as saves spell it. */
  readonly asked: { readonly words: string; readonly move: string };
  /** What the move gave up against best play. */
  readonly cost: number;
  /** The part of that which the card would have saved. */
  readonly loss: number;
  /** What the move and the rest of its turn gave up against best play. */
  readonly turnCost: number;
}

/** How a game kept to the card. */
export interface Conduct {
  readonly card: Card;
  /** In the order of play. */
  readonly breaches: readonly Breach[];
  /** The moves that were a rule's own, or the same but for an amount that did as well. */
  readonly passed: readonly { readonly index: number; readonly rule: CardRule }[];
}

type Costed = Choice & { readonly index: number; readonly cost: number };

/** A turn ends when chance has its say. */
function endsTurn({ voice }: Edition, { events }: Step): boolean {
  return events.some(({ type }) => voice.chanceEvents.includes(type));
}

/** The moves with which a bot would finish the turn, from a game's first `at` moves. */
export function turnOf(bot: Bot, match: Match, at: number): Step[] {
  const trial = rewind(match, at);
  const random = botsLuck(match.seed);
  const steps: Step[] = [];
  for (let prompt = trial.prompt; prompt && steps.length < LONGEST_TURN; prompt = trial.prompt) {
    const action = trial.read(bot(trial.view, prompt, random));
    const step = isRefusal(action) ? action : takeStep(trial, action);
    if (isRefusal(step)) break;
    steps.push(step);
    if (endsTurn(match.edition, step)) break;
  }
  return steps;
}

export function costOfTurn(coach: Coach, steps: readonly Choice[]): number {
  return steps.reduce((sum, step) => sum + costOfChoice(coach, step), 0);
}

/** A game's turns, without the moves that only prepare another. */
function* turnsOf(match: Match, costs: readonly number[]): Generator<Costed[]> {
  let turn: Costed[] = [];
  let index = 0;
  for (const step of eachStep(match)) {
    if (!match.edition.voice.prepares?.(step.action)) turn.push({ ...step, index, cost: costs[index] ?? 0 });
    index++;
    if (!endsTurn(match.edition, step)) continue;
    yield turn;
    turn = [];
  }
  yield turn;
}

function changes({ view, after }: Step): boolean {
  return JSON.stringify(view) !== JSON.stringify(after);
}

/** `rest` is a move that is not the card's, and the others of its turn. Null if the card does no better. */
function breachIn(match: Match, coach: Coach, card: Card, rest: readonly Costed[]): Breach | null {
  const { edition } = match;
  const [made, ...later] = rest;
  const least = NEGLIGIBLE * coach.tolerance;
  if (!made || made.cost <= least) return null;
  const cardsTurn = turnOf(cardBot(edition, card.rules), match, made.index);
  const turnCost = totalCost(rest);
  const loss = Math.min(made.cost, turnCost - costOfTurn(coach, cardsTurn));
  if (loss <= least + 1e-9) return null;
  // A move of the card's that is only put off until later in the turn is not the one that was missed.
  const same = (a: Choice, b: Choice): boolean =>
    a.prompt.id === b.prompt.id && edition.spell(a.action) === edition.spell(b.action);
  const missed = cardsTurn.find((step) => !later.some((own) => same(own, step)));
  const [first] = cardsTurn;
  const step = missed && !same(missed, made) && missed.prompt.id === made.prompt.id ? missed : first;
  if (!step) return null;
  const { view, prompt, action } = step;
  const { rule } = rulingOf(card.rules, view, prompt) as Ruling;
  // A move that changes nothing, such as buying no land, may be only the way to the one that the rule is about.
  const next = cardsTurn[cardsTurn.indexOf(step) + 1];
  const leadsOn =
    next && !changes(step) && changes(next) && rulingOf(card.rules, next.view, next.prompt)?.rule === rule;
  const words = (leadsOn ? [step, next] : [step])
    .map((told) => edition.voice.describeMove(told.view, told.prompt, told.action))
    .join(", and ");
  const asked = { words, move: edition.spell(action) };
  return { ...made, rule, asked, loss, turnCost };
}

/** `costs` has what each move gave up against best play. */
export function conductOf(match: Match, coach: Coach, card: Card, costs: readonly number[]): Conduct {
  const { edition } = match;
  const breaches: Breach[] = [];
  const passed: Conduct["passed"][number][] = [];
  const sortOf = (action: unknown): string => edition.spell(action).replace(/\d+/g, "");
  for (const turn of turnsOf(match, costs)) {
    for (const [place, choice] of turn.entries()) {
      const ruling = rulingOf(card.rules, choice.view, choice.prompt);
      if (!ruling) continue;
      const followed = edition.spell(ruling.action) === edition.spell(choice.action);
      const breach = followed ? null : breachIn(match, coach, card, turn.slice(place));
      if (breach) breaches.push(breach);
      else if (sortOf(ruling.action) === sortOf(choice.action))
        passed.push({ index: choice.index, rule: ruling.rule });
    }
  }
  return { card, breaches, passed };
}

/** Whether a move is what the card would make if it lacked the rule that decides here. */
export function ignoresRule(edition: Edition, { rules }: Card, { view, prompt, action }: Choice): boolean {
  const ruling = rulingOf(rules, view, prompt);
  const made = edition.spell(action);
  if (!ruling || edition.spell(ruling.action) === made) return false;
  const others = rules.filter((rule) => rule !== ruling.rule);
  return String(cardBot(edition, others)(view, prompt, botsLuck(""))) === made;
}

/** A rule that was broken, with its breaches. */
export interface BrokenRule {
  readonly rule: CardRule;
  /** The costliest first. */
  readonly breaches: readonly Breach[];
  readonly cost: number;
}

/** The costliest first. */
export function brokenRules({ card, breaches }: Conduct): BrokenRule[] {
  return card.rules
    .map((rule) => {
      const own = breaches.filter((breach) => breach.rule.id === rule.id).sort((a, b) => b.cost - a.cost);
      return { rule, breaches: own, cost: totalCost(own) };
    })
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost);
}
