// The result of a game in words: its three parts, and how the coach fared on the same seed.

import type { Coach, Summary } from "../engine/coach.ts";
import type { Outcome } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import type { Player } from "../engine/player.ts";
import type { Scale } from "../engine/voice.ts";
import { capitalised } from "../engine/wording.ts";
import { signedChange } from "./cost-words.ts";
import type { WeighedGame } from "./findings.ts";
import { isWonOrLost } from "./outlook-words.ts";

export function rounded(value: number, { step }: Scale): number {
  return Math.round(value / step) * step;
}

/** Rounded so that they still add up. */
export function roundedParts({ match, parts }: WeighedGame): Record<"expected" | "skill" | "luck", number> {
  const { scale } = match.edition.voice;
  const [expected, skill] = [rounded(parts.expected, scale), rounded(parts.skill, scale)];
  return { expected, skill, luck: rounded(parts.score - expected - skill, scale) };
}

export function luckInWords(scale: Scale, luck: number): string {
  return `${luck < 0 ? "took" : "gave"} ${scale.change(Math.abs(luck))}`;
}

function labelled(player: Player, figures: readonly [string, string, string, string]): Summary["figures"] {
  const labels = ["Best play", `${capitalised(player.possessive)} choices`, "Luck", "Result"];
  return labels.map((label, index) => [label, figures[index] ?? ""]);
}

/** The figures that are known before any move is weighed. Null for a game that has figures of its own. */
export function firstFigures(match: Match, coach: Coach, player: Player): Summary["figures"] | null {
  const { edition, seed, outcome } = match;
  const { view, prompt } = edition.start(seed);
  if (!outcome || !prompt || isWonOrLost(coach)) return null;
  const { scale } = edition.voice;
  const expected = rounded(coach.best(view, prompt).value, scale);
  return labelled(player, [scale.level(expected), "…", "…", scale.level(outcome.score)]);
}

export function summaryOf(game: WeighedGame, player: Player): Summary {
  const { match, outcome, coach, moves } = game;
  const own = coach.summarise?.(match.view, moves.filter(({ cost }) => cost > 0).length, player);
  if (own) return own;
  const { scale } = match.edition.voice;
  const { expected, skill, luck } = roundedParts(game);
  const prospect = scale.prospect((coach.tolerance > 0 ? "about " : "") + scale.level(expected));
  return {
    headline: `Best play ${prospect}; ${player.possessive} choices cost ${scale.change(Math.abs(skill))}; luck ${luckInWords(scale, luck)}; result: ${scale.result(outcome)}.`,
    figures: labelled(player, [
      scale.level(expected),
      signedChange(scale, skill),
      signedChange(scale, luck),
      scale.level(outcome.score),
    ]),
  };
}

/** Where the results are not in the order of the choices, it says why. */
export function coachsGameInWords(game: WeighedGame, coachs: Outcome, player: Player): string {
  const { match, outcome, coach, parts } = game;
  const { scale } = match.edition.voice;
  const result = `On the same seed, the coach's result was: ${scale.result(coachs)}.`;
  const lead = coachs.score - outcome.score;
  if (-parts.skill <= coach.tolerance)
    return lead === 0
      ? result
      : `${result} Its moves were no ${lead > 0 ? "better" : "worse"} than ${player.theirs}, only ${lead > 0 ? "luckier" : "less lucky"}.`;
  if (lead > 0) return result;
  if (isWonOrLost(coach))
    return `${result} Its moves win more often, but on this seed they did ${lead < 0 ? "worse" : "no better"} by luck.`;
  const { expected, luck } = roundedParts(game);
  // The coach's choices cost nothing, so all that parts its result from the average is luck.
  return `${result} It chose better, but other moves meet other luck. In its game luck ${luckInWords(scale, rounded(coachs.score - expected, scale))}, and in ${player.theirs} it ${luckInWords(scale, luck)}.`;
}
