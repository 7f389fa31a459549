import { line } from "../../engine/passage.ts";
import type { Question } from "../../engine/port.ts";
import { type Action, spell } from "./actions.ts";
import type { Game } from "./game.ts";
import { HOME } from "./rules.ts";
import { atHome, here, type ScrapView } from "./state.ts";
import { type ScrapCard, suggestedAction } from "./suggestion.ts";
import { placeName } from "./units.ts";
import { isHopeless, isLastHope, stakes } from "./warnings.ts";

/** Not a move: it stands for the moves that sit out the game. */
export const GIVE_UP = "give up";

/** What a suggested move does, in words that follow it. */
function purposeOf(view: ScrapView, action: Action): string {
  switch (action.verb) {
    case "start":
      return " lands the ship";
    case "sell":
      return " turns the cargo into balance, which is what the quota counts";
    case "leave":
      return ` ends the day${atHome(view) ? "" : " and keeps the cargo safe"}`;
    case "buy":
      return '. An item works at once and lasts, and "store" lists them';
    case "route":
      if (action.name !== HOME.name) return " picks today's site";
      return view.daysLeft === 1 ? ", since the quota is due tonight" : ", to sell the cargo";
    case "send":
      if (action.robots < view.robots) return " keeps one robot back, so the cargo is safe";
      return isLastHope(view)
        ? ", since the cargo and the balance together are still short of the quota"
        : " keeps no robot back, since there is little to lose";
  }
}

/** What can be typed, where no move is suggested. */
function commandsFor(view: ScrapView, routed: boolean): string {
  if (view.phase === "landed")
    return '"send N" sends robots out, and "leave" ends the day. The cargo is safe while one stays behind.';
  return routed && here(view).fee <= view.balance
    ? `"start" lands at ${placeName(view.location)}, and "route NAME" picks another place.`
    : `"route NAME" picks a place, and "start" lands there.${view.store.length > 0 ? ' "store" lists the items.' : ""}`;
}

/**
 * The prompt, with what is at stake and, through the first cycle or in a tight spot, what to type next.
 * An unaided player is told the stakes alone.
 */
export function commandQuestion(
  { parameters, view, actions, marks }: Game,
  card: ScrapCard | undefined,
): Question {
  const routed = actions.at(-1)?.verb === "route";
  const offered = suggestedAction(card, view);
  // A route that the player has just picked is theirs: Enter neither undoes it nor endorses it.
  const action = routed && offered?.verb !== "start" ? null : offered;
  const hopeless = isHopeless(view);
  const risk = hopeless ? null : stakes(view);
  const next = action ? `Next: "${spell(action)}"${purposeOf(view, action)}.` : commandsFor(view, routed);
  const guided = view.day <= parameters.quotaDays || (action?.verb === "send" && isLastHope(view));
  const advice = [
    ...(card && actions.length === 0 ? ['Suggestions follow the strategy card, which "card" shows.'] : []),
    ...(guided && !hopeless ? [next] : []),
  ];
  return {
    notes: [
      ...(risk ? [line(risk, view.cargo > 0 ? "warning" : "quiet")] : []),
      ...(marks.unaided ? [] : advice.map((text) => line(text, "quiet"))),
    ],
    text: `${view.phase === "orbiting" ? "Orbiting" : "At"} ${view.location}. Command?`,
    suggestion: hopeless ? GIVE_UP : action ? spell(action) : undefined,
  };
}
