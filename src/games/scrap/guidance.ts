import { line } from "../../engine/passage.ts";
import type { Question } from "../../engine/port.ts";
import { type Action, spell } from "./actions.ts";
import { suggestedAction } from "./bots.ts";
import type { ScrapRules } from "./rules.ts";
import { atHome, type ScrapView } from "./state.ts";
import { isHopeless, stakes } from "./warnings.ts";

/** Not a move: it stands for the moves that sit out the game. */
export const GIVE_UP = "give up";

function nextStep(view: ScrapView, action: Action): string {
  const move = spell(action);
  if (action.verb === "start") return 'Next: "start" lands the ship.';
  if (action.verb === "sell")
    return 'Next: "sell" turns the cargo into balance, which is what the quota counts.';
  if (action.verb === "leave")
    return `Next: "leave" ends the day${atHome(view) ? "" : " and keeps the cargo safe"}.`;
  if (action.verb === "route") {
    return view.daysLeft === 1
      ? `Next: "${move}", since the quota is due tonight.`
      : `Next: pick a site, such as "${move}".`;
  }
  return view.robots > 1
    ? `Next: "${move}" keeps one robot back, so the cargo is safe.`
    : `Next: "${move}", since the cargo and the balance together are still short of the quota.`;
}

/** At the start of a cycle, for a player who has bought nothing yet. */
function storeTip(rules: ScrapRules, view: ScrapView): string | null {
  const item = view.store.find(({ price }) => price <= view.balance);
  if (view.daysLeft !== rules.quotaDays || view.phase !== "orbiting" || !item || view.items.length > 0)
    return null;
  return `You can afford the ${item.name}. Items help for the rest of the game, and "store" lists them.`;
}

/**
 * The prompt, with what is at stake and, through the first cycle or in a tight spot, what to type next.
 * An `unaided` player is told the stakes alone.
 */
export function commandQuestion(
  rules: ScrapRules,
  view: ScrapView,
  last: Action | undefined,
  unaided: boolean,
): Question {
  const action = suggestedAction(rules, view, last);
  const risk = stakes(view);
  const tip = last?.verb === "route" ? null : storeTip(rules, view);
  const lastHope = view.robots === 1 && action.verb === "send";
  const advice = [tip, view.day <= rules.quotaDays || lastHope ? nextStep(view, action) : null];
  return {
    notes: [
      ...(risk ? [line(risk, view.cargo > 0 ? "warning" : "quiet")] : []),
      ...advice.flatMap((text) => (text && !unaided ? [line(text, "quiet")] : [])),
    ],
    text: `${view.phase === "orbiting" ? "Orbiting" : "At"} ${view.location}. Command?`,
    suggestion: isHopeless(view) ? GIVE_UP : spell(action),
  };
}
