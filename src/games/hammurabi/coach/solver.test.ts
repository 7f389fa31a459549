import { describe, expect, test } from "vitest";
import { readTable } from "../../../node/tables.ts";
import { HAMMURABI, HAMMURABI_1978 } from "../editions.ts";
import { POPULATIONS, ROW, rowAt, TOLLS } from "./grid.ts";
import { pack, unpack } from "./packing.ts";
import { Sheet } from "./solver.ts";

describe.each([HAMMURABI, HAMMURABI_1978])("the table for the $rules rules", async ({ rules, laws }) => {
  const bytes = await readTable({ game: "hammurabi", rules });
  const table = unpack(bytes);

  function storedRow(year, toll, population) {
    const start = rowAt(year, TOLLS.points.indexOf(toll), POPULATIONS.points.indexOf(population));
    return [...table.subarray(start, start + ROW)];
  }

  // Year 9 rests on the verdict alone, and each other on the stored year after it.
  test.each([
    [1, 0, 98],
    [2, 45, 52],
    [3, 14, 85],
    [4, 30, 73],
    [5, 101, 22],
    [6, 100, 43],
    [7, 26, 112],
    [8, 310, 7],
    [9, 0, 130],
    [9, 85, 62],
    [9, 330, 16],
  ])(
    "is what the rules give in year %i at toll %i for %i people (else: npm run solve)",
    (year, toll, population) => {
      expect(new Sheet(laws, table, year, toll).row(population)).toEqual(storedRow(year, toll, population));
    },
  );

  test("packs back into its own bytes, and is refused when cut short", () => {
    expect(Buffer.compare(pack(table), bytes)).toBe(0);
    expect(() => unpack(bytes.subarray(0, -1))).toThrow("damaged");
  });
});
