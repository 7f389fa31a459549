// Why a move cost something, with the figures of its position.
import { capitalised } from "../../../engine/wording.ts";
import type { Action } from "../actions.ts";
import { wipeOutChance } from "../odds.ts";
import type { Item } from "../rules.ts";
import { atHome, here, type ScrapView, shortfall } from "../state.ts";
import { days, dollars, percent, placeName, robots } from "../units.ts";
import { partyOf, type Slip, slipsOf } from "./slips.ts";
import { adviceFor, afterBuying, bestRouted, planAt } from "./solver/advice.ts";
import { chanceOfGaining, meanGain, meanGainSending } from "./solver/income.ts";
import { at } from "./solver/model.ts";
import type { Planner } from "./solver/planner.ts";
import { explain, inLastHours, whyBuy, whyLastHours, whySell } from "./words/explain.ts";
import {
  about,
  daysToCome,
  gainFrom,
  itemList,
  type Outlook,
  offerOf,
  oneLoad,
  outlookAt,
  risk,
  sideBySide,
} from "./words/figures.ts";

/** Chances that differ by less than this are not given as a reason. */
const CLEARLY_LIKELIER = 0.02;

function lastDayToSalvage(view: ScrapView): string {
  return `This is the last day to salvage, with ${dollars(shortfall(view))} still to find for the quota.`;
}

function chanceOfQuota(planner: Planner, view: ScrapView, { position }: Outlook): number {
  const needed = view.quota - position.balance - position.cargo;
  return needed <= 0 ? 1 : chanceOfGaining(planner.model, position, needed);
}

/** Null unless this is the last day to salvage, and the quota needs it. */
function whyNotHome(planner: Planner, view: ScrapView, better: Outlook): string | null {
  if (view.daysLeft !== 2 || shortfall(view) <= 0) return null;
  return `${lastDayToSalvage(view)} A day at Home is certain to miss it, and the chance of finding it at ${better.place} is ${percent(chanceOfQuota(planner, view, better))}.`;
}

function whySite(planner: Planner, view: ScrapView): string {
  const best = bestRouted(planner, view);
  const [theirs, better] = [outlookAt(planner, view), outlookAt(planner, best)];
  const left = view.balance - theirs.fee;
  if (view.daysLeft === 1 && left < view.quota)
    return `The ${dollars(theirs.fee)} fee leaves a balance of ${dollars(left)}, short of the ${dollars(view.quota)} quota that is due tonight.`;
  if (atHome(view))
    return (
      whyNotHome(planner, view, better) ??
      `There is nothing to sell at Home, while ${better.place} should bring ${offerOf(better)}.`
    );
  const hauls = `In today's weather, ${sideBySide(better, theirs)}.`;
  if (view.daysLeft === 2) {
    const [low, high] = [chanceOfQuota(planner, view, theirs), chanceOfQuota(planner, view, better)];
    if (high > low + CLEARLY_LIKELIER)
      return `This is the last day to salvage. The chance of ending it with enough for the ${dollars(view.quota)} quota is ${percent(high)} at ${better.place}, and ${percent(low)} at ${theirs.place}.`;
  }
  if (better.haul - better.fee > theirs.haul - theirs.fee) return hauls;
  if (better.fee < theirs.fee)
    return `${hauls} But the fee leaves ${dollars(left)} in the balance, and cargo pays for no fee, item or quota until a day is spent selling it.`;
  return `${hauls} Here the spread of the haul counts for more than its average: survival is ${here(best).survival}% against ${here(view).survival}%.`;
}

function whySoldTooSoon(planner: Planner, view: ScrapView): string {
  const better = outlookAt(planner, bestRouted(planner, view));
  const wait =
    view.daysLeft === 1
      ? `The ${dollars(view.balance)} balance already covers tonight's ${dollars(view.quota)} quota`
      : `The quota is not due until day ${view.day + view.daysLeft - 1}`;
  return (
    whyNotHome(planner, view, better) ??
    `${wait}, so the ${dollars(view.cargo)} cargo can wait. A day at Home finds nothing, and ${better.place} should bring ${offerOf(better)}.`
  );
}

