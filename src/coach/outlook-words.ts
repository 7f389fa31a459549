// Words that hints, reviews and puzzles share: the better move, and how a move or a roll changed the outlook.

import type { Choice, Coach } from "../engine/coach.ts";
import type { Edition } from "../engine/edition.ts";
import type { Player } from "../engine/player.ts";
import type { Scale } from "../engine/voice.ts";

/** A game that is won or lost whole has a chance of winning where the others have an expected score. */
export function isWonOrLost(coach: Coach): boolean {
  return coach.summarise !== undefined;
}

/** "took the expected result from 3.10 stars to 3.45 stars". */
export function shiftInWords(
  coach: Coach,
  { level }: Scale,
  from: number,
  to: number,
  player: Player,
): string {
  const outlook = isWonOrLost(coach) ? `${player.their} chance of winning` : "the expected result";
  return `took ${outlook} from ${level(from)} to ${level(to)}`;
}

/** "about 0.25 stars", or without the "about" for an exact coach. */
export function sizeInWords(coach: Coach, { change }: Scale, size: number): string {
  return (coach.tolerance > 0 ? "about " : "") + change(size);
}

/** What a move gave up of the `best` that could be expected: "cost about 0.25 stars". */
export function lossInWords(coach: Coach, scale: Scale, best: number, cost: number, player: Player): string {
  return isWonOrLost(coach)
    ? shiftInWords(coach, scale, best, best - cost, player)
    : `cost ${sizeInWords(coach, scale, cost)}`;
}

/** A move of the coach's in words that can follow "to", and the whole of it. */
export function adviceInWords(coach: Coach, { voice }: Edition, { view, prompt, action }: Choice): string {
  return coach.describeAdvice?.(view, prompt, action) ?? voice.describeMove(view, prompt, action);
}
