import type { HurkleView, Square } from "../../src/games/hurkle/board.ts";
import type { HurkleEdition } from "../../src/games/hurkle/hurkle.ts";
import { contains, rangeAfter } from "../../src/games/hurkle/range.ts";
import { type Moves, YES } from "./hands.ts";

export const HURKLE_MOVES: Moves = {
  async gesture(hands, [{ view, action }], edition) {
    const name = edition.spell(action);
    const range = rangeAfter((edition as HurkleEdition).board, (view as HurkleView).guesses);
    const possible = contains(range, action as Square);
    await hands.click(`//button[@aria-label="${name}${possible ? "" : ": ruled out"}"]`);
    if (!possible) await hands.click(YES);
    return 1;
  },
};
