import { describe, expect, test } from "vitest";
import { weighSteps } from "../../../coach/weigh.ts";
import { playOut } from "../../../engine/bots.ts";
import { readTable } from "../../../node/tables.ts";
import { HAMMURABI, HAMMURABI_1978, MERCHANT } from "../editions.ts";

const games = (edition, count, bot) =>
  Array.from({ length: count }, (_, index) => playOut(edition, `game ${index}`, bot));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const mean = (numbers) => sum(numbers) / numbers.length;

function standardError(numbers) {
  const middle = mean(numbers);
  return Math.sqrt(mean(numbers.map((number) => (number - middle) ** 2)) / (numbers.length - 1));
}

describe.each([
  { edition: HAMMURABI, stars: 3.82 },
  { edition: HAMMURABI_1978, stars: 3.82 },
  { edition: MERCHANT, stars: 2.7 },
])("the coach under the $edition.rules rules", async ({ edition, stars }) => {
  const coach = await edition.loadCoach(readTable);
  const { steward } = edition.bots;
  const advised = (view, prompt) => coach.best(view, prompt).action;
  const own = games(edition, 200, advised);
  const ownDecisions = own.map((match) => [...weighSteps(match, coach)]);

  function expectNoLuckOnAverage(decisions) {
    const luck = decisions.map((game) => sum(game.map((decision) => decision.luck)));
    expect(Math.abs(mean(luck))).toBeLessThan(0.03 + 2 * standardError(luck));
  }

  test(`averages at least ${stars} stars over 200 seeds`, () => {
    expect(mean(own.map((match) => match.outcome.score))).toBeGreaterThanOrEqual(stars);
  });

  test("finds no cost in its own moves", () => {
    expect(ownDecisions.flat().filter(({ cost }) => cost !== 0)).toEqual([]);
  });

  test("is never warned of its own moves, in its own games or in those that it takes over", () => {
    for (let game = 0; game < 150; game++) {
      playOut(edition, `warned ${game}`, (view, prompt, random) => {
        if (view.year <= game % 10)
          return edition.bots[random() < 0.1 ? "random" : "steward"](view, prompt, random);
        const answer = advised(view, prompt);
        expect(edition.voice.warning(view, prompt, answer), JSON.stringify(view)).toBeNull();
        return answer;
      });
    }
  });

  test("finds that its own luck averages to zero", () => {
    expectNoLuckOnAverage(ownDecisions);
  });

  test("finds that the steward's luck averages to zero, and that his choices cost stars", () => {
    const decisions = games(edition, 200, steward).map((match) => [...weighSteps(match, coach)]);
    expectNoLuckOnAverage(decisions);
    expect(mean(decisions.map((game) => sum(game.map(({ cost }) => cost))))).toBeGreaterThan(0.2);
  });
});
