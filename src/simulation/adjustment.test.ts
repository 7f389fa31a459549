import { expect, it } from "vitest";
import { LuckTally } from "./adjustment.ts";

it("gives the standard error of a fitted line where the luck is 0", () => {
  // The scores are 2 × luck ± 1, with a mean luck of 1.5, so the residuals have 40 / 38 for their variance.
  const tally = new LuckTally();
  for (let game = 0; game < 40; game++) {
    const luck = game % 4;
    tally.add(2 * luck + (game % 8 < 4 ? 1 : -1), luck);
  }
  const { weight, estimate } = tally.adjustment([-10, 10]);
  expect([weight, estimate.meanScore]).toEqual([expect.closeTo(2), expect.closeTo(0)]);
  expect(estimate.standardError).toBeCloseTo(Math.sqrt((40 / 38) * (1 / 40 + 1.5 ** 2 / 50)), 9);
});
