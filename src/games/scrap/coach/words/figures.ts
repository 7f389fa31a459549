// The figures that the coach's sentences share, and how they are written.
import { listed } from "../../../../engine/wording.ts";
import { wipeOutChance } from "../../odds.ts";
import type { Item } from "../../rules.ts";
import { here, type ScrapView } from "../../state.ts";
import { dollars, percent, placeName } from "../../units.ts";
import { meanGain } from "../solver/income.ts";
import type { Position } from "../solver/model.ts";
import type { Planner } from "../solver/planner.ts";

/** An estimate, without digits that it cannot vouch for. Sums in a sentence are made from these. */
export function roughly(amount: number): number {
  const step = Math.abs(amount) < 100 ? 1 : Math.abs(amount) < 500 ? 5 : 10;
  return Math.round(amount / step) * step;
}

export function about(amount: number): string {
  return `about ${dollars(roughly(amount))}`;
}

/** A day at the place where a view is routed or has landed, as the coach would spend it. */
export interface Outlook {
  /** Such as "the Vault". */
  readonly place: string;
  readonly fee: number;
  /** What the coach would buy before sending anyone. */
  readonly shopping: readonly Item[];
  /** After the fee and the shopping. */
  readonly position: Position;
  /** What the day adds to the cargo on average, with that shopping. */
  readonly haul: number;
}

export function outlookAt(planner: Planner, view: ScrapView): Outlook {
  const { model } = planner;
  const { shopping, after: position } = planner.shop(model.positionOf(view));
  return {
    place: placeName(view.location),
    fee: here(view).fee,
    shopping,
    position,
    haul: meanGain(model, position),
  };
}

/** The haul as it is told, less the fee. */
export function netOf({ haul, fee }: Outlook): number {
  return roughly(haul) - fee;
}

export function itemList(items: readonly Item[]): string {
  return items.length > 3
    ? `the coach's ${items.length} items`
    : `the ${listed(
        items.map(({ name }) => name),
        "and",
      )}`;
}

/** "about $900 for its $480 fee (with the Magnet bought first)". */
export function offerOf({ haul, fee, shopping }: Outlook): string {
  const price = fee > 0 ? ` for its ${dollars(fee)} fee` : "";
  return `${about(haul)}${price}${shopping.length > 0 ? ` (with ${itemList(shopping)} bought first)` : ""}`;
}

/** Two days side by side, as "the Vault should bring ..., and the Foundry ...". Shopping that both share is named once. */
export function sideBySide(better: Outlook, other: Outlook): string {
  const shared = better.position.kit === other.position.kit && better.shopping.length > 0;
  const offer = (outlook: Outlook): string => offerOf(shared ? { ...outlook, shopping: [] } : outlook);
  const lead = shared ? `with ${itemList(better.shopping)} bought first, ` : "";
  return `${lead}${better.place} should bring ${offer(better)}, and ${other.place} ${offer(other)}`;
}

/** What an item adds to the rest of today's haul. */
export function gainFrom({ model }: Planner, view: ScrapView, item: Item): number {
  const position = model.positionOf(view);
  return meanGain(model, model.buying(position, item)) - meanGain(model, position);
}

/** The days that are left, today included: to the end of the term, or as long as best play lasts on average. */
export function daysToCome({ day, lastDay }: ScrapView, value: number): number {
  return (lastDay ?? Math.round(value)) - day + 1;
}

export function oneLoad(view: ScrapView): string {
  const { minScrap, maxScrap } = here(view);
  return about((minScrap + maxScrap) / 2);
}

/** What sending every working robot risks. */
export function risk(view: ScrapView): string {
  const chance = wipeOutChance(here(view).survival, view.robots);
  return `the ${chance < 0.01 ? "slight" : percent(chance)} chance of losing the ${dollars(view.cargo)} cargo`;
}
