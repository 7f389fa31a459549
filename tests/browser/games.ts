import { played } from "../../scripts/played.ts";
import type { Edition } from "../../src/engine/edition.ts";
import type { Match } from "../../src/engine/match.ts";
import { orThrow } from "../../src/engine/refusal.ts";
import { replay } from "../../src/engine/replay.ts";
import { firstWord } from "../../src/engine/words.ts";
import { findEdition } from "../../src/games/index.ts";
import { careful, legalMoves } from "../../src/games/scrap/bots.ts";
import type { ScrapView } from "../../src/games/scrap/state.ts";

/** Uses every kind of move, and then gives up, which keeps the game short. */
function spendthrift(view: ScrapView): string {
  const moves = legalMoves(view);
  if (view.day <= 4) return careful(view);
  const purchase = moves.find((move) => move.startsWith("buy"));
  if (purchase) return purchase;
  if (view.day === 5) return moves.includes(`send ${view.robots}`) ? `send ${view.robots}` : careful(view);
  return view.phase === "orbiting" ? "start" : "leave";
}

/** A whole game, played in Node, for a browser to repeat. */
export function wholeGame(edition: Edition, seed: string): Match {
  return played(
    edition,
    seed,
    edition.game === "scrap" ? (view) => spendthrift(view as ScrapView) : undefined,
  );
}

export function gameOf(game: string, seed: string, moves: string[] = [], rules?: string): Match {
  return orThrow(replay(orThrow(findEdition(game, rules)), seed, moves));
}

/** The XPath of the button that makes a move. Null in Hammurabi, whose moves are typed. */
export function buttonFor({ game }: Edition, move: string): string | null {
  if (game === "hammurabi") return null;
  if (game === "hurkle") return `//button[@aria-label="${move}"]`;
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
