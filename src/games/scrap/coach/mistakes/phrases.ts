// What several mistakes say alike.
import type { Player } from "../../../../engine/player.ts";
import { type ScrapView, shortfall } from "../../state.ts";
import { dollars, percent, placeName } from "../../units.ts";
import { scaleOf } from "../../voice.ts";
import { chanceOfGaining } from "../solver/income.ts";
import { at } from "../solver/model.ts";
import type { Planner } from "../solver/planner.ts";
import { partyOf } from "../solver/slips.ts";
import type { Outlook } from "../words/figures.ts";
import type { Comparison } from "./mistake.ts";

/** Chances that differ by less than this are not given as a reason. */
export const CLEARLY_LIKELIER = 0.02;

/** Either alone gains little, and the two together gain about all that is blamed on them. */
export const ITEMS_AND_FEES =
  "Buy items as soon as the balance can spare them, and then pay for the richer sites: each pays well only with the other.";

export const inTheBalance = ({ balance }: ScrapView): string => `${dollars(balance)} in the balance`;
export const aboard = ({ cargo }: ScrapView): string =>
  cargo > 0 ? `${dollars(cargo)} of cargo` : "no cargo";

export function landed({ view }: Comparison, { name }: Player): string {
  return `${name} landed at ${placeName(view.location)} with ${inTheBalance(view)}`;
}

export function left({ view }: Comparison, { name }: Player): string {
  return `${name} left ${placeName(view.location)} with ${aboard(view)}`;
}

/** The worth of `amount` more cargo, in the score, for the player who made this move. */
function worthOfMoney({ planner, view }: Comparison, amount: number): number {
  const position = planner.model.positionOf(view);
  return planner.plan({ ...position, cargo: position.cargo + amount }).value - planner.plan(position).value;
}

/** Why a move costs more in the end than today, or less, in words that can follow the amount. */
interface Causes {
  readonly more?: string | undefined;
  readonly less?: string;
}

/** The last step of a reason: from the dollars that the better move gains today to what the move cost in the end. */
export function reckoning(
  comparison: Comparison,
  gain: number,
  {
    more = "through the fees, items and quotas that turn on it",
    less = "once the risks and the needs of the balance are counted",
  }: Causes = {},
): string {
  const { rules } = comparison.planner.model;
  const { step, change } = scaleOf(rules);
  const inDollars = rules.days !== null;
  const cost = Math.round(comparison.cost / step);
  if (gain <= 0) {
    const today = gain === 0 ? "brings no more today" : `gives up about ${dollars(-gain)} today`;
    return `The better move ${today}, and gains ${inDollars ? `${change(cost - gain)} later` : `${change(cost * step)} in the end`}, ${more}.`;
  }
  const direct = inDollars ? gain : Math.round(worthOfMoney(comparison, gain) / step);
  const today = `That is about ${dollars(gain)} today${inDollars ? "" : `, worth ${change(direct * step)} at this point`}`;
  const rest = change(Math.abs(cost - direct) * step);
  if (cost === direct) return `${today}.`;
  return cost > direct ? `${today}, and ${rest} more ${more}.` : `${today}, less ${rest} ${less}.`;
}

/** For a trip with nobody kept back, while the quota needs the cargo. */
export function quotaAtRisk({ view, action }: Comparison): Causes {
  const atRisk = partyOf(action) === view.robots && view.balance < view.quota;
  return { more: atRisk ? "through the risk of missing the quota" : undefined };
}

/** What hangs on the quota, on the last day to salvage: the gap between just meeting it and just missing it. */
export function quotaAtStake({ planner, view }: Comparison): string {
  const position = planner.model.positionOf(view);
  const leavingWith = (cargo: number): number =>
    at(planner.plan({ ...position, cargo: Math.max(0, cargo), robots: 1 }).choices, 0);
  const needed = view.quota - position.balance;
  return `Meeting it is worth about ${scaleOf(planner.model.rules).change(leavingWith(needed) - leavingWith(needed - 1))}.`;
}

export function lastDayToSalvage(view: ScrapView): string {
  return `This is the last day to salvage, with ${dollars(shortfall(view))} still to find for the quota.`;
}

export function chanceOfQuota(planner: Planner, view: ScrapView, { position }: Outlook): number {
  const needed = view.quota - position.balance - position.cargo;
  return needed <= 0 ? 1 : chanceOfGaining(planner.model, position, needed);
}

/** Null unless this is the last day to salvage, and the quota needs it. */
export function whyNotHome(comparison: Comparison, better: Outlook): string | null {
  const { planner, view } = comparison;
  if (view.daysLeft !== 2 || shortfall(view) <= 0) return null;
  return `${lastDayToSalvage(view)} A day at Home is certain to miss it, and the chance of finding it at ${better.place} is ${percent(chanceOfQuota(planner, view, better))}. ${quotaAtStake(comparison)}`;
}
