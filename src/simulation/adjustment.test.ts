import fc from "fast-check";
import { expect, test } from "vitest";
import { LuckTally } from "./adjustment.ts";
import { Moments } from "./interval.ts";

function both(games, range) {
  const [tally, plain] = [new LuckTally(), new Moments()];
  for (const [score, luck] of games) {
    tally.add(score, luck);
    plain.add(score);
  }
  return { ...tally.adjustment(range), plain: plain.estimate(range) };
}

const width = ({ interval: [low, high] }) => high - low;
const lucky = (count) => Array.from({ length: count }, (_, game) => [50 + 3 * (game % 7), game % 7]);

test("a score that is all luck gives the luck's weight, and the score that no luck would give", () => {
  const { weight, estimate, plain } = both(lucky(700), [0, 100]);
  expect([weight, estimate.meanScore, plain.meanScore]).toEqual([expect.closeTo(3), expect.closeTo(50), 59]);
  expect(estimate.standardError).toBe(0);
  expect(width(estimate)).toBeGreaterThan(0);
});

test("too few games are not adjusted", () => {
  const { weight, estimate, plain } = both(lucky(29), [0, 100]);
  expect([weight, estimate]).toEqual([0, plain]);
});

test("the interval is never wider than the plain one, and stays within what a score can be", () => {
  const game = fc.tuple(fc.integer({ min: 0, max: 4 }), fc.double({ min: -5, max: 5, noNaN: true }));
  fc.assert(
    fc.property(fc.array(game, { minLength: 25, maxLength: 80 }), (games) => {
      const { estimate, plain } = both(games, [0, 4]);
      expect(width(estimate)).toBeLessThanOrEqual(width(plain));
      const figures = [0, estimate.interval[0], estimate.meanScore, estimate.interval[1], 4];
      expect(figures).toEqual(figures.toSorted((a, b) => a - b));
    }),
    { seed: 1 },
  );
});

test("the standard error is that of a fitted line, where the luck is 0", () => {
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
