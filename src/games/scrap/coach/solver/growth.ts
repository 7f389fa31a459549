// How rich a game can get, and how soon. The solver's grid follows from this.
import { deadlineOf, quotaOn } from "../../calendar.ts";
import { safeIncome } from "./income.ts";
import { at, type Kit, type Model } from "./model.ts";
import { meanOfBest } from "./weather.ts";

/** Rules under which a game can last longer than this are not solved. */
export const LONGEST_GAME = 200;
/** How far luck can carry a game above its mean: this many days' hauls, times the root of the days played. */
const LUCK = 1.5;

export interface Prospects {
  /** A good day's haul, before its fee. It sets the scale of the grid. */
  readonly haul: number;
  /** More than very lucky play owns by the night of this day. */
  readonly richest: number;
}

/** The mean over the weather of a day at the best site within `funds`, after its fee or before. */
function bestDay(model: Model, kit: Kit, funds: number, afterFee: boolean): number {
  const offers = Float64Array.from(model.landings, ({ site }, landing) =>
    site.fee > funds
      ? 0
      : safeIncome(model.haulsAt(landing, kit), model.rules.robots) - (afterFee ? site.fee : 0),
  );
  return meanOfBest(0, offers);
}

/**
 * The prospects on each day from the first, for a player who never spends a day selling, and who buys each
 * useful item on having its price. The list ends with the term, or with a quota that even this player cannot
 * meet, or one day past `LONGEST_GAME`.
 */
export function growthOf(model: Model): Prospects[] {
  const { rules } = model;
  const days: Prospects[] = [];
  let wealth = rules.balance;
  let kit = 0;
  for (let day = 1; day <= LONGEST_GAME + 1; day++) {
    const funds = day > 1 ? at(days, day - 2).richest : wealth;
    for (const item of model.affordable(kit, wealth)) {
      const richer = model.withItem(kit, item);
      if (item.price > wealth || bestDay(model, richer, funds, true) <= bestDay(model, kit, funds, true))
        continue;
      kit = richer;
      wealth -= item.price;
    }
    const haul = Math.max(1, bestDay(model, kit, funds, false));
    wealth += bestDay(model, kit, wealth, true);
    const richest = Math.max(funds, Math.ceil(wealth + LUCK * haul * Math.sqrt(day)));
    days.push({ haul, richest });
    if (day === deadlineOf(rules, day) && (day === rules.days || quotaOn(rules, day) > richest)) break;
  }
  return days;
}
