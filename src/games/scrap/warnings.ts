import { type Action, START } from "./actions.ts";
import { wipeOutChance } from "./odds.ts";
import { HOME } from "./rules.ts";
import { atHome, here, type ScrapView, shortfall } from "./state.ts";
import { dollars, everyRobot, percent } from "./units.ts";

/** Below this chance of losing a cargo that the quota needs, the stakes are shown but no yes is asked for. */
const WORTH_ASKING = 0.1;
/** A fair day at a site brings about this many of its largest loads. */
const LOADS_A_DAY = 4;

/** What sending every working robot puts at risk, or null when nothing is. */
export function stakes(view: ScrapView): string | null {
  if (view.phase !== "landed") return null;
  const chance = wipeOutChance(here(view).survival, view.robots);
  if (chance === 0) return null;
  const sending = `Sending ${everyRobot(view.robots)}`;
  if (view.cargo === 0)
    return `${sending} risks ending the day with nothing: the chance is ${percent(chance)}.`;
  const risk = `${sending} risks the whole ${dollars(view.cargo)} cargo: the chance of losing it is ${percent(chance)}.`;
  return isLastHope(view) ? `${risk} Leaving misses the quota by ${dollars(shortfall(view))}.` : risk;
}

/** Only the last robot can still meet the quota. */
export function isLastHope(view: ScrapView): boolean {
  return view.robots === 1 && view.daysLeft === 2 && shortfall(view) > 0;
}

function canStillSell(view: ScrapView): boolean {
  return view.daysLeft > 1 || view.phase === "orbiting" || atHome(view);
}

/** The most that could be in the balance when the quota is due, without more salvage. */
function withinReach(view: ScrapView): number {
  return view.balance + (canStillSell(view) ? view.cargo : 0);
}

/** The quota will be missed whatever is done: no day is left both to salvage and to sell. */
export function isHopeless(view: ScrapView): boolean {
  const todayIsSpent = view.phase === "landed" && atHome(view);
  return withinReach(view) < view.quota && view.daysLeft <= (todayIsSpent ? 2 : 1);
}

/** Whether doing nothing more would end the game when this quota is due. */
export function canGiveUp(view: ScrapView): boolean {
  return withinReach(view) < view.quota;
}

function shortOf(view: ScrapView, amount: number): string {
  return `${dollars(view.quota - amount)} short of the ${dollars(view.quota)} quota`;
}

export function givingUpWarning(view: ScrapView): string {
  return `Giving up sits out the days that are left, and ends the game ${shortOf(view, withinReach(view))}.`;
}

/** In orbit. It does no harm to the rules, so they give no warning, but on a page one stray tap would spend the day. */
export function homeIsPointless(view: ScrapView): boolean {
  return view.cargo === 0 && view.daysLeft > 1 && !warningFor({ ...view, location: HOME.name }, START);
}

/** The most that one robot can bring from a trip today, at any place that `funds` can pay for. */
function bestLoad({ locations }: ScrapView, funds: number): number {
  return Math.max(...locations.filter(({ fee }) => fee <= funds).map(({ maxScrap }) => maxScrap));
}

/** Being short for an item's sake is how the game is won, so this objects only to a gap that is hard to close. */
function beforeBuying(view: ScrapView, item: string): string | null {
  const price = view.store.find(({ name }) => name === item)?.price;
  if (price === undefined) return null;
  const { quota, daysLeft } = view;
  const left = withinReach(view) - price;
  if (left >= quota) return null;
  if (daysLeft === 1) return `That leaves you ${shortOf(view, left)}, which is due tonight.`;
  const mostlyForTheItem = 2 * price >= quota - left;
  if (!mostlyForTheItem || (daysLeft > 2 && left >= quota / 4)) return null;
  const usualDay = LOADS_A_DAY * bestLoad(view, view.balance - price);
  const today = view.phase === "landed" ? (view.robots - 1) * 2 * here(view).maxScrap : usualDay;
  if (quota - left <= today + (daysLeft - 2) * usualDay) return null;
  const due = daysLeft === 2 ? "tomorrow" : `after day ${view.day + daysLeft - 1}`;
  return `That leaves you ${shortOf(view, left)}, which is due ${due}${view.cargo > 0 ? ", even with the cargo sold" : ""}.`;
}

