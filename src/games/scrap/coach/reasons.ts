import type { Advice } from "../../../engine/coach.ts";
import { firstWord } from "../../../engine/words.ts";
import { wipeOutChance } from "../odds.ts";
import { atHome, here, type ScrapView } from "../state.ts";
import { effectOf } from "../tables.ts";
import { days, dollars, percent } from "../units.ts";
import { ITEMS, type Item } from "../world.ts";
import { deadlineOf } from "./calendar.ts";
import { meanGain } from "./gains.ts";
import { positionOf } from "./position.ts";

/** A position worth less than this beyond its deadline meets the quota in under one game in a hundred. */
const FAINT_HOPE = 0.04;

/** An estimate, without digits that it cannot vouch for. */
function about(amount: number): string {
  const step = amount < 50 ? 1 : amount < 500 ? 5 : 10;
  return `about ${dollars(Math.round(amount / step) * step)}`;
}

function shortfall({ quota, balance, cargo }: ScrapView): number {
  return quota - balance - cargo;
}

function usualHaul(view: ScrapView): number {
  return meanGain(positionOf(view));
}

function oneLoad(view: ScrapView): string {
  const { minScrap, maxScrap } = here(view);
  return `Another load of ${about((minScrap + maxScrap) / 2)}`;
}

/** What sending every working robot risks. */
function risk(view: ScrapView): string {
  const chance = wipeOutChance(here(view).survival, view.robots);
  return `the ${chance < 0.01 ? "slight" : percent(chance)} chance of losing the ${dollars(view.cargo)} cargo`;
}

function whyLost(view: ScrapView): string {
  const quota = `${dollars(view.quota)} quota`;
  if (view.daysLeft > 1)
    return `The ${quota} is all but out of reach, with ${dollars(shortfall(view))} still to find, so this only gets you as close as you can.`;
  return shortfall(view) > 0
    ? `Balance and cargo together are ${dollars(shortfall(view))} short of tonight's ${quota}, so no move can change the result.`
    : `The balance is short of tonight's ${quota} and scrap sells only at Home, so no move can change the result.`;
}

function whyHome(view: ScrapView): string {
  const cargo = `${dollars(view.cargo)} cargo`;
  if (view.daysLeft === 1 && view.balance < view.quota)
    return `The ${dollars(view.quota)} quota is due tonight, and the balance meets it only once the ${cargo} is sold.`;
  const needs = view.items.length < view.store.length ? "items, fees and quotas" : "fees and quotas";
  return `Only the balance pays for ${needs}, and no site offers enough today to put off selling the ${cargo}.`;
}

function whySite(view: ScrapView): string {
  const { name, weather, fee } = here(view);
  const netAt = (place: { name: string; fee: number }): number =>
    usualHaul({ ...view, location: place.name }) - place.fee;
  const richest = view.locations
    .filter((place) => place.fee <= view.balance)
    .reduce((best, place) => (netAt(place) > netAt(best) ? place : best), here(view));
  const offer = `the ${name} should bring ${about(usualHaul(view))}${fee > 0 ? ` for its ${dollars(fee)} fee` : ""}`;
  const today = `today's ${weather.toLowerCase()} weather`;
  if (view.daysLeft === 2 && shortfall(view) > 0)
    return `This is the last day to salvage the ${dollars(shortfall(view))} that the quota still needs, and in ${today} ${offer}.`;
  if (view.daysLeft === 1 && view.balance - richest.fee < view.quota)
    return `Paying for the ${richest.name} would leave the balance short of tonight's quota, and of the other sites the ${name} is best, at ${about(usualHaul(view))} of scrap.`;
  if (view.daysLeft === 1) return `The balance already covers tonight's quota, and in ${today} ${offer}.`;
  if (richest.name === name) {
    const everywhere = view.locations.every((place) => place.fee <= view.balance);
    return `In ${today} ${offer}, the best return of any site${everywhere ? "" : " that you can afford"}.`;
  }
  return richest.fee > fee
    ? `The ${richest.name} nets more on average, but ${offer} and leaves ${dollars(richest.fee - fee)} more in the balance.`
    : `In ${today} ${offer}, which beats the ${richest.name} once the risks are weighed.`;
}

function whyBuy(view: ScrapView, item: Item, value: number): string {
  const gain = usualHaul({ ...view, items: [...view.items, item.name] }) - usualHaul(view);
  const payback = `has about ${days(Math.round(value) - view.day + 1)} to earn back its ${dollars(item.price)}`;
  return gain >= 1
    ? `The ${item.name} adds ${about(gain)} to today's haul at the ${view.location}, and ${payback}.`
    : `The ${item.name} (${effectOf(item)}) ${payback}.`;
}

function whySend(view: ScrapView, party: number): string {
  const cargo = view.cargo > 0 ? `${dollars(view.cargo)} cargo` : "haul";
  if (party < view.robots - 1)
    return `A small party keeps the ${cargo} safe, and saves robots for later trips.`;
  if (party < view.robots) {
    return party > 1
      ? `Each robot finds more in a larger party, and the one that stays behind keeps the ${cargo} safe.`
      : `While the other robot stays behind, this trip can only add to the ${cargo}.`;
  }
  if (view.cargo === 0)
    return party > 1
      ? "There is no cargo to lose yet, and each robot finds most in a full party."
      : "There is no cargo to lose.";
  if (view.daysLeft === 2 && shortfall(view) > 0)
    return `You are ${dollars(shortfall(view))} short of the quota on the last day to salvage, so the trip is worth ${risk(view)}.`;
  if (party > 1) return `Each robot finds most in a full party, which is worth ${risk(view)}.`;
  const need =
    shortfall(view) > 0
      ? `${dollars(shortfall(view))} still to find for the quota`
      : "a higher quota to chase";
  return `${oneLoad(view)} is worth ${risk(view)}, with ${need}.`;
}

function whyLeave(view: ScrapView): string {
  if (atHome(view)) {
    const met =
      view.daysLeft === 1
        ? `The balance meets tonight's ${dollars(view.quota)} quota`
        : "Nothing is left to sell";
    return `${met}, and ${view.items.length < view.store.length ? "the store will still be open tomorrow" : "there is no scrap at Home"}.`;
  }
  return `${oneLoad(view)} is not worth ${risk(view)} with the last robot.`;
}

function whySell(view: ScrapView): string {
  const total = dollars(view.balance + view.cargo);
  return view.daysLeft === 1 && view.balance < view.quota
    ? `Selling brings the balance to ${total}, which meets tonight's ${dollars(view.quota)} quota.`
    : `Cargo can be lost and cannot be spent, and selling it brings the balance to ${total}.`;
}

/** One sentence of why. In orbit, `view` is routed to the place that the coach has in mind. */
export function reasonFor(view: ScrapView, { action: move, value }: Advice<string>): string {
  const lost = value < deadlineOf(view.day) + FAINT_HOPE;
  if (lost && (view.daysLeft === 1 || shortfall(view) > 0)) return whyLost(view);
  const [verb, rest] = firstWord(move);
  const item = ITEMS.find(({ name }) => name === rest);
  if (item) return whyBuy(view, item, value);
  if (verb === "send") return whySend(view, Number(rest));
  if (verb === "sell") return whySell(view);
  if (verb === "leave") return whyLeave(view);
  return atHome(view) ? whyHome(view) : whySite(view);
}
