import { describe, expect, test } from "vitest";
import { Random } from "../engine/random.ts";
import { Axis, between } from "./axis.ts";
import { packSheet, unpackSheet } from "./sheet.ts";
import { decodeTable, encodeTable, fingerprintOf } from "./table.ts";

describe("an axis", () => {
  test("finds every amount between the right two points, however uneven they are", () => {
    const random = new Random(1);
    for (let round = 0; round < 50; round++) {
      const axis = new Axis(Array.from({ length: 30 }, () => 1.4 ** random.between(-5, 40) - 3));
      const amounts = [...axis.points].slice(0, -1).flatMap((point, index) => [
        [point, index],
        [between(point, axis.at(index + 1), 0.25), index + 0.25],
      ]);
      for (const [amount, place] of amounts) expect(axis.place(amount)).toBeCloseTo(place, 6);
    }
  });

  test("counts an amount beyond an end as that end, and always leaves a next point", () => {
    const axis = new Axis([5, 1, 3, 3]);
    expect([axis.place(-7), axis.place(3), axis.place(5) | 0, axis.place(1e9) | 0]).toEqual([0, 1, 1, 1]);
    expect(axis.place(1e9)).toBeCloseTo(2, 6);
    const long = new Axis(Array.from({ length: 100 }, (_, index) => 1.4 ** index));
    expect(long.place(long.last * (1 - 2 ** -52)) | 0).toBe(98);
  });
});

describe("a sheet", () => {
  test("unpacks to what was packed", () => {
    const random = new Random(2);
    const cells = Int32Array.from({ length: 60 }, () => random.between(-5_000_000, 5_000_000));
    const layout = { rows: 5, columns: 12 };
    expect(unpackSheet(packSheet(cells, layout), layout)).toEqual(cells);
    expect(() => unpackSheet(packSheet(cells, layout), { rows: 4, columns: 12 })).toThrow("another grid");
  });

  test("runs an unstored start parallel to the row before", () => {
    const layout = { rows: 2, columns: 3, starts: [0, 2] };
    expect([...unpackSheet(packSheet([1, 2, 4, 0.5, 99, 14], layout), layout)]).toEqual([
      1, 2, 4, 11, 12, 14,
    ]);
  });

  test("refuses a fraction", () => {
    expect(() => packSheet([1, 2.5], { rows: 1, columns: 2 })).toThrow("whole numbers");
  });
});

describe("a table", () => {
  const fingerprint = fingerprintOf({ years: 10, rats: { least: 1, most: 2 } });
  const table = {
    fingerprint,
    coarseness: 3,
    tolerance: 0.07,
    sheets: [Uint8Array.of(1, 2), Uint8Array.of(3)],
  };
  const file = encodeTable(table);

  test("is read back for the same rules, in whatever order their fields come", () => {
    expect(decodeTable(file, fingerprintOf({ rats: { most: 2, least: 1 }, years: 10 }))).toEqual(table);
  });

  test("is refused for other rules", () => {
    const other = fingerprintOf({ years: 10, rats: { least: 1, most: 3 } });
    expect(() => decodeTable(file, other)).toThrow("other rules");
  });

  test("is refused when cut short, or when any byte has changed", () => {
    for (let at = 0; at < file.length; at++) {
      expect(() => decodeTable(file.subarray(0, at), fingerprint)).toThrow("damaged");
      expect(() => decodeTable(file.with(at, file[at] ^ 4), fingerprint)).toThrow("damaged");
    }
  });
});
