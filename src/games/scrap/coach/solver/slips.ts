// What a move cost, and through which kind of decision. ../mistakes puts it into words.
import type { Blame } from "../../../../engine/coach.ts";
import { type Action, buy, route, SELL_ALL, START } from "../../actions.ts";
import { atHome, here, type ScrapView } from "../../state.ts";
import { adviceFor, bestRouted, planAt, sendOrLeave, worthOf } from "./advice.ts";
import { at } from "./model.ts";
import { beats, type Planner } from "./planner.ts";

export type Kind = "site" | "selling" | "store" | "party" | "stopping";

export interface Slip {
  readonly kind: Kind;
  /** The position. For a choice of place, it is routed to the place that was chosen. */
  readonly view: ScrapView;
  readonly action: Action;
  readonly better: Action;
  /** 0 when the move was as good as any. */
  readonly cost: number;
}

export function partyOf(action: Action): number {
  return action.verb === "send" ? action.robots : 0;
}

function loss(best: number, made: number): number {
  return beats(best, made) ? best - made : 0;
}

/** Anything can still be bought after landing, so all that a landing loses is due to the place. */
function ofLanding(planner: Planner, view: ScrapView): Slip {
  const best = bestRouted(planner, view);
  return {
    kind: atHome(best) || (atHome(view) && view.cargo > 0) ? "selling" : "site",
    view,
    action: START,
    better: best.location === view.location ? START : route(best.location),
    cost: loss(planAt(planner, best).value, planAt(planner, view).value),
  };
}

/**
 * Sending or leaving can be wrong twice over: in itself, and in coming before a purchase. In itself it is judged
 * as if nothing were bought today, or a small party would look good only for putting the purchase off the least.
 */
function ofSendingOrLeaving(planner: Planner, view: ScrapView, action: Action): Slip[] {
  const position = planner.model.positionOf(view);
  const plan = planner.plan(position);
  const sent = partyOf(action);
  const whole = loss(plan.value, at(plan.choices, sent));
  if (atHome(view) && view.cargo > 0)
    return [{ kind: "selling", view, action, better: SELL_ALL, cost: whole }];
  const { party, value, choices } = plan.purchase ? planner.planWithoutShopping(position) : plan;
  const cost = Math.min(
    whole,
    loss(value, at(choices, sent)),
    loss(at(plan.choices, party), at(plan.choices, sent)),
  );
  const kind = atHome(view) ? "selling" : sent === 0 || view.robots === 1 ? "stopping" : "party";
  const own: Slip = { kind, view, action, better: sendOrLeave(party), cost };
  if (!plan.purchase || cost === whole) return [own];
  const missed: Slip = {
    kind: "store",
    view,
    action,
    better: buy(plan.purchase.name),
    cost: whole - cost,
  };
  return cost === 0 ? [missed] : [own, missed].sort((a, b) => b.cost - a.cost);
}

/** At least one, the costliest first. A route costs nothing yet, and is judged as the landing that it leads to. */
export function slipsOf(planner: Planner, view: ScrapView, action: Action): Slip[] {
  if (action.verb === "send" || action.verb === "leave") return ofSendingOrLeaving(planner, view, action);
  if (action.verb === "start") return [ofLanding(planner, view)];
  if (action.verb === "route") {
    const routed = { ...view, location: action.name };
    if (here(routed).fee <= view.balance) return [ofLanding(planner, routed)];
  }
  const { action: better, value } = adviceFor(planner, view);
  const kind = action.verb === "buy" ? "store" : action.verb === "sell" ? "selling" : "site";
  return [{ kind, view, action, better, cost: loss(value, worthOf(planner, view, action)) }];
}

export function blameFor(planner: Planner, view: ScrapView, action: Action): Blame<Action> {
  const slips = slipsOf(planner, view, action);
  const { kind, better } = at(slips, 0);
  const blame = { kind, better };
  if (slips.length === 1) return blame;
  const whole = slips.reduce((sum, { cost }) => sum + cost, 0);
  return {
    ...blame,
    shares: Object.fromEntries(slips.map((slip) => [slip.kind, slip.cost / whole])),
  };
}
