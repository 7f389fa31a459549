import { expect, it } from "vitest";
import { inRanges } from "./score-ranges.ts";

const upTo = (count, step = 1) =>
  Array.from({ length: count }, (_, index) => ({ score: 7 + index * step, games: 2 }));

it("keeps a bar for each of a few scores", () => {
  expect(inRanges(upTo(2))).toEqual([
    { low: 7, high: 7, games: 2 },
    { low: 8, high: 8, games: 2 },
  ]);
});

it.each([
  [17, 1, 2],
  [60, 1, 5],
  [500, 13, 500],
])("puts %i scores, %i apart, into ranges of %i and loses no game", (count, step, width) => {
  const bars = inRanges(upTo(count, step));
  expect(bars.length).toBeLessThanOrEqual(16);
  expect(bars.filter(({ low, high }) => low % width !== 0 || high - low + 1 !== width)).toEqual([]);
  expect(bars.reduce((sum, { games }) => sum + games, 0)).toBe(2 * count);
});

it("gives fractions ranges that hold them", () => {
  const bars = inRanges(upTo(100, 0.0101));
  expect([bars.length, bars[0].low, bars[0].high]).toEqual([10, expect.closeTo(7), expect.closeTo(7.1)]);
  expect(bars.reduce((sum, { games }) => sum + games, 0)).toBe(200);
});
