import { describe, expect, test } from "vitest";
import { readTable } from "../../../../node/tables.ts";
import { editionOf, HAMMURABI, HAMMURABI_1978, MERCHANT } from "../../editions.ts";
import { forecastsFrom } from "./outlook.ts";
import { TollSolver } from "./solver.ts";
import { unpackTable } from "./table.ts";
import { measureTolerance } from "./tolerance.ts";

const changed = (edition, changes) =>
  editionOf({ ...edition, parameters: { ...edition.parameters, ...changes } });

describe.each([HAMMURABI, HAMMURABI_1978, MERCHANT])("the table for the $rules rules", async (edition) => {
  const { grid, cellsOf, tolerance } = unpackTable(edition.parameters, await readTable(edition));
  const forecasts = forecastsFrom(grid, cellsOf);

  // Year 9 rests on the verdict alone, and each other on the stored year after it.
  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])(
    "is what the rules give in year %i (else: npm run solve)",
    (year) => {
      const toll = (7 * year) % grid.tollsIn(year);
      const people = (11 * year) % grid.populations.length;
      const start = toll * grid.cellsAToll + people * grid.cellsAPopulation;
      const solver = new TollSolver(grid, forecasts(year + 1), grid.tolls.at(toll));
      expect(solver.cellsFor(grid.populations.at(people))).toEqual([
        ...cellsOf(year).subarray(start, start + grid.cellsAPopulation),
      ]);
    },
  );

  test("would own up to a larger error if it were worse", () => {
    const gloomy = forecastsFrom(grid, (year) => cellsOf(year).map((units) => 0.8 * units));
    expect(measureTolerance(edition, gloomy, 3)).toBeGreaterThan(tolerance + 0.2);
  });

  test("is refused for other rules", async () => {
    await expect(changed(edition, { food: 21 }).loadCoach(() => readTable(edition))).rejects.toThrow(
      "other rules",
    );
  });
});

describe("solving on load", () => {
  test.each([
    ["one year", HAMMURABI, { years: 1 }],
    [
      "a hamlet",
      HAMMURABI_1978,
      { years: 2, population: 1, acres: 1, grain: 0, bestYield: 1, uprisingPercent: 0 },
    ],
    [
      "an empire",
      MERCHANT,
      {
        years: 3,
        population: 10_000,
        acres: 100_000,
        grain: 1_000_000,
        lowestPrice: 100,
        highestPrice: 1000,
      },
    ],
  ])("gives a coach that plays %s to its end", async (_name, base, changes) => {
    const edition = changed(base, changes);
    const solver = await edition.loadSolver();
    const shares = [];
    const table = solver.solve((share) => shares.push(share));
    expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);
    expect(solver.key).not.toBe((await base.loadSolver()).key);
    const coach = await edition.loadCoach(async () => table);
    const match = edition.start("small");
    while (match.prompt) {
      const advice = coach.best(match.view, match.prompt);
      expect(coach.explain(match.view, match.prompt, advice).join(" ")).not.toMatch(/NaN|undefined|Infinity/);
      expect(match.play(advice.action).refusal).toBeNull();
    }
  });

  test("objects to rules that are too large, and says what would do", async () => {
    const huge = { years: 50, bestYield: 30, lowestPrice: 5, highestPrice: 50 };
    const solver = await changed(HAMMURABI_1978, huge).loadSolver();
    const years = Number(/"years" at (\d+) or less/.exec(solver.objection)[1]);
    expect(() => solver.solve(() => {})).toThrow("too large");
    expect((await changed(HAMMURABI_1978, { ...huge, years }).loadSolver()).objection).toBeNull();
  });
});
