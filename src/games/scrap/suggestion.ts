import type { Card } from "../../engine/card.ts";
import { type Action, LEAVE, SELL_ALL } from "./actions.ts";
import { atHome, type ScrapView } from "./state.ts";

export type ScrapCard = Card<ScrapView, Action>;

/** The card's move. Without a card, only what no review could blame: selling and leaving, once at Home. */
export function suggestedAction(card: ScrapCard | undefined, view: ScrapView): Action | null {
  for (const rule of card?.rules ?? []) {
    const action = rule.move(view, { id: "command" });
    if (action) return action;
  }
  if (view.phase === "orbiting" || !atHome(view)) return null;
  return view.cargo > 0 ? SELL_ALL : LEAVE;
}
