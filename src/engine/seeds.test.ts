import { describe, expect, it } from "vitest";
import { Random } from "./random.ts";
import { freshSeed, nthSeed, typedSeed } from "./seeds.ts";

describe("a typed seed", () => {
  it.each([
    ["nube-sihi-32 ", "nube-sihi-32"],
    ["Nube-sihi-32", "nube-sihi-32"],
    ["\u00a0NUBE \u2013 sihi - 32\u200b\n", "nube-sihi-32"],
    ["Daily-hurkle-2026-03-29", "daily-hurkle-2026-03-29"],
    ["  Class  7b ", "Class 7b"],
    ["Mary-Jane-32", "Mary-Jane-32"],
    ["", ""],
  ])("%j is %j", (typed, seed) => {
    expect(typedSeed(typed)).toBe(seed);
  });

  it("is any seed that the game makes, in capitals too", () => {
    const random = new Random(1);
    for (let index = 0; index < 200; index++) {
      const seed = nthSeed(
        freshSeed(() => random.fraction()),
        index % 3,
      );
      expect(typedSeed(seed.toUpperCase())).toBe(seed);
    }
  });
});

it("numbers a run's seeds in plain digits", () => {
  for (const number of [2, 999, 1000, 1001, 20_045, 1_000_000_000])
    expect(nthSeed("a", number - 1)).toBe(`a_${number}`);
});
