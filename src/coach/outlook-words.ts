// How a move or a roll of the dice changed the outlook, in words that reviews and puzzles share.
import type { Coach } from "../engine/coach.ts";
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
