// From the planner's positions to the game's moves.
import type { Advice } from "../../../../engine/coach.ts";
import { type Action, buy, givingUp, LEAVE, route, SELL_ALL, START, send } from "../../actions.ts";
import { atHome, type ScrapView } from "../../state.ts";
import { isHopeless } from "../../warnings.ts";
import { at } from "./model.ts";
import { beats, type DayPlan, type Planner } from "./planner.ts";

/** The plan for the place where the ship has landed, or for its route. */
export function planAt(planner: Planner, view: ScrapView): DayPlan {
  return planner.plan(planner.model.positionOf(view));
}

/** The view routed to each place whose fee can be paid, Home first. */
export function routings(view: ScrapView): ScrapView[] {
  return view.locations
    .filter(({ fee }) => fee <= view.balance)
    .map(({ name }) => ({ ...view, location: name }));
}

/** The view with the best route picked. It takes no notice of the present route, so the advice never dithers. */
export function bestRouted(planner: Planner, view: ScrapView): ScrapView {
  if (view.phase === "landed") return view;
  const worth = (routed: ScrapView): number => planAt(planner, routed).value;
  return routings(view).reduce((best, routed) => (beats(worth(routed), worth(best)) ? routed : best));
}

/** A party of 0 leaves. */
export function sendOrLeave(party: number): Action {
  return party > 0 ? send(party) : LEAVE;
}

/** Shopping waits for the landing at a site. Nothing is lost by that, and each choice stands alone. */
export function adviceFor(planner: Planner, view: ScrapView): Advice<Action> {
  const routed = bestRouted(planner, view);
  const { purchase, party, value } = planAt(planner, routed);
  if (isHopeless(view)) return { action: at(givingUp(view), 0), value };
  if (view.phase === "orbiting")
    return { action: routed.location === view.location ? START : route(routed.location), value };
  if (atHome(view) && view.cargo > 0) return { action: SELL_ALL, value };
  return { action: purchase ? buy(purchase.name) : sendOrLeave(party), value };
}

export function afterBuying(planner: Planner, view: ScrapView, name: string): ScrapView {
  return {
    ...view,
    items: [...view.items, name],
    balance: view.balance - planner.model.itemNamed(name).price,
  };
}

/** Leaving early, or unsold, can come out a hair above the best move, since the table is rounded. */
export function worthOf(planner: Planner, view: ScrapView, action: Action): number {
  switch (action.verb) {
    // A route can be changed, and the rest of a cargo can still be sold.
    case "route":
    case "sell":
      return adviceFor(planner, view).value;
    case "buy":
      return adviceFor(planner, afterBuying(planner, view, action.name)).value;
    case "start":
      return planAt(planner, view).value;
    case "leave":
      return at(planAt(planner, view).choices, 0);
    case "send":
      return at(planAt(planner, view).choices, action.robots);
  }
}
