// The game that ends the lesson on a rule. It is kept nowhere, and has neither hints nor suggestions.
import { playOut } from "../engine/bots.ts";
import { type Card, type CardRule, rulingOf } from "../engine/card.ts";
import type { Coach } from "../engine/coach.ts";
import type { Edition } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { stepsOf } from "../engine/replay.ts";
import { nthSeed } from "../engine/seeds.ts";
import { count } from "../engine/wording.ts";
import { conductOf, ignoresRule } from "./breaches.ts";
import { cardBot } from "./cards.ts";
import { positionAt } from "./puzzle-position.ts";
import { costOfChoice } from "./weigh.ts";

/** How many positions a lesson asks before its game. */
export const POSITIONS_A_LESSON = 3;

/** A game of up to so many moves is played whole. Of a longer one, a stretch of some days is played. */
const MOST_MOVES = 80;
const MOMENTS_IN_A_STRETCH = 8;
const SEEDS_TRIED = 30;

export interface ShortGame {
  readonly match: Match;
  /** The number of moves that the card has made already. */
  readonly from: number;
  /** What the player is told first. */
  readonly task: string;
  isOver(): boolean;
}

/** A game in which the rule comes up. A stretch begins at a turn that the rule decides. */
export function shortGameOn(rule: CardRule, card: Card, edition: Edition, seed: string): ShortGame {
  const { moment } = edition.voice;
  const bot = cardBot(edition, card.rules);
  for (let tried = 0; ; tried++) {
    const whole = playOut(edition, nthSeed(seed, tried), bot);
    const steps = stepsOf(whole);
    const decided = steps.find(({ view, prompt }) => rulingOf(card.rules, view, prompt)?.rule.id === rule.id);
    if (!decided && tried < SEEDS_TRIED) continue;
    const isLong = steps.length > MOST_MOVES;
    const from = isLong && decided ? steps.findIndex(({ view }) => moment(view) === moment(decided.view)) : 0;
    const match = positionAt(whole, from);
    const moments = new Set<string>();
    const begun = from > 0 ? ` The card has played up to ${moment(match.view)}.` : "";
    return {
      match,
      from,
      task: isLong ? `Play a stretch of a game.${begun}` : "Play a whole game.",
      isOver: () =>
        match.outcome !== null || (isLong && moments.add(moment(match.view)).size > MOMENTS_IN_A_STRETCH),
    };
  }
}

/** How the moves from `from` on kept to a rule. */
export function tellShortGame(match: Match, from: number, id: string, card: Card, coach: Coach): string[] {
  const { edition } = match;
  const { moment, describeMove, prepares } = edition.voice;
  const steps = stepsOf(match);
  const costs = steps.map((step, index) => (index < from ? 0 : costOfChoice(coach, step)));
  const { breaches, passed } = conductOf(match, coach, card, costs);
  let kept = 0;
  const lapses = steps.flatMap((step, index) => {
    const { view, prompt, action } = step;
    const ruling = rulingOf(card.rules, view, prompt);
    const breach = breaches.find((one) => one.index === index);
    if (index < from || prepares?.(action) || !ruling || (breach ?? ruling).rule.id !== id) return [];
    if (!breach && !ignoresRule(edition, card, step)) {
      kept += Number(passed.some((one) => one.index === index));
      return [];
    }
    const asked = breach?.asked.words ?? describeMove(view, prompt, ruling.action);
    return `${moment(view)}: you chose to ${describeMove(view, prompt, action)}. The rule says to ${asked}.`;
  });
  const times = kept + lapses.length;
  if (times === 0) return ["The rule did not come up this time."];
  return [
    `The rule decided ${count(times, "move")}, and you kept it in ${kept}.`,
    ...lapses.slice(0, POSITIONS_A_LESSON),
  ];
}
