// What keeping a rule would add to a player's games. The coach's costs cannot say: they assume best play
// afterwards, and the player will go on playing as before. So the model of habits.ts plays the same seeds with the
// rule and without it.

import type { CardRule } from "../engine/card.ts";
import type { Coach } from "../engine/coach.ts";
import type { Bot } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { eachStep } from "../engine/replay.ts";
import { type Conduct, costOfTurn, turnOf } from "./breaches.ts";
import { cardBot } from "./cards.ts";
import { type Habits, NO_LUCK } from "./habits.ts";
import { leadOf, playAlike } from "./partial-cards.ts";

/** The coach's figure for a slip is trusted down to this part of its tolerance, which is for a whole game. */
const LEAST_SLIP = 1 / 5;

/** How often the player breaks the rules that set two bots apart, as a share of the moves in which the two differ. */
function shareBroken(match: Match, { breaches, fits }: Conduct & Habits, before: Bot, after: Bot): number {
  const { edition } = match;
  const breached = new Set(breaches.map(({ index }) => index));
  let [index, chances, broken] = [-1, 0, 0];
  for (const { view, prompt, action } of eachStep(match)) {
    index++;
    const right = String(after(view, prompt, NO_LUCK));
    if (edition.voice.prepares?.(action) || right === String(before(view, prompt, NO_LUCK))) continue;
    chances++;
    broken += Number(fits ? right !== edition.spell(action) : breached.has(index));
  }
  // In a player who has ways of their own, one lapse in one chance is no sign that they always lapse.
  return fits ? broken / Math.max(1, chances) : broken / (chances + 1);
}

/**
 * What keeping some rules should add to an average game of this player. Unless the model fits them, it is no more
 * than the card would have saved in this game. A gain under `least` may be given as less.
 */
export function gainFrom(
  match: Match,
  coach: Coach,
  conduct: Conduct & Habits,
  lesson: readonly CardRule[],
  least: number,
): number {
  const { edition } = match;
  const { card, kept, perhapsKept, fits } = conduct;
  const breaches = conduct.breaches.filter(({ rule }) => lesson.includes(rule));
  const without = (rules: readonly CardRule[]): CardRule[] => rules.filter((rule) => !lesson.includes(rule));
  const mended = (rules: readonly CardRule[]): CardRule[] =>
    card.rules.filter((rule) => rules.includes(rule) || lesson.includes(rule));
  const [before, after] = [cardBot(edition, without(kept)), cardBot(edition, mended(kept))];
  // The model cannot stand for a slip that is worse than its own move. There the coach's figure is all there is.
  let [modelled, slips] = [0, 0];
  for (const { view, prompt, action, index, loss, turnCost } of breaches) {
    const asModelled = String(before(view, prompt, NO_LUCK)) === edition.spell(action);
    const beyond = asModelled ? 0 : turnCost - costOfTurn(coach, turnOf(before, match, index));
    const slip = Math.max(0, Math.min(loss, beyond));
    slips += slip;
    modelled += loss - slip;
  }
  if (slips <= LEAST_SLIP * coach.tolerance) slips = 0;
  const share = fits || modelled > 0 ? shareBroken(match, conduct, before, after) : 0;
  if (share === 0) return slips;
  const gainWith = (rules: readonly CardRule[]): number =>
    share * leadOf(edition, mended(rules), without(rules), (least - slips) / share);
  let gain = Math.min(gainWith(kept), fits ? Infinity : modelled);
  // One game does not show every rule, and the promise must hold whether the player keeps those or not.
  if (gain > 0 && !playAlike(edition, without(kept), without(perhapsKept)))
    gain = Math.min(gain, gainWith(perhapsKept));
  return slips + gain;
}
