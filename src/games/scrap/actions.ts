import type { Edition } from "../../engine/edition.ts";
import { HOME, type ScrapRules } from "./rules.ts";
import { atHome, here, type ScrapEvent, type ScrapView } from "./state.ts";

/** A move that has been parsed. Names are spelled as the view has them. */
export type Action =
  | { readonly verb: "start" | "leave" }
  | { readonly verb: "route" | "buy"; readonly name: string }
  | { readonly verb: "send"; readonly robots: number }
  /** Without an amount, the whole cargo. */
  | { readonly verb: "sell"; readonly amount?: number };

export interface ScrapEdition extends Edition<ScrapView, ScrapEvent, Action> {
  readonly parameters: ScrapRules;
  /** The moves as saves spell them. Bots and replays make millions, and these need no parsing. */
  readonly spelledMoves: ReadonlyMap<string, Action>;
}

export const START: Action = { verb: "start" };
export const LEAVE: Action = { verb: "leave" };
export const SELL_ALL: Action = { verb: "sell" };
export const route = (name: string): Action => ({ verb: "route", name });
export const buy = (name: string): Action => ({ verb: "buy", name });
export const send = (robots: number): Action => ({ verb: "send", robots });

/** As saves spell it. */
export function spell(action: Action): string {
  switch (action.verb) {
    case "route":
    case "buy":
      return `${action.verb} ${action.name}`;
    case "send":
      return `send ${action.robots}`;
    case "sell":
      return action.amount === undefined ? "sell" : `sell ${action.amount}`;
    default:
      return action.verb;
  }
}

/** 1, 2 and so on, up to every robot. */
export function partiesOf(robots: number): number[] {
  return Array.from({ length: robots }, (_, index) => index + 1);
}

/** Every move under these rules but the sale of a part, by its spelling. */
export function spelledMoves({ sites, items, robots }: ScrapRules): Map<string, Action> {
  const routes = [HOME, ...sites].map(({ name }) => route(name));
  const purchases = items.map(({ name }) => buy(name));
  const actions = [START, LEAVE, SELL_ALL, ...partiesOf(robots).map(send), ...routes, ...purchases];
  return new Map(actions.map((action) => [spell(action), action]));
}

/** Every move that would be accepted, with `sell` standing for all its amounts. */
export function legalActions(view: ScrapView): Action[] {
  const purchases = view.store
    .filter(({ name, price }) => price <= view.balance && !view.items.includes(name))
    .map(({ name }) => buy(name));
  if (view.phase === "orbiting") {
    const routes = view.locations.map(({ name }) => route(name));
    return [...routes, ...(here(view).fee <= view.balance ? [START] : []), ...purchases];
  }
  if (atHome(view)) return [...(view.cargo > 0 ? [SELL_ALL] : []), LEAVE, ...purchases];
  return [...partiesOf(view.robots).map(send), LEAVE, ...purchases];
}

/** From orbit to the ground. */
export function landingAt(view: ScrapView, name: string): Action[] {
  return name === view.location ? [START] : [route(name), START];
}

/** From orbit, a whole day at Home: land, sell what there is, and leave. */
export function dayAtHome(view: ScrapView): Action[] {
  return [...landingAt(view, HOME.name), ...(view.cargo > 0 ? [SELL_ALL] : []), LEAVE];
}

/** Sells the cargo if there is still time, and sits out the days until the quota is due. */
export function givingUp(view: ScrapView): Action[] {
  const today =
    view.phase === "orbiting"
      ? dayAtHome(view)
      : atHome(view) && view.cargo > 0
        ? [SELL_ALL, LEAVE]
        : [LEAVE];
  if (view.daysLeft === 1) return today;
  const wentHome = view.phase === "orbiting" || atHome(view);
  const tomorrow: ScrapView = {
    ...view,
    ...(wentHome && { location: HOME.name, cargo: 0 }),
    daysLeft: view.daysLeft - 1,
    phase: "orbiting",
  };
  return [...today, ...givingUp(tomorrow)];
}
