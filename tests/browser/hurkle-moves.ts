import type { Moves } from "./hands.ts";

export const HURKLE_MOVES: Moves = {
  async gesture(hands, [{ action }], edition) {
    await hands.click(`//button[@aria-label="${edition.spell(action)}"]`);
    return 1;
  },
};
