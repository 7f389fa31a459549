import { describe, expect, test } from "vitest";
import { playOut } from "../../engine/bots.ts";
import { stepsOf } from "../../engine/replay.ts";
import { HAMMURABI, HAMMURABI_1978, MERCHANT } from "./editions.ts";
import { forcedAnswers } from "./forced.ts";
import { restOfYear } from "./rest-of-year.ts";

const seeds = Array.from({ length: 300 }, (_, index) => `s${index}`);

describe.each([HAMMURABI, HAMMURABI_1978, MERCHANT])("under the $rules rules", (edition) => {
  const rules = edition.parameters;
  const games = seeds.map((seed) => playOut(edition, seed));

  test("the forecast holds the year's real end, unless a plague comes", () => {
    for (const { view, prompt, action, after } of games.slice(0, 100).flatMap(stepsOf)) {
      if (prompt.id !== "plant" || after.lastYear.plagueDeaths > 0) continue;
      const { prospect } = restOfYear(rules, "plant", view, action);
      expect(after.toll).toBe(prospect.toll);
      expect(after.population).toBeGreaterThanOrEqual(prospect.fewestPeople);
      expect(after.population).toBeLessThanOrEqual(prospect.mostPeople);
    }
  });

  test("a question is skipped only when its answers all end alike", () => {
    let skipped = 0;
    for (const match of games) {
      const [feeding, planting] = stepsOf(match).slice(-2);
      if (forcedAnswers(rules, "feed", feeding.view, feeding.action).length === 0) continue;
      skipped++;
      const [least, most] = [0, planting.prompt.max].map((answer) => {
        const again = edition.start(match.seed);
        for (const action of [...match.actions.slice(0, -1), answer]) again.apply(action);
        return [again.outcome, again.view.population];
      });
      expect(least).toEqual(most);
    }
    expect(skipped > 0).toBe(rules.style === "standard");
  });
});

test("the forecast counts the last newcomers", () => {
  const match = playOut(HAMMURABI, "s27");
  const { view, action } = stepsOf(match).at(-1);
  expect(view.acres / view.population).toBeGreaterThan(10);
  expect(restOfYear(HAMMURABI.parameters, "plant", view, action).prospect).toMatchObject({
    fewestStars: 3,
    mostStars: 3,
  });
  expect(match.outcome.score).toBe(3);
});

test("the rest of the year plants nothing where seed costs more than it yields", () => {
  const { view } = HAMMURABI.start("a");
  const planted = (bestYield) => restOfYear({ ...HAMMURABI.parameters, bestYield }, "sell", view, 0).planted;
  expect([planted(6), planted(2)]).toEqual([400, 0]);
});
