// Shut the Box, the old pub game, with two dice throughout.
const TILES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const ROLLS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const sum = (tiles) => tiles.reduce((total, tile) => total + tile, 0);
const subsets = ([first, ...rest]) => (first ? subsets(rest).flatMap((set) => [[first, ...set], set]) : [[]]);

const roll = (open) =>
  ROLLS.map((dice) => ({
    chance: (6 - Math.abs(dice - 7)) / 36,
    state: { open, dice },
    text: `the dice show ${dice}`,
  }));

export default {
  name: "shut-the-box",
  description: `Shut the nine tiles with two dice. After each roll, shut open tiles that add up to it.
When none do, the game ends. You score the tiles that you shut, and 45 is the whole box.`,
  start: roll(TILES),
  moves: ({ open, dice }) =>
    subsets(open)
      .filter((tiles) => sum(tiles) === dice)
      .map((tiles) => tiles.join(" ")),
  outcomes({ open }, move) {
    const left = open.filter((tile) => !move.split(" ").includes(String(tile)));
    return left.length > 0 ? roll(left) : [{ chance: 1, state: { open: [] }, text: "the box is shut" }];
  },
  score: ({ open }) => sum(TILES) - sum(open),
  describe: ({ open, dice }) => (dice ? `Rolled ${dice}, with ${open.join(" ")} open` : "The box is shut"),
};
