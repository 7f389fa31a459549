import type { Advice } from "../../../engine/coach.ts";
import { firstWord } from "../../../engine/words.ts";
import { atHome, type ScrapView } from "../state.ts";
import { type Planner, TIE } from "./planner.ts";
import { positionOf } from "./position.ts";

/** The view with the best route picked. It takes no notice of the present route, so the advice never dithers. */
export function bestRouted(planner: Planner, view: ScrapView): ScrapView {
  if (view.phase === "landed") return view;
  const valueAt = (routed: ScrapView): number => planner.plan(positionOf(routed)).value;
  return view.locations
    .filter(({ fee }) => fee <= view.balance)
    .map(({ name }) => ({ ...view, location: name }))
    .reduce((best, routed) => (valueAt(routed) > valueAt(best) + TIE ? routed : best));
}

export function adviceFor(planner: Planner, view: ScrapView): Advice<string> {
  const routed = bestRouted(planner, view);
  const { purchase, party, value } = planner.plan(positionOf(routed));
  const landed = view.phase === "landed";
  // At Home the shopping waits for the sale.
  if (purchase && (!atHome(routed) || (landed && view.cargo === 0)))
    return { action: `buy ${purchase.name}`, value };
  if (!landed)
    return { action: routed.location === view.location ? "start" : `route ${routed.location}`, value };
  if (atHome(view) && view.cargo > 0) return { action: "sell", value };
  return { action: party > 0 ? `send ${party}` : "leave", value };
}

export function worthOf(planner: Planner, view: ScrapView, move: string): number {
  const [verb, rest] = firstWord(move);
  // A route can be changed, and the rest of a cargo can still be sold.
  if (verb === "route" || verb === "sell") return adviceFor(planner, view).value;
  if (verb === "buy") {
    const price = view.store.find(({ name }) => name === rest)?.price ?? 0;
    return adviceFor(planner, { ...view, items: [...view.items, rest], balance: view.balance - price }).value;
  }
  const { value, choices } = planner.plan(positionOf(view));
  if (verb === "start") return value;
  // Rounding in the table must not make leaving early, or unsold, look better than the best move.
  return Math.min(value, choices[verb === "send" ? Number(rest) : 0] ?? value);
}
