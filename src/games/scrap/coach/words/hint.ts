// Why the coach's move is a good one: one sentence for a hint.
import type { Advice } from "../../../../engine/coach.ts";
import { type Player, YOU } from "../../../../engine/player.ts";
import type { Action } from "../../actions.ts";
import { HOME, type Item } from "../../rules.ts";
import { atHome, here, type ScrapView, shortfall } from "../../state.ts";
import { days, dollars, effectOf, placeName } from "../../units.ts";
import { describeMove } from "../../voice.ts";
import { isHopeless } from "../../warnings.ts";
import { bestRouted, routings } from "../solver/advice.ts";
import type { Planner } from "../solver/planner.ts";
import { about, daysToCome, gainFrom, offerOf, oneLoad, outlookAt, risk } from "./figures.ts";

/** A position worth less than this many days beyond its deadline all but never meets the quota. */
const FAINT_HOPE = 0.04;

function whyLost(view: ScrapView): string {
  const quota = `${dollars(view.quota)} quota`;
  if (!isHopeless(view))
    return `The ${quota} is all but out of reach, with ${dollars(shortfall(view))} still to find, so this only gets you as close as you can.`;
  return shortfall(view) > 0
    ? `${view.cargo > 0 ? "Balance and cargo together are" : "The balance is"} ${dollars(shortfall(view))} short of ${view.daysLeft === 1 ? "tonight" : "tomorrow"}'s ${quota}, and no day is left both to salvage and to sell, so all that remains is to end the game.`
    : `The balance is short of tonight's ${quota} and scrap sells only at Home, so all that remains is to end the game.`;
}

/** When the balance is about to become the score. */
export function whyLastHours(view: ScrapView, { they, their }: Player): string {
  const cause = view.day === view.lastDay ? "The" : `With the ${dollars(view.quota)} quota out of reach the`;
  const end = `${cause} game ends ${view.daysLeft === 1 ? "tonight" : "tomorrow night"}`;
  const canSell = view.cargo > 0 && (view.phase === "orbiting" || atHome(view));
  return canSell
    ? `${end}, and the ${dollars(view.cargo)} cargo counts in the score only once it is sold at Home.`
    : `${end}, and nothing more can be sold, so the ${dollars(view.balance)} balance is ${their} score unless ${they} spend it.`;
}

export function inLastHours(view: ScrapView): boolean {
  return view.lastDay !== undefined && (view.day === view.lastDay || isHopeless(view));
}

function whyHome(view: ScrapView): string {
  if (view.cargo === 0) return "No site that you can afford is worth its fee today, and Home is free.";
  const cargo = `${dollars(view.cargo)} cargo`;
  if (view.daysLeft === 1 && view.balance < view.quota && shortfall(view) <= 0)
    return `The ${dollars(view.quota)} quota is due tonight, and the balance meets it only once the ${cargo} is sold.`;
  const needs = view.items.length < view.store.length ? "items, fees and quotas" : "fees and quotas";
  return `Only the balance pays for ${needs}, and no site offers enough today to put off selling the ${cargo}.`;
}

function whySite(planner: Planner, view: ScrapView): string {
  const chosen = outlookAt(planner, view);
  const richest = routings(view)
    .slice(1)
    .map((routed) => outlookAt(planner, routed))
    .reduce((best, other) => (other.haul - other.fee > best.haul - best.fee ? other : best), chosen);
  const offer = `${chosen.place} should bring ${offerOf(chosen)}`;
  const today = `today's ${here(view).weather.toLowerCase()} weather`;
  if (view.daysLeft === 2 && shortfall(view) > 0)
    return `This is the last day to salvage the ${dollars(shortfall(view))} that the quota still needs, and in ${today} ${offer}.`;
  if (view.daysLeft === 1 && view.balance - richest.fee < view.quota)
    return `Paying for ${richest.place} would leave the balance short of tonight's quota, and ${offer}.`;
  if (view.daysLeft === 1) return `The balance already covers tonight's quota, and in ${today} ${offer}.`;
  if (richest === chosen) {
    const everywhere = view.locations.every((place) => place.fee <= view.balance);
    return `In ${today} ${offer}, the best return of any site${everywhere ? "" : " that you can afford"}.`;
  }
  return richest.fee > chosen.fee
    ? `On average ${richest.place} nets more, but ${offer} and leaves ${dollars(richest.fee - chosen.fee)} more in the balance.`
    : `In ${today} ${offer}, which beats ${richest.place} once the risks are weighed.`;
}

