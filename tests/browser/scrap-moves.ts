import { firstWord } from "../../src/engine/words.ts";
import { careful, legalMoves } from "../../src/games/scrap/bots.ts";
import type { ScrapView } from "../../src/games/scrap/state.ts";
import type { Moves } from "./hands.ts";

/** Uses every kind of move, and then gives up, which keeps the game short. */
function spendthrift(view: ScrapView): string {
  const moves = legalMoves(view);
  if (view.day <= 4) return careful(view);
  const purchase = moves.find((move) => move.startsWith("buy"));
  if (purchase) return purchase;
  if (view.day === 5) return moves.includes(`send ${view.robots}`) ? `send ${view.robots}` : careful(view);
  return view.phase === "orbiting" ? "start" : "leave";
}

/** The XPath of the button that makes a move. */
export function buttonFor(move: string): string {
  const [verb, rest] = firstWord(move);
  if (verb === "buy") return `//button[starts-with(@aria-label, "Buy the ${rest}")]`;
  const labels: Record<string, string> = {
    start: "Land at",
    send: `Send ${rest}`,
    sell: "Sell all",
    leave: "Leave",
  };
  return `//button[not(@disabled)][starts-with(normalize-space(), "${labels[verb] ?? rest}")]`;
}

export const SCRAP_MOVES: Moves = {
  bot: (view) => spendthrift(view as ScrapView),
  async gesture(hands, [{ action }], edition) {
    await hands.click(buttonFor(edition.spell(action)));
    return 1;
  },
};
