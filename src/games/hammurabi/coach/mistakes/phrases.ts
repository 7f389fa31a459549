// Sentences that mistakes of more than one kind share.

import type { Player } from "../../../../engine/player.ts";
import { grouped } from "../../../../engine/wording.ts";
import { foodFor, revolts } from "../../formulas.ts";
import { bushels } from "../../units.ts";
import { gainAnAcre, meanYield } from "../solver/dice.ts";
import { prospectOfPlan, starvedBy } from "../solver/plan.ts";
import { lastChances, riseOfToll } from "../words/stakes.ts";
import type { Comparison } from "./mistake.ts";

/** What comes of the famine that the move leads to. */
export function priceOfFamine(
  { rules, city, made, best }: Comparison,
  starved: number,
  player: Player,
): string {
  if (revolts(rules, city.population, starvedBy(rules, best)))
    return "Either way only a plague can prevent an uprising, and best play has food for those whom it would spare.";
  if (revolts(rules, city.population, starved))
    return `More than ${rules.uprisingPercent}% starving means an uprising.`;
  const { toll } = prospectOfPlan(rules, city, { ...made, fed: foodFor(rules, city.population - starved) });
  return riseOfToll(rules, city.toll, toll, player);
}

export function chancesOfVerdict({ planner, city, made, best }: Comparison, player: Player): string {
  return lastChances(planner.forecasts(city.year), best, made, `with ${player.their} move`);
}

export function lostCrop({ rules, made, best }: Comparison): string {
  const bare = best.planted - made.planted;
  return `An acre yields ${bushels(meanYield(rules))} on average, so planting ${grouped(bare)} fewer gives up about ${bushels(Math.round(bare * gainAnAcre(rules)))} beyond their seed.`;
}