function whySoldTooLate(planner: Planner, view: ScrapView): string {
  const { balance, cargo, quota } = view;
  if (inLastHours(view)) return whyLastHours(view);
  const theirs = outlookAt(planner, view);
  if (view.daysLeft === 1 && balance - theirs.fee < quota)
    return `The ${dollars(quota)} quota is due tonight, and landing here leaves a balance of ${dollars(balance - theirs.fee)}. At Home it would be ${dollars(balance + cargo)}.`;
  const offer = `${capitalised(theirs.place)} should bring ${offerOf(theirs)}.`;
  if (cargo === 0) return `${offer} That is not worth the fee.`;
  const opened = [
    ...view.store
      .filter(({ name }) => !view.items.includes(name))
      .map(({ name, price }) => ({ name: `the ${name}`, price })),
    ...view.locations.map(({ name, fee }) => ({ name: `the fee of ${placeName(name)}`, price: fee })),
  ]
    .filter(({ price }) => price > balance - theirs.fee && price <= balance + cargo)
    .sort((a, b) => b.price - a.price)[0];
  const use = opened
    ? `enough for ${opened.name}`
    : `${cargo + balance >= quota ? "which covers" : "towards"} the ${dollars(quota)} quota`;
  return `${offer} Selling today would raise the balance from ${dollars(balance)} to ${dollars(balance + cargo)}, ${use}.`;
}

function whyWasted(planner: Planner, view: ScrapView, item: Item): string {
  const after = afterBuying(planner, view, item.name);
  const price = `The ${item.name} costs ${dollars(item.price)}`;
  if (inLastHours(view)) return `${price}, which comes off the score, and no day is left to earn it back.`;
  const best = bestRouted(planner, view);
  const { fee, place, shopping } = outlookAt(planner, best);
  const unsellable = view.daysLeft === 1 && !atHome(best);
  if (
    unsellable
      ? after.balance - (view.phase === "orbiting" ? fee : 0) < view.quota
      : view.daysLeft <= 2 && shortfall(after) > 0
  )
    return `${price}, which leaves ${dollars(after.balance)} in the balance${view.cargo > 0 ? ` and ${dollars(view.cargo)} of cargo` : ""}, with the ${dollars(view.quota)} quota due ${view.daysLeft === 1 ? "tonight" : "tomorrow"}.`;
  if (view.phase === "orbiting" && fee > after.balance)
    return `${price}, which leaves ${dollars(after.balance)}: too little for ${place}, today's best site, whose fee is ${dollars(fee)}.`;
  if (
    shopping.length > 0 &&
    !shopping.includes(item) &&
    shopping.reduce((sum, other) => sum + other.price, 0) > after.balance
  )
    return `${price}, which leaves ${dollars(after.balance)}: too little for ${itemList(shopping)}, the better buy now.`;
  const time = `${view.lastDay ? "" : "about "}${days(daysToCome(view, planAt(planner, best).value))} to go`;
  const gain = atHome(best) ? 0 : gainFrom(planner, best, item);
  const today = `adds ${gain < 1 ? "nothing" : about(gain)} to today's haul`;
  return `${price} and ${today}, with ${time}. It leaves ${dollars(after.balance)} in the balance for fees and the ${dollars(view.quota)} quota.`;
}

