import { describe, expect, test } from "vitest";
import { weighSteps } from "../../../coach/weigh.ts";
import { playOut } from "../../../engine/bots.ts";
import { Random } from "../../../engine/random.ts";
import { stepsOf } from "../../../engine/replay.ts";
import { readTable } from "../../../node/tables.ts";
import { largestAnswer } from "../answers.ts";
import { foundCity } from "../city.ts";
import { HAMMURABI, HAMMURABI_1978, MERCHANT } from "../editions.ts";
import { acresWorkedBy } from "../formulas.ts";

const games = (edition, count, bot) =>
  Array.from({ length: count }, (_, index) => playOut(edition, `game ${index}`, bot));
describe.each([HAMMURABI, HAMMURABI_1978, MERCHANT])("the coach under the $rules rules", async (edition) => {
  const rules = edition.parameters;
  const coach = await edition.loadCoach(readTable);
  const { steward } = edition.bots;
  const advised = (view, prompt) => coach.best(view, prompt).action;
  const random = new Random(1);
  /** Mostly near the steward's answer, so that games last, and now and then anything at all. */
  const erratic = (view, prompt) =>
    random.chance(6)
      ? random.between(0, prompt.max)
      : Math.min(prompt.max, Math.round((steward(view, prompt) * random.between(70, 115)) / 100));

  const own = games(edition, 20, advised);
  const reached = games(edition, 30, erratic).flatMap(stepsOf);

  function expectSoundAdvice(view, prompt, rivals) {
    const advice = coach.best(view, prompt);
    const position = JSON.stringify({ view, prompt, advice });
    expect(String(advice.action), position).toMatch(/^\d+$/);
    expect(advice.action, position).toBeLessThanOrEqual(prompt.max);
    expect(coach.worth(view, prompt, advice.action), position).toBe(advice.value);
    for (const move of [advice.action, ...rivals]) {
      const worth = coach.worth(view, prompt, move);
      expect(worth, position).toBeGreaterThanOrEqual(0);
      expect(worth, position).toBeLessThan(4 + 1e-9);
      expect(worth - advice.value, `${move} at ${position}`).toBeLessThanOrEqual(coach.tolerance);
    }
    for (const sentence of coach.explain(view, prompt, advice)) {
      expect(sentence).toMatch(/^[A-Z].*\.$/);
      expect(sentence).not.toMatch(/NaN|undefined|Infinity|-\d/);
    }
  }

  test("finds no cost in its own moves", () => {
    for (const { view, prompt, action: move } of own.flatMap(stepsOf)) {
      expect(coach.worth(view, prompt, move)).toBe(coach.best(view, prompt).value);
    }
    expect(
      own
        .slice(0, 20)
        .flatMap((match) => [...weighSteps(match, coach)])
        .filter(({ cost }) => cost !== 0),
    ).toEqual([]);
  });

  test("sees no luck between the questions of a year", () => {
    for (const [index, { view, prompt, action: move }] of reached.entries()) {
      if (prompt.id === "plant") continue;
      const next = reached[index + 1];
      expect(coach.best(next.view, next.prompt).value).toBe(coach.worth(view, prompt, move));
    }
  });

  test("gives equal views the same advice, whatever the seed holds and whatever it was asked before", async () => {
    const fresh = await edition.loadCoach(readTable);
    const firstSeen = new Map();
    let pairs = 0;
    for (let index = 0; index < 200; index++) {
      const match = playOut(edition, `game ${index}`, advised, 5);
      const { view, prompt, action: move } = stepsOf(match).find((step) => step.view.year === 2);
      const twin = firstSeen.get(JSON.stringify(view));
      firstSeen.set(JSON.stringify(view), { move, seed: match.seed });
      if (!twin) continue;
      pairs++;
      expect(playOut(edition, match.seed).view).not.toEqual(playOut(edition, twin.seed).view);
      expect(move).toBe(twin.move);
      expect(fresh.best(view, prompt)).toEqual(coach.best(view, prompt));
    }
    expect(pairs).toBeGreaterThan(0);
    for (const { view, prompt } of reached.slice(0, 100).toReversed()) {
      expect(fresh.best(view, prompt)).toEqual(coach.best(view, prompt));
    }
  });

  test("gives legal advice, as good as any rival move, wherever erratic play leads", () => {
    expect(reached.some(({ view, prompt }) => coach.best(view, prompt).value === 0)).toBe(true);
    for (const { view, prompt, action: move } of reached) {
      expectSoundAdvice(view, prompt, [move, 0, prompt.max, random.between(0, prompt.max)]);
    }
  });

  test.each([
    { population: 1, acres: 1, grain: 0 },
    { population: 1, acres: 90_000, grain: 2_000_000 },
    { population: 900, acres: 3, grain: 15 },
    { population: 900, acres: 12_000, grain: 30_000 },
  ])("answers far off its grid: $population people, $acres acres, $grain bushels", (far) => {
    for (const [year, toll] of [
      [2, 45],
      [9, 0],
      [9, 360],
      [10, 405],
    ]) {
      for (const id of ["buy", "sell", "feed", "plant"]) {
        const view = { ...foundCity(rules), ...far, year, toll };
        const max = largestAnswer(rules, id, view);
        expectSoundAdvice(view, { id, min: 0, max }, [0, max]);
      }
    }
  });

  test("feeds everyone, plants every field and leaves the land alone when nothing is at stake", () => {
    const view = { ...foundCity(rules), year: 9, acres: 9000, grain: 9000 };
    const answers = ["buy", "sell", "feed", "plant"].map((id) =>
      Number(advised(id === "plant" ? { ...view, fed: 2000, grain: 7000 } : view, { id })),
    );
    expect(answers).toEqual([0, 0, 2000, acresWorkedBy(rules, 100)]);
  });
});

test("in the last year the coach gives up a few acres to draw one newcomer fewer", async () => {
  const coach = await HAMMURABI_1978.loadCoach(readTable);
  const view = {
    ...foundCity(HAMMURABI_1978.parameters),
    year: 10,
    toll: 30,
    population: 112,
    acres: 1224,
    grain: 2586,
    price: 24,
  };
  const advice = coach.best(view, { id: "buy" });
  expect(advice.value).toBe(4);
  // The 14 acres that the grain would stretch to.
  expect(coach.worth(view, { id: "buy" }, 14)).toBeCloseTo(3.84);
});
