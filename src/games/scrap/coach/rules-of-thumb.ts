// Advice for the next game: the costliest way in which one kind of decision went wrong, and where it did.
import type { Choice } from "../../../engine/coach.ts";
import { listed } from "../../../engine/wording.ts";
import type { Action } from "../actions.ts";
import { here, type ScrapView } from "../state.ts";
import { days, dollars, placeName } from "../units.ts";
import { bestRouted } from "./advice.ts";
import { oneLoad, outlookAt, sideBySide } from "./figures.ts";
import { at } from "./model.ts";
import type { Planner } from "./planner.ts";
import { KIND_OF, type Slip, slipsOf } from "./slips.ts";
import { partyOf } from "./why.ts";

const MOST_ITEMS_NAMED = 3;

function totalCost(slips: readonly Slip[]): number {
  return slips.reduce((sum, { cost }) => sum + cost, 0);
}

/** "on day 6", or "on 4 days". */
function when(slips: readonly Slip[]): string {
  const count = new Set(slips.map(({ view }) => view.day)).size;
  return count === 1 ? `on day ${at(slips, 0).view.day}` : `on ${days(count)}`;
}

/** Each item once, with the first day on which `purchase` names it. */
function firstDays(slips: readonly Slip[], purchase: (slip: Slip) => Action, word: string): string {
  const first = new Map<string, number>();
  for (const slip of slips.toSorted((a, b) => a.view.day - b.view.day)) {
    const action = purchase(slip);
    if (action.verb === "buy" && !first.has(action.name)) first.set(action.name, slip.view.day);
  }
  const named = [...first].slice(0, MOST_ITEMS_NAMED).map(([name, day]) => `the ${name} ${word} day ${day}`);
  return listed(named, "and");
}

/** `slips` are all of one type, the costliest first. */
function ruleFor(planner: Planner, slips: readonly Slip[]): string {
  const { type, view, action, better } = at(slips, 0);
  const often = when(slips);
  const worst = often.startsWith("on day ") ? "There" : `At worst, on day ${view.day},`;
  const sites = (): string =>
    `${worst} ${sideBySide(outlookAt(planner, bestRouted(planner, view)), outlookAt(planner, view), "offered")}.`;
  const lastRobot = `${worst} it had a ${here(view).survival}% chance of ${oneLoad(view)}, with ${dollars(view.cargo)} aboard.`;
  const parties = `${worst} you sent ${partyOf(action)} of ${view.robots} at ${placeName(view.location)}, where ${partyOf(better)} was best.`;
  switch (type) {
    case "site-too-cheap":
      return outlookAt(planner, bestRouted(planner, view)).shopping.length > 0
        ? `Buy items and then pay for the richer sites, since items are what makes a fee worth it. A dearer site was better ${often}. ${sites()}`
        : `Once the balance can spare a fee, pay it: a dearer site was better ${often}. ${sites()}`;
    case "site-too-dear":
      return `Pay a fee only when today's haul will clear it and the balance can spare it: a cheaper site was better ${often}. ${sites()}`;
    case "site-misjudged":
      return `Compare the sites each morning, by survival as well as scrap: another was better ${often}. ${sites()}`;
    case "sold-too-soon":
      return `Go Home only when the balance needs the money, since a day there finds nothing. The cargo could have waited ${often}.`;
    case "sold-too-late":
      return `Go Home when the balance needs the money, since cargo pays for no quota, fee or item. Home was better ${often}. ${worst} the balance was ${dollars(view.balance)} and the cargo ${dollars(view.cargo)}.`;
    case "left-unsold":
      return `At Home, sell everything: holding cargo gains nothing. You left with some ${often}.`;
    case "item-missed":
      return `Buy items early, since they pay on every trip that follows, and most at the richer sites. It was worth buying ${firstDays(slips, (slip) => slip.better, "from")}.`;
    case "item-wasted":
      return `Buy an item only when the balance can spare it and it has time to pay. The money was better kept than spent on ${firstDays(slips, (slip) => slip.action, "on")}.`;
    case "party-too-small":
      return `Send larger parties: all but one robot is safe, and with little cargo aboard all of them can go. A larger party was better ${often}. ${parties}`;
    case "party-too-large":
      return partyOf(action) === view.robots
        ? `Keep one robot back once there is cargo to lose. A smaller party was better ${often}. ${parties}`
        : `Save robots for later trips when a larger party finds little more. A smaller one was better ${often}. ${parties}`;
    case "stopped-too-soon":
      return view.robots > 1
        ? `Stay while two robots work: with one kept back, a trip can only add to the cargo. You left too soon ${often}.`
        : `Send the last robot too when there is little cargo to lose, or the quota is out of reach without it. It was worth sending ${often}. ${lastRobot}`;
    case "stopped-too-late":
      return `Leave when one robot is left, unless the cargo is small or the quota needs more. It was not worth sending ${often}. ${lastRobot}`;
  }
}

export function ruleOfThumb(
  planner: Planner,
  kind: string,
  choices: readonly Choice<ScrapView, Action>[],
): string {
  const byType = new Map<Slip["type"], Slip[]>();
  for (const slip of choices.flatMap(({ view, action }) => slipsOf(planner, view, action))) {
    if (KIND_OF[slip.type] !== kind || slip.cost === 0) continue;
    const slips = byType.get(slip.type) ?? [];
    slips.push(slip);
    byType.set(slip.type, slips);
  }
  const [habit] = [...byType.values()].sort((a, b) => totalCost(b) - totalCost(a));
  return habit
    ? ruleFor(
        planner,
        habit.sort((a, b) => b.cost - a.cost),
      )
    : "These choices cost nothing.";
}