function beforeLanding(view: ScrapView): string | null {
  const reach = withinReach(view);
  if (atHome(view)) {
    if (view.daysLeft !== 2 || reach >= view.quota) return null;
    return `Today is the last day to salvage, and a day at Home leaves you ${shortOf(view, reach)}.`;
  }
  const { fee } = here(view);
  const left = view.balance - fee;
  if (view.daysLeft > 1 || left >= view.quota) return null;
  if (view.balance >= view.quota)
    return `The quota is due tonight, and the ${dollars(fee)} fee leaves you ${shortOf(view, left)}. You meet it by paying no more than ${dollars(view.balance - view.quota)} to land.`;
  const wayOut = reach >= view.quota ? " Going Home to sell would save you." : "";
  return `The quota is due tonight, and scrap sells only at Home. Landing here leaves you ${shortOf(view, left)}.${wayOut}`;
}

function beforeLeaving(view: ScrapView): string | null {
  const reach = withinReach(view);
  if (view.daysLeft === 1 && view.balance < view.quota) {
    const wayOut = reach >= view.quota ? " Selling the cargo would save you." : "";
    return `Leaving now ends the game: the balance is ${shortOf(view, view.balance)}.${wayOut}`;
  }
  if (view.daysLeft !== 2 || reach >= view.quota) return null;
  return `Tomorrow is the last day to sell, and selling everything would leave you ${shortOf(view, reach)}.`;
}

/** Only where the cargo is needed, the gain is small beside the risk, and the quota calls for no gamble. */
function beforeSending(view: ScrapView, party: number): string | null {
  const { survival, maxScrap } = here(view);
  const chance = wipeOutChance(survival, party);
  const reckless = party === view.robots && chance >= WORTH_ASKING && chance * view.cargo > party * maxScrap;
  const onCourse = shortfall(view) <= Math.max(0, view.daysLeft - 2) * maxScrap;
  return reckless && onCourse && view.balance < view.quota ? stakes(view) : null;
}

/** Why a legal move must or may well miss the quota, whether or not anything else would do better. */
export function quotaNotice(view: ScrapView, action: Action): string | null {
  if (action.verb === "buy") return beforeBuying(view, action.name);
  if (action.verb === "start") return beforeLanding(view);
  if (action.verb === "leave") return beforeLeaving(view);
  return action.verb === "send" ? beforeSending(view, action.robots) : null;
}

/** In a fixed term's last hours, when the balance is about to become the score. */
function scoreWarning(view: ScrapView, action: Action): string | null {
  if (view.lastDay === undefined || (view.day < view.lastDay && !isHopeless(view))) return null;
  if (action.verb === "buy")
    return "It is too late for an item to earn its price, which comes off your score.";
  if (view.daysLeft > 1) return null;
  const salvaging = action.verb === "start" && !atHome(view);
  if (salvaging && view.cargo === 0 && here(view).fee > 0)
    return "The game ends tonight, so nothing found today can be sold, and the fee comes off your score.";
  const unsold = view.cargo > 0 && (salvaging || (action.verb === "leave" && atHome(view)));
  return unsold
    ? `The game ends tonight, and the ${dollars(view.cargo)} cargo counts only if it is sold at Home.`
    : null;
}

/** Whether to leave or to send the last robot is a fair question: its hope is faint, or the cargo is much of the score. */
function mayKeepTheCargo(view: ScrapView): boolean {
  const lateInTerm = view.lastDay !== undefined && 2 * view.day > view.lastDay;
  return isLastHope(view) && view.cargo > 0 && (lateInTerm || shortfall(view) > here(view).maxScrap);
}

/** What to ask before a legal move. Null unless it is a blunder, so the coach's and the card's moves pass unasked. */
export function warningFor(view: ScrapView, action: Action): string | null {
  const fair = isHopeless(view) || (action.verb === "leave" && mayKeepTheCargo(view));
  return (fair ? null : quotaNotice(view, action)) ?? scoreWarning(view, action);
}