export function whyBuy(planner: Planner, view: ScrapView, item: Item, value: number): string {
  const gain = gainFrom(planner, view, item);
  const time = `${view.lastDay ? "" : "about "}${days(daysToCome(view, value))}`;
  const payback = `has ${time} to earn back its ${dollars(item.price)}`;
  return gain >= 1
    ? `The ${item.name} adds ${about(gain)} to today's haul at ${placeName(view.location)}, and ${payback}.`
    : `The ${item.name} (${effectOf(item)}) ${payback}.`;
}

function whySend(view: ScrapView, party: number, bonus: number): string {
  const cargo = view.cargo > 0 ? `${dollars(view.cargo)} cargo` : "haul";
  if (party < view.robots - 1)
    return `A small party keeps the ${cargo} safe, and saves robots for later trips.`;
  if (party < view.robots) {
    return party > 1 && bonus > 0
      ? `Each robot finds more in a larger party, and the one that stays behind keeps the ${cargo} safe.`
      : `While a robot stays behind, this trip can only add to the ${cargo}.`;
  }
  const fullParty = party > 1 && bonus > 0;
  if (view.cargo === 0)
    return fullParty
      ? "There is no cargo to lose yet, and each robot finds most in a full party."
      : "There is no cargo to lose.";
  if (view.daysLeft === 2 && shortfall(view) > 0)
    return `You are ${dollars(shortfall(view))} short of the quota on the last day to salvage, so the trip is worth ${risk(view)}.`;
  if (fullParty) return `Each robot finds most in a full party, which is worth ${risk(view)}.`;
  const need = shortfall(view) > 0 ? `, with ${dollars(shortfall(view))} still to find for the quota` : "";
  return `Another load of ${oneLoad(view)} is worth ${risk(view)}${need}.`;
}

function whyLeave(view: ScrapView): string {
  if (!atHome(view))
    return `Another load of ${oneLoad(view)} is not worth ${risk(view)} with the last robot.`;
  const met =
    view.daysLeft === 1
      ? `The balance meets tonight's ${dollars(view.quota)} quota`
      : "Nothing is left to sell";
  return `${met}, and ${view.items.length < view.store.length ? "the store will still be open tomorrow" : "there is no scrap at Home"}.`;
}

export function whySell(view: ScrapView): string {
  const total = dollars(view.balance + view.cargo);
  return view.daysLeft === 1 && view.balance < view.quota && shortfall(view) <= 0
    ? `Selling brings the balance to ${total}, which meets tonight's ${dollars(view.quota)} quota.`
    : `Cargo can be lost and cannot be spent, and selling it brings the balance to ${total}.`;
}

/** On a page one tap makes all of these moves, so the hint names them all. */
export function describeAdvice(view: ScrapView, action: Action): string | null {
  if (isHopeless(view)) return "give up, which ends the game";
  if (view.phase === "landed") return null;
  const place = action.verb === "route" ? action.name : view.location;
  const move = describeMove(view, action);
  if (place === HOME.name) return `${move}, and ${view.cargo > 0 ? "sell the cargo" : "spend the day there"}`;
  return action.verb === "route" ? `${move}, and land there` : null;
}

export function explain(planner: Planner, unrouted: ScrapView, { action, value }: Advice<Action>): string {
  const { model } = planner;
  const view = bestRouted(planner, unrouted);
  if (inLastHours(view)) return whyLastHours(view, YOU);
  const faint = view.lastDay === undefined && value < view.day + view.daysLeft - 1 + FAINT_HOPE;
  if (isHopeless(view) || (faint && shortfall(view) > 0)) return whyLost(view);
  switch (action.verb) {
    case "buy":
      return whyBuy(planner, view, model.itemNamed(action.name), value);
    case "send":
      return whySend(view, action.robots, model.rules.partyBonus);
    case "sell":
      return whySell(view);
    case "leave":
      return whyLeave(view);
    default:
      return atHome(view) ? whyHome(view) : whySite(planner, view);
  }
}
