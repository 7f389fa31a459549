// What a plan does to the verdict, in words that the coach's hints and reasons share.

import type { Player } from "../../../../engine/player.ts";
import { grouped } from "../../../../engine/wording.ts";
import { plagueCanEndFamine } from "../../formulas.ts";
import type { Rules } from "../../rules.ts";
import { acres, stars } from "../../units.ts";
import { limitsFor, starsOpenAt } from "../../verdict.ts";
import type { Forecast } from "../solver/outlook.ts";
import { chanceOfStars, type Plan } from "../solver/plan.ts";

/** A sentence on a toll that rises. */
export function riseOfToll(rules: Rules, before: number, toll: number, player: Player): string {
  const [open, left] = [starsOpenAt(rules, before), starsOpenAt(rules, toll)];
  if (left < open) {
    const opening = plagueCanEndFamine(rules) ? "Unless a plague comes first, the" : "The";
    return `${opening} toll goes to ${grouped(toll)}, which leaves ${player.them} ${stars(left)} at most.`;
  }
  return open > 1
    ? `The toll goes to ${grouped(toll)} of the ${grouped(limitsFor(rules, open).toll)} allowed for ${stars(open)}.`
    : "That leaves fewer hands for the fields.";
}

/** In the last year the chances are exact. This gives them for the verdict on which two plans differ most. */
export function lastChances(forecast: Forecast, best: Plan, other: Plan, otherwise: string): string {
  const chances = [4, 3, 2, 1].map((aim) => ({
    aim,
    ofBest: chanceOfStars(forecast, best, aim),
    ofOther: chanceOfStars(forecast, other, aim),
  }));
  const { aim, ofBest, ofOther } = chances.reduce((a, b) =>
    b.ofBest - b.ofOther > a.ofBest - a.ofOther + 1e-9 ? b : a,
  );
  const { acresEach, toll } = limitsFor(forecast.rules, aim);
  const goal =
    aim > 1
      ? `${stars(aim)} (${acres(acresEach)} a person, toll at most ${grouped(toll)})`
      : "finishing the term";
  return `The chance of ${goal} is ${Math.round(100 * ofBest)}% with best play, and ${Math.round(100 * ofOther)}% ${otherwise}.`;
}
