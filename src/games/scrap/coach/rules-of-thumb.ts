// Advice for the next game: the costliest way in which one kind of decision went wrong, and where it did.
// It never names a better move, since a page keeps those back for another try.
import type { Choice } from "../../../engine/coach.ts";
import type { Action } from "../actions.ts";
import type { ScrapView } from "../state.ts";
import { days, dollars, placeName } from "../units.ts";
import { KIND_OF, partyOf, type Slip, slipsOf } from "./slips.ts";
import { bestRouted } from "./solver/advice.ts";
import { at } from "./solver/model.ts";
import type { Planner } from "./solver/planner.ts";
import { outlookAt } from "./words/figures.ts";

/** Either alone gains little, and the two together gain about all that is blamed on them. */
const ITEMS_AND_FEES =
  "Buy items as soon as the balance can spare them, and then pay for the richer sites: each pays well only with the other.";

function totalCost(slips: readonly Slip[]): number {
  return slips.reduce((sum, { cost }) => sum + cost, 0);
}

/** The advice, and the worst case in words that can follow "on day 3, when ". `slips` are of one type, the costliest first. */
function lessonOf(planner: Planner, slips: readonly Slip[]): [advice: string, example: string] {
  const { type, view, action } = at(slips, 0);
  const { sites, partyBonus } = planner.model.rules;
  const balance = `${dollars(view.balance)} in the balance`;
  const cargo = view.cargo > 0 ? `${dollars(view.cargo)} of cargo` : "no cargo";
  const landed = `you landed at ${placeName(view.location)} with ${balance}`;
  const sent = `you sent ${partyOf(action)} of ${view.robots} with ${cargo} aboard`;
  const left = `you left ${placeName(view.location)} with ${cargo}`;
  switch (type) {
    case "site-too-cheap": {
      const neededItems = slips.some(
        (slip) => outlookAt(planner, bestRouted(planner, slip.view)).shopping.length > 0,
      );
      return [
        neededItems
          ? ITEMS_AND_FEES
          : "Once the balance can spare a fee, pay it: a richer site usually earns it back that day.",
        landed,
      ];
    }
    case "site-too-dear":
      return ["Pay a fee only when today's haul will clear it and the balance can spare it.", landed];
    case "site-misjudged":
      return [
        "Compare the sites each morning, by survival as well as scrap: the weather changes both.",
        landed,
      ];
    case "sold-too-soon":
      return ["Go Home only when the balance needs the money, since a day there finds nothing.", landed];
    case "sold-too-late":
      return [
        "Go Home when the balance needs the money, since cargo pays for no quota, fee or item.",
        `${landed} and ${cargo}`,
      ];
    case "left-unsold":
      return ["At Home, sell everything: holding cargo gains nothing.", left];
    case "item-missed":
      return [
        sites.some(({ fee }) => fee > 0)
          ? ITEMS_AND_FEES
          : "Buy items as soon as the balance can spare them, since they pay on every trip that follows.",
        `you had ${balance}`,
      ];
    case "item-wasted":
      return [
        "Buy an item only when the balance can spare it and it has time to pay.",
        `you bought the ${"name" in action && action.name} with ${balance}`,
      ];
    case "party-too-small":
      return [
        `Send larger parties${partyBonus > 0 ? ", since each robot then finds more" : ""}. The cargo is safe while one stays behind. Send them all when it is small, or the quota is slipping away.`,
        sent,
      ];
    case "party-too-large":
      return [
        partyOf(action) === view.robots
          ? "Keep one robot back once there is cargo to lose."
          : "Save robots for later trips when a larger party finds little more.",
        sent,
      ];
    case "stopped-too-soon":
      return [
        view.robots > 1
          ? "Stay while two robots work: with one kept back, a trip can only add to the cargo."
          : "Send the last robot too when there is little cargo to lose, or the quota is out of reach without it.",
        left,
      ];
    case "stopped-too-late":
      return [
        "Leave when one robot is left, unless the cargo is small or the quota needs more.",
        `you sent it with ${cargo} aboard`,
      ];
  }
}

export function ruleOfThumb(
  planner: Planner,
  kind: string,
  choices: readonly Choice<ScrapView, Action>[],
): string {
  const slips = choices
    .flatMap(({ view, action }) => slipsOf(planner, view, action))
    .filter(({ type, cost }) => KIND_OF[type] === kind && cost > 0)
    .sort((a, b) => b.cost - a.cost);
  const [habit] = [...new Set(slips.map(({ type }) => type))]
    .map((type) => slips.filter((slip) => slip.type === type))
    .sort((a, b) => totalCost(b) - totalCost(a));
  if (!habit) return "These choices cost nothing.";
  const [advice, example] = lessonOf(planner, habit);
  const often = new Set(habit.map(({ view }) => view.day)).size;
  return `${advice} This mattered ${often > 1 ? `on ${days(often)}, and most ` : ""}on day ${at(habit, 0).view.day}, when ${example}.`;
}