function whyParty(planner: Planner, view: ScrapView, sent: number, best: number): string {
  const { model } = planner;
  const position = model.positionOf(view);
  const allIn = (party: number): string => {
    const chance = percent(wipeOutChance(here(view).survival, party));
    const stake = view.cargo > 0 ? `losing the ${dollars(view.cargo)} cargo` : "ending the day with nothing";
    return `With nobody kept back, the chance of ${stake} is ${chance}.`;
  };
  if (view.daysLeft === 2 && shortfall(view) > 0) {
    const chance = (party: number): number => chanceOfGaining(model, position, shortfall(view), party);
    if (chance(best) > chance(sent) + CLEARLY_LIKELIER)
      return `${lastDayToSalvage(view)} The chance of finding it is ${percent(chance(best))} after sending ${best}, and ${percent(chance(sent))} after sending ${sent}.`;
  }
  const [theirs, better] = [meanGainSending(model, position, sent), meanGainSending(model, position, best)];
  const outcome = (gain: number): string => (gain < 0 ? `a loss of ${about(-gain)}` : about(gain));
  const hauls = `The rest of the day should bring ${outcome(better)} after sending ${best}, and ${outcome(theirs)} after sending ${sent}.`;
  if (sent === view.robots)
    return better > theirs ? `${allIn(sent)} ${hauls}` : `${allIn(sent)} Keeping one back makes it safe.`;
  if (better <= theirs) return `${hauls} Here the spread of the haul counts for more than its average.`;
  if (best < sent) return `A smaller party saves robots for later trips. ${hauls}`;
  const { partyBonus } = model.rules;
  const bonus = `Each robot beyond the first adds ${partyBonus}% to what all of them find.`;
  return partyBonus > 0 ? `${bonus} ${hauls}` : hauls;
}

function whyStoppedTooSoon(planner: Planner, view: ScrapView): string {
  const { model } = planner;
  const position = model.positionOf(view);
  if (view.robots > 1)
    return `Leaving with ${robots(view.robots)} working gives up the rest of the day, which should bring ${about(meanGain(model, position))}.`;
  if (view.daysLeft === 2 && shortfall(view) > 0)
    return `${lastDayToSalvage(view)} Leaving is certain to miss it, and the last robot's chance of finding it is ${percent(chanceOfGaining(model, position, shortfall(view)))}.`;
  const trip = `The last robot has a ${here(view).survival}% chance of bringing back ${oneLoad(view)}`;
  if (view.cargo === 0) return `${trip}, and there is no cargo to lose.`;
  const need = shortfall(view) > 0 ? ` while the quota still needs ${dollars(shortfall(view))}` : "";
  return `${trip}. That is worth ${risk(view)}${need}.`;
}

function whyStoppedTooLate(view: ScrapView): string {
  const needed =
    view.balance < view.quota && shortfall(view) <= 0
      ? ", which with the balance already covers the quota"
      : "";
  return `The last robot can bring back ${oneLoad(view)}, against ${risk(view)}${needed}.`;
}

function whySlip(planner: Planner, { type, view, action, better }: Slip): string {
  const { model } = planner;
  const item = (purchase: Action): Item => model.itemNamed("name" in purchase ? purchase.name : "");
  switch (type) {
    case "site-too-cheap":
    case "site-too-dear":
    case "site-misjudged":
      return whySite(planner, view);
    case "sold-too-soon":
      return whySoldTooSoon(planner, view);
    case "sold-too-late":
      return whySoldTooLate(planner, view);
    case "left-unsold":
      return inLastHours(view) ? whyLastHours(view) : whySell(view);
    case "item-missed":
      return whyBuy(planner, view, item(better), planAt(planner, view).value);
    case "item-wasted":
      return whyWasted(planner, view, item(action));
    case "party-too-small":
    case "party-too-large":
      return whyParty(planner, view, partyOf(action), partyOf(better));
    case "stopped-too-soon":
      return whyStoppedTooSoon(planner, view);
    case "stopped-too-late":
      return whyStoppedTooLate(view);
  }
}

/** For a move that cost nothing, the reason for the coach's own. */
export function why(planner: Planner, view: ScrapView, action: Action): string {
  const slip = at(slipsOf(planner, view, action), 0);
  return slip.cost > 0 ? whySlip(planner, slip) : explain(planner, view, adviceFor(planner, view));
}
