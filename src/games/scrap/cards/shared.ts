// What both of Scrap's cards are made of.
import type { CardRule } from "../../../engine/card.ts";
import { type Action, LEAVE, route, SELL_ALL, START, send } from "../actions.ts";
import { HOME } from "../rules.ts";
import { atHome, type ScrapView, type Weather } from "../state.ts";

export type Rule = CardRule<ScrapView, Action>;

/** A site, and the weather in which a rule takes it. */
export type Pick = readonly [site: string, weather: Weather | "non-Stormy" | "any"];

export const atSite = (view: ScrapView): boolean => view.phase === "landed" && !atHome(view);

/** Below 0 on a day that must be spent at Home, so that not even a free site is within it. */
export function spendable({ day, lastDay, daysLeft, balance, quota }: ScrapView): number {
  if (day === lastDay) return -1;
  return daysLeft === 1 ? balance - quota : balance;
}

export function headFor(view: ScrapView, place: string): Action {
  return view.location === place ? START : route(place);
}

/** The move of the rule on quota days. */
export function meetQuota(view: ScrapView): Action | null {
  if (view.phase === "orbiting") return spendable(view) < 0 ? headFor(view, HOME.name) : null;
  if (!atHome(view)) return null;
  return view.cargo > 0 ? SELL_ALL : LEAVE;
}

export function firstAffordable(view: ScrapView, picks: readonly Pick[]): Action | null {
  if (view.phase !== "orbiting") return null;
  const funds = spendable(view);
  for (const [site, wanted] of picks) {
    const place = view.locations.find(({ name }) => name === site);
    if (!place || place.fee > funds) continue;
    if (wanted === "any" || (wanted === "non-Stormy" ? place.weather !== "Stormy" : place.weather === wanted))
      return headFor(view, site);
  }
  return null;
}

/** The cheapest item not yet owned, if its price is at most `most`. Both stores list the cheapest first. */
export function nextItem(view: ScrapView, most: number): Action | null {
  const item = view.store.find(({ name }) => !view.items.includes(name));
  return item && item.price <= most ? { verb: "buy", name: item.name } : null;
}

/** All but one robot. The last goes out only if `mustGo`. */
export function keepOneBack(view: ScrapView, mustGo: boolean): Action | null {
  if (!atSite(view)) return null;
  if (view.robots > 1) return send(view.robots - 1);
  return mustGo ? send(1) : LEAVE;
}
