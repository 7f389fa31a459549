// A card game of when to stop. The deck ends level, and yet best play wins 2.62 on average.
import type { GameDefinition } from "hindsight-games";

/** The cards that are still in the deck. */
interface Deck {
  red: number;
  black: number;
}

const game: GameDefinition<Deck, "draw" | "stop"> = {
  name: "red-and-black",
  description: `Turn over a shuffled deck, and stop when you like. Each red card wins a point, and each black card loses one.`,
  start: { red: 26, black: 26 },
  moves: ({ red, black }) => (red + black > 0 ? ["draw", "stop"] : []),
  outcomes({ red, black }, move) {
    if (move === "stop") return [{ chance: 1, state: { red: 0, black: 0 }, text: "the deck is put away" }];
    return [
      { chance: red / (red + black), state: { red: red - 1, black }, points: 1, text: "a red card" },
      { chance: black / (red + black), state: { red, black: black - 1 }, points: -1, text: "a black card" },
    ];
  },
  describe: ({ red, black }) =>
    red + black > 0 ? `${red} red and ${black} black to come` : "No cards to come",
};

export default game;
