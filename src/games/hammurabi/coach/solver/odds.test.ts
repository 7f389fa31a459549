import { afterEach, describe, expect, test, vi } from "vitest";
import { Random } from "../../../../engine/random.ts";
import { editionOf, HAMMURABI, HAMMURABI_1978 } from "../../editions.ts";
import { seedFor } from "../../formulas.ts";
import { pricesOf } from "./dice.ts";
import { lateLuckOf, oddsOf } from "./odds.ts";

/** Runs `play` once for every way that its draws can fall, and gives the mean of its results. */
function overEveryDraw(play) {
  const path = [];
  let drawn = 0;
  let chance = 1;
  const draw = (chances) => {
    path[drawn] ??= { taken: 0, ways: chances.length };
    const { taken } = path[drawn++];
    chance *= chances[taken];
    return taken;
  };
  const dice = (on) => {
    if (!on) return vi.restoreAllMocks();
    vi.spyOn(Random.prototype, "chance").mockImplementation(
      (percent) => draw([1 - percent / 100, percent / 100]) === 1,
    );
    vi.spyOn(Random.prototype, "between").mockImplementation(
      (low, high) => low + draw(Array(high - low + 1).fill(1 / (high - low + 1))),
    );
  };
  let mean = 0;
  do {
    [drawn, chance] = [0, 1];
    const result = play(dice);
    mean += chance * result;
    while (path.length > 0 && ++path.at(-1).taken === path.at(-1).ways) path.pop();
  } while (path.length > 0);
  return mean;
}

/** Stands for the future: any change to any figure of the city changes it. */
const fingerprint = (toll, population, acres, grain, price) =>
  Math.sin(toll + 0.7 * population + 0.31 * acres + 0.013 * grain + 1.9 * price) + 2;

afterEach(() => vi.restoreAllMocks());

const changed = (edition) =>
  editionOf({
    ...edition,
    rules: `changed ${edition.rules}`,
    parameters: {
      ...edition.parameters,
      ...{
        bestYield: 8,
        plaguePercent: 35,
        food: 19,
        uprisingPercent: 30,
        lowestPrice: 21,
        highestPrice: 23,
      },
      ...{ seed: { bushels: 3, acres: 4 }, rats: { percent: 40, least: 5, most: 8 } },
    },
  });

describe.each([HAMMURABI, HAMMURABI_1978].flatMap((edition) => [edition, changed(edition)]))(
  "the odds of a year under the $rules rules",
  (edition) => {
    const rules = edition.parameters;
    const odds = oddsOf(rules);

    /** The luck that the tables average, applied to the fingerprint. */
    const outlook = {
      stars(toll, population, acres, grain) {
        const prices = pricesOf(rules);
        let sum = 0;
        for (const { chance, grainLeft, survivors } of lateLuckOf(rules, Infinity)) {
          const left = Math.ceil(grain * grainLeft - 1e-6);
          for (const price of prices)
            sum += chance * fingerprint(toll, survivors(population), acres, left, price);
        }
        return sum / prices.length;
      },
    };

    test.each([
      ["plenty", 2040],
      ["a famine", 1510],
      ["an uprising that a plague may prevent", 800],
    ])("are those of the real game in a year of %s", (_name, fed) => {
      const planted = 701;
      const beforePlanting = () => {
        const match = edition.start("odds");
        for (const move of [0, 77, fed]) expect(match.play(move).refusal).toBeNull();
        return match;
      };
      const real = overEveryDraw((dice) => {
        const match = beforePlanting();
        dice(true);
        match.play(planted);
        dice(false);
        const { toll, population, acres, grain, price } = match.view;
        return match.outcome ? 0 : fingerprint(toll, population, acres, grain, price);
      });
      const { view } = beforePlanting();
      const city = { ...view, planted, grain: view.grain - seedFor(rules, planted) };
      expect(odds.expected(city, outlook)).toBeCloseTo(real, 9);
    });

    test("are sketched to within a tenth of a person", () => {
      const city = { toll: 0, population: 100, acres: 1000, fed: 2000, planted: 900, grain: 700 };
      const census = { stars: (_toll, population) => population };
      expect(Math.abs(odds.sketched(city, census) - odds.expected(city, census))).toBeLessThan(0.1);
    });
  },
);
