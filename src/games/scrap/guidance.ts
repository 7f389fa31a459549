import { line } from "../../engine/passage.ts";
import type { Question } from "../../engine/port.ts";
import { careful } from "./bots.ts";
import { atHome, CYCLE_DAYS, here, type ScrapView } from "./state.ts";
import { quotaWarning, stakes } from "./warnings.ts";

/** A sensible next command. It goes along with a route that the player has just picked. */
export function nextCommand(view: ScrapView, lastMove: string | undefined): string {
  const justRouted = view.phase === "orbiting" && lastMove?.startsWith("route ");
  if (justRouted && here(view).fee <= view.balance && !quotaWarning(view, "start")) return "start";
  const move = careful(view);
  // When going home would be certain defeat, the last robot is the only hope.
  const lastHope = move === "leave" && !atHome(view) && view.daysLeft === 2 && quotaWarning(view, move);
  return lastHope ? "send 1" : move;
}

function lesson(view: ScrapView, move: string): string {
  if (move === "start") return 'Next: "start" lands the ship.';
  if (move === "sell") return 'Next: "sell" turns the cargo into balance, which is what the quota counts.';
  if (move === "leave")
    return `Next: "leave" ends the day${atHome(view) ? "" : " and keeps the cargo safe"}.`;
  if (move.startsWith("route")) {
    return view.daysLeft === 1
      ? `Next: "${move}", since the quota is due tonight.`
      : `Next: pick a site, such as "${move}".`;
  }
  return view.robots > 1
    ? `Next: "${move}" keeps one robot back, so the cargo is safe.`
    : `Next: "${move}", since the cargo and the balance together are still short of the quota.`;
}

/** At the start of a cycle, for a player who has bought nothing yet. */
function storeTip(view: ScrapView, lastMove: string | undefined): string | null {
  const dawn = view.daysLeft === CYCLE_DAYS && view.phase === "orbiting" && !lastMove?.startsWith("route ");
  const item = view.store.find(({ price }) => price <= view.balance);
  if (!dawn || !item || view.items.length > 0) return null;
  return `You can afford the ${item.name}. Items help for the rest of the game, and "store" lists them.`;
}

/** The prompt, with what is at stake and, through the first cycle or in a tight spot, what to type next. */
export function commandQuestion(view: ScrapView, lastMove: string | undefined): Question {
  const suggestion = nextCommand(view, lastMove);
  const risk = stakes(view);
  const tip = storeTip(view, lastMove);
  const lastHope = view.robots === 1 && suggestion === "send 1";
  return {
    notes: [
      ...(risk ? [line(risk, "warning")] : []),
      ...(tip ? [line(tip, "quiet")] : []),
      ...(view.day <= CYCLE_DAYS || lastHope ? [line(lesson(view, suggestion), "quiet")] : []),
    ],
    text: `${view.phase === "orbiting" ? "Orbiting" : "At"} ${view.location}. Command?`,
    suggestion,
  };
}
