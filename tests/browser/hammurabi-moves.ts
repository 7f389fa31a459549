import type { Moves } from "./hands.ts";

export const HAMMURABI_MOVES: Moves = {
  async gesture(hands, [{ action }], edition) {
    await hands.enter("#amount", edition.spell(action));
    return 1;
  },
};
