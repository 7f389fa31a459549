import { firstWord } from "../../engine/words.ts";
import { legalMoves } from "./bots.ts";
import { wipeOutChance } from "./odds.ts";
import { atHome, here, type ScrapView } from "./state.ts";
import { dollars, everyRobot, percent } from "./units.ts";

/** Below this chance of losing a cargo that the quota needs, the stakes are shown but no yes is asked for. */
const WORTH_ASKING = 0.1;

/** What sending every working robot puts at risk, or null when nothing is. */
export function stakes(view: ScrapView): string | null {
  if (view.phase !== "landed" || view.cargo === 0) return null;
  const chance = wipeOutChance(here(view).survival, view.robots);
  if (chance === 0) return null;
  return `Sending ${everyRobot(view.robots)} risks the whole ${dollars(view.cargo)} cargo: the chance of losing it is ${percent(chance)}.`;
}

/** The most that could be in the balance when the quota is due, without more salvage. */
function withinReach(view: ScrapView): number {
  const canSell = view.daysLeft > 1 || view.phase === "orbiting" || atHome(view);
  return view.balance + (canSell ? view.cargo : 0);
}

function shortOf(view: ScrapView, amount: number): string {
  return `${dollars(view.quota - amount)} short of the ${dollars(view.quota)} quota`;
}

function beforeBuying(view: ScrapView, item: string): string | null {
  const left = withinReach(view) - (view.store.find(({ name }) => name === item)?.price ?? 0);
  if (left >= view.quota) return null;
  if (view.daysLeft === 1) return `That leaves you ${shortOf(view, left)}, which is due tonight.`;
  // Early in a cycle nearly everyone is short, and there is time to make it up.
  const pressing = view.daysLeft === 2 || withinReach(view) >= view.quota;
  return pressing ? `That leaves you ${shortOf(view, left)}, even with the cargo sold.` : null;
}

function beforeLanding(view: ScrapView): string | null {
  const reach = withinReach(view);
  if (atHome(view)) {
    if (view.daysLeft !== 2 || reach >= view.quota) return null;
    return `Today is the last day to salvage, and selling everything leaves you ${shortOf(view, reach)}.`;
  }
  const left = view.balance - here(view).fee;
  if (view.daysLeft > 1 || left >= view.quota) return null;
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

function beforeSending(view: ScrapView, party: number): string | null {
  const risky = party === view.robots && wipeOutChance(here(view).survival, party) >= WORTH_ASKING;
  return risky && view.balance < view.quota ? stakes(view) : null;
}

/** Why a move must or may well miss the quota, or null. */
export function quotaWarning(view: ScrapView, move: string): string | null {
  if (!legalMoves(view).includes(move)) return null;
  const [verb, rest] = firstWord(move);
  if (verb === "buy") return beforeBuying(view, rest);
  if (verb === "start") return beforeLanding(view);
  if (verb === "leave") return beforeLeaving(view);
  return verb === "send" ? beforeSending(view, Number(rest)) : null;
}
