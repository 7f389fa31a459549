import { describe, expect, it } from "vitest";
import { Random } from "../engine/random.ts";
import { differenceRange, Moments, scoreRange } from "./interval.ts";
import { placesOf } from "./league/ranking.ts";

const TRIALS = 2000;

/** Each is a list of [value, chance], and the range that the interval is told of. */
const CASES = {
  "an even game": [
    [
      [0, 0.5],
      [1, 0.5],
    ],
    [0, 1],
  ],
  "Hurkle's halving": [
    [
      [0, 4 / 11],
      [1, 7 / 11],
    ],
    [0, 1],
  ],
  "a rare loss": [
    [
      [0, 0.05],
      [1, 0.95],
    ],
    [0, 1],
  ],
  "a steward's stars": [
    [
      [1, 0.28],
      [2, 0.14],
      [3, 0.05],
      [4, 0.53],
    ],
    [0, 4],
  ],
  "a coach's stars": [
    [
      [1, 0.01],
      [2, 0.02],
      [3, 0.06],
      [4, 0.91],
    ],
    [0, 4],
  ],
  "a difference": [
    [
      [-1, 0.1],
      [0, 0.55],
      [1, 0.35],
    ],
    differenceRange([0, 1], [0, 1]),
  ],
  "days, with no top": [
    [
      [4, 0.02],
      [28, 0.2],
      [32, 0.4],
      [36, 0.28],
      [44, 0.1],
    ],
    null,
  ],
};

function draw(chances, random) {
  let left = random.fraction();
  for (const [value, chance] of chances) {
    left -= chance;
    if (left < 1e-12) return value;
  }
}

function estimateOf(values, range) {
  const moments = new Moments();
  for (const value of values) moments.add(value);
  return moments.estimate(range ?? scoreRange(null, values));
}

describe("an interval", () => {
  it.each(Object.keys(CASES))("holds the true mean of %s 19 times in 20, however few the games", (name) => {
    const [chances, range] = CASES[name];
    const truth = chances.reduce((sum, [value, chance]) => sum + value * chance, 0);
    const random = new Random(1);
    for (const games of [1, 2, 3, 5, 10, 20, 50, 150]) {
      let held = 0;
      for (let trial = 0; trial < TRIALS; trial++) {
        const [low, high] = estimateOf(
          Array.from({ length: games }, () => draw(chances, random)),
          range,
        ).interval;
        if (low <= truth && truth <= high) held++;
      }
      // Three standard errors of the count below 95%.
      expect(held / TRIALS, `${games} games`).toBeGreaterThan(0.935);
    }
  });

  it("is the exact one for five wins of five, and makes no claim from two games", () => {
    expect(estimateOf([1, 1, 1, 1, 1], [0, 1]).interval).toEqual([expect.closeTo(0.4782, 4), 1]);
    expect(estimateOf([-1, -1], [-1, 1]).interval[1]).toBeGreaterThan(0);
  });

  it("is no wider than it need be in a long run", () => {
    const random = new Random(1);
    const [chances, range] = CASES["a steward's stars"];
    const {
      standardError,
      interval: [low, high],
    } = estimateOf(
      Array.from({ length: 10_000 }, () => draw(chances, random)),
      range,
    );
    expect((high - low) / standardError / 2).toBeCloseTo(1.96, 1);
  });
});

describe("ranks", () => {
  const placesAmong = (entries) => placesOf(entries.map((scores) => ({ scores, range: [0, 1] })));
  const mean = (scores) => scores.reduce((sum, score) => sum + score, 0) / scores.length;
  function ranksOf(chances, games, random) {
    const entries = chances.map((chance) =>
      Int32Array.from({ length: games }, () => +(random.fraction() < chance)),
    );
    return placesAmong(entries.sort((a, b) => mean(b) - mean(a)));
  }

  it("find a difference among thirty equals in no more than about one league of twenty", () => {
    const random = new Random(1);
    const leagues = Array.from({ length: 100 }, () => ranksOf(Array(30).fill(0.5), 100, random));
    expect(leagues.filter((places) => places.some(({ beats }) => beats > 0)).length).toBeLessThan(10);
  });

  it("part entries that differ, and are shared along a chain of close ones", () => {
    const winning = (games) => Int32Array.from({ length: 1000 }, (_, game) => +(game < games));
    const places = placesAmong([950, 600, 595, 590, 585, 580, 100].map(winning));
    expect(places.map(({ rank }) => rank)).toEqual([1, 2, 2, 2, 2, 2, 7]);
    expect(places[1].beats).toBeGreaterThan(places[5].beats);
  });
});
