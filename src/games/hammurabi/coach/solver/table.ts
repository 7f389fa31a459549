import { packSheet, unpackSheet } from "../../../../solving/sheet.ts";
import { decodeTable, encodeTable, fingerprintOf } from "../../../../solving/table.ts";
import type { Rules } from "../../rules.ts";
import { Grid } from "./grid.ts";

/** Raised whenever the same rules would give another table. */
const SOLVER_VERSION = 2;

/** The expected stars of a planted city, for each year but the last. */
export interface Table {
  readonly grid: Grid;
  readonly tolerance: number;
  cellsOf(year: number): Int32Array;
}

export function fingerprintFor(rules: Rules): string {
  return fingerprintOf(["hammurabi", SOLVER_VERSION, rules]);
}

export function packTable({ grid, tolerance, cellsOf }: Table): Uint8Array {
  const { rules, coarseness, layout } = grid;
  const sheets = Array.from({ length: rules.years - 1 }, (_, index) => packSheet(cellsOf(index + 1), layout));
  return encodeTable({ fingerprint: fingerprintFor(rules), coarseness, tolerance, sheets });
}

/** Throws unless the table is whole and was made for these rules. */
export function unpackTable(rules: Rules, bytes: Uint8Array): Table {
  const { coarseness, tolerance, sheets } = decodeTable(bytes, fingerprintFor(rules));
  const grid = new Grid(rules, coarseness);
  return { grid, tolerance, cellsOf: (year) => unpackSheet(sheets[year - 1] as Uint8Array, grid.layout) };
}
