import { describe, expect, test } from "vitest";
import { readTable } from "../../../../node/tables.ts";
import { decodeTable } from "../../../../solving/table.ts";
import { spell } from "../../actions.ts";
import { SCRAP, SPRINT } from "../../editions.ts";
import { Model } from "./model.ts";
import { solveDay } from "./solver.ts";
import { DawnTable, fingerprintFor } from "./table.ts";
import { dawnErrors } from "./tolerance.ts";

const EVERYTHING = 63;

async function tableOf(edition) {
  const solved = decodeTable(await readTable(edition), fingerprintFor(edition.parameters));
  return new DawnTable(new Model(edition.parameters), solved);
}

describe("a shipped table", () => {
  // Solving the empty kit takes in every larger kit, and so every price, site and weather.
  test.each([
    ["standard", 7, SCRAP, [0, 21, EVERYTHING]],
    ["standard", 24, SCRAP, [15, EVERYTHING]],
    ["standard", 53, SCRAP, [EVERYTHING]],
    ["sprint", 4, SPRINT, [0, 7]],
    ["sprint", 11, SPRINT, [6]],
  ])(
    "%s, day %i, follows from the rules and the day after (if not: npm run solve)",
    async (_, day, edition, kits) => {
      const table = await tableOf(edition);
      const sheetFor = solveDay(table, day);
      const grid = table.gridOn(day);
      for (const kit of kits) {
        const [stored, solved] = [table.sheet(day, kit), sheetFor(kit)];
        const real = (cell) => cell % grid.columns >= grid.starts[Math.floor(cell / grid.columns)];
        const gaps = [...solved].flatMap((value, cell) => (real(cell) ? Math.abs(value - stored[cell]) : []));
        // It was solved on a finer grid than it is kept on, so the two agree closely and not exactly.
        expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(
          (await edition.loadCoach(readTable)).tolerance / 10,
        );
      }
    },
  );

  test.each([SCRAP, SPRINT])(
    "$rules is within its tolerance in games that did not measure it",
    async (edition) => {
      const coach = await edition.loadCoach(readTable);
      const bot = (view, prompt) => spell(coach.best(view, prompt).action);
      const errors = dawnErrors(edition, await tableOf(edition), bot, 150, "error")
        .flat()
        .map(Math.abs);
      expect(errors.filter((error) => error > coach.tolerance).length).toBeLessThan(0.02 * errors.length);
      expect(Math.max(...errors)).toBeGreaterThan(coach.tolerance / 20);
    },
  );
});
