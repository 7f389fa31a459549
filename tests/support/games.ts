import { luckOf } from "../../src/engine/seeds.ts";

export { EDITIONS } from "../../src/games/index.ts";

/** An edition's own sensible bot. */
export const steadyBot = (edition) => Object.values(edition.bots).at(-1);

/** Lets a bot make up to `most` moves. */
export function played(edition, seed, bot = steadyBot(edition), most = Infinity) {
  const match = edition.start(seed);
  const luck = luckOf(seed, -1);
  for (let moves = 0; match.prompt && moves < most; moves++) {
    const { refusal } = match.play(bot(match.view, match.prompt, () => luck.fraction()));
    if (refusal) throw new Error(refusal);
  }
  return match;
}

export const asInput = (moves) => `${moves.join("\n")}\n`;
