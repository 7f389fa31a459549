import { expect, it } from "vitest";
import { HAMMURABI } from "../../games/hammurabi/editions.ts";
import { CALCULATIONS } from "../verdict.ts";
import { judgeChance, TRIALS } from "./chance.ts";
import { isExact, judgeExact } from "./exact.ts";

function callerOf(name, arity, method) {
  return {
    name,
    arity,
    each: async (inputs) => inputs.map((input) => Number(method(...input))),
    async tally(input, times) {
      const counts = new Map();
      for (let call = 0; call < times; call++) {
        const result = method(...input);
        counts.set(result, (counts.get(result) ?? 0) + 1);
      }
      return { counts, seeds: new Map() };
    },
  };
}

const game = HAMMURABI.start("odds");

it.each(CALCULATIONS)("agrees with our own %s", async (id) => {
  const caller = callerOf(id, game[id].length, (...input) => game[id](...input));
  expect(await (isExact(id) ? judgeExact(id, caller) : judgeChance(id, caller))).toHaveProperty("holds");
});

it("lets a harvest's one argument be the seed, and arguments come in another order", async () => {
  const ofSeed = callerOf("harvest", 1, (seed) => game.harvest(seed / 2));
  const swapped = callerOf("uprising", 2, (starved, people) => game.uprising(people, starved));
  expect(await judgeChance("harvest", ofSeed)).toHaveProperty("holds");
  expect(await judgeExact("uprising", swapped)).toHaveProperty("holds");
});

it("draws enough to accuse a correct solution in under 1 run of 100,000", () => {
  const shares = 1 + 1 + 6 + 7;
  const chances = TRIALS.map(({ draws, tolerance }) => shares * 2 * Math.exp(-2 * draws * tolerance ** 2));
  expect(chances[0] + chances[1]).toBeLessThan(1e-5);
});
