// Solitaire Pig, from John Scarne's dice game. Best play takes 12.545 turns (Neller and Presser).
const GOAL = 100;
const DIE = [1, 2, 3, 4, 5, 6];

export default {
  name: "pig",
  description: `Reach ${GOAL} in as few turns as you can. Roll to add to this turn's total, or hold to bank it.
A 1 loses the turn's total. Each turn costs a point, so a score of -12 is twelve turns.`,
  start: { banked: 0, turn: 0 },
  moves({ banked, turn }) {
    if (banked >= GOAL) return [];
    return turn === 0 ? ["roll"] : ["roll", "hold"];
  },
  outcomes({ banked, turn }, move) {
    const bank = (total, text) => ({ state: { banked: total, turn: 0 }, points: -1, text });
    if (move === "hold") return [{ chance: 1, ...bank(banked + turn, `the ${turn} is banked`) }];
    return DIE.map((die) => {
      const text = `the die shows ${die}`;
      if (die === 1) return { chance: 1 / 6, ...bank(banked, text) };
      if (banked + turn + die >= GOAL) return { chance: 1 / 6, ...bank(banked + turn + die, text) };
      return { chance: 1 / 6, state: { banked, turn: turn + die }, text };
    });
  },
  describe: ({ banked, turn }) => `${banked} banked, ${turn} this turn`,
};
