// What a move got wrong. The blame, the reason and the rule of thumb are all drawn from this.
import type { Blame } from "../../../engine/coach.ts";
import { type Action, buy, route, SELL_ALL, START } from "../actions.ts";
import { atHome, here, type ScrapView } from "../state.ts";
import { adviceFor, bestRouted, planAt, sendOrLeave, worthOf } from "./solver/advice.ts";
import { at } from "./solver/model.ts";
import { beats, type Planner } from "./solver/planner.ts";

/** Each way of going wrong, and the kind of decision to which it belongs. */
export const KIND_OF = {
  "site-too-cheap": "site",
  "site-too-dear": "site",
  "site-misjudged": "site",
  "sold-too-soon": "selling",
  "sold-too-late": "selling",
  "left-unsold": "selling",
  "item-missed": "store",
  "item-wasted": "store",
  "party-too-small": "party",
  "party-too-large": "party",
  "stopped-too-soon": "stopping",
  "stopped-too-late": "stopping",
} as const;

export interface Slip {
  readonly type: keyof typeof KIND_OF;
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

function typeOfLanding(chosen: ScrapView, best: ScrapView): Slip["type"] {
  if (atHome(best)) return "sold-too-late";
  if (atHome(chosen)) return chosen.cargo > 0 ? "sold-too-soon" : "site-misjudged";
  const saved = here(best).fee - here(chosen).fee;
  return saved === 0 ? "site-misjudged" : saved > 0 ? "site-too-cheap" : "site-too-dear";
}

/** Anything can still be bought after landing, so all that a landing loses is due to the place. */
function ofLanding(planner: Planner, view: ScrapView): Slip {
  const best = bestRouted(planner, view);
  return {
    type: typeOfLanding(view, best),
    view,
    action: START,
    better: best.location === view.location ? START : route(best.location),
    cost: loss(planAt(planner, best).value, planAt(planner, view).value),
  };
}

function typeOfParty(view: ScrapView, party: number, best: number): Slip["type"] {
  if (atHome(view)) return "left-unsold";
  if (party === 0) return "stopped-too-soon";
  if (view.robots === 1) return "stopped-too-late";
  return party < best ? "party-too-small" : "party-too-large";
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
    return [{ type: "left-unsold", view, action, better: SELL_ALL, cost: whole }];
  const { party, value, choices } = plan.purchase ? planner.planWithoutShopping(position) : plan;
  const cost = Math.min(
    whole,
    loss(value, at(choices, sent)),
    loss(at(plan.choices, party), at(plan.choices, sent)),
  );
  const own: Slip = { type: typeOfParty(view, sent, party), view, action, better: sendOrLeave(party), cost };
  if (!plan.purchase || cost === whole) return [own];
  const missed: Slip = {
    type: "item-missed",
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
  const type =
    action.verb === "buy" ? "item-wasted" : action.verb === "sell" ? "left-unsold" : "site-too-dear";
  return [{ type, view, action, better, cost: loss(value, worthOf(planner, view, action)) }];
}

export function blameFor(planner: Planner, view: ScrapView, action: Action): Blame<Action> {
  const slips = slipsOf(planner, view, action);
  const { type, better } = at(slips, 0);
  const blame = { kind: KIND_OF[type], better };
  if (slips.length === 1) return blame;
  const whole = slips.reduce((sum, { cost }) => sum + cost, 0);
  return {
    ...blame,
    shares: Object.fromEntries(slips.map((slip) => [KIND_OF[slip.type], slip.cost / whole])),
  };
}
