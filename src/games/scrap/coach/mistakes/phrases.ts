// What several mistakes say alike.
import type { Player } from "../../../../engine/player.ts";
import { type ScrapView, shortfall } from "../../state.ts";
import { dollars, percent, placeName } from "../../units.ts";
import { chanceOfGaining } from "../solver/income.ts";
import type { Planner } from "../solver/planner.ts";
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

export function lastDayToSalvage(view: ScrapView): string {
  return `This is the last day to salvage, with ${dollars(shortfall(view))} still to find for the quota.`;
}

export function chanceOfQuota(planner: Planner, view: ScrapView, { position }: Outlook): number {
  const needed = view.quota - position.balance - position.cargo;
  return needed <= 0 ? 1 : chanceOfGaining(planner.model, position, needed);
}

/** Null unless this is the last day to salvage, and the quota needs it. */
export function whyNotHome(planner: Planner, view: ScrapView, better: Outlook): string | null {
  if (view.daysLeft !== 2 || shortfall(view) <= 0) return null;
  return `${lastDayToSalvage(view)} A day at Home is certain to miss it, and the chance of finding it at ${better.place} is ${percent(chanceOfQuota(planner, view, better))}.`;
}
