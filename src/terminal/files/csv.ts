import { type Cell, csvRows, csvText } from "../../engine/csv.ts";
import type { Call } from "../arguments/call.ts";
import { type Ending, outputFor } from "./output.ts";

export type { Cell };

type Rows = readonly (readonly Cell[])[];

/** An `Output` that takes rows. */
export interface CsvOutput {
  add(rows: Rows): void;
  finish(ending?: Ending): void;
  write(rows: Rows): void;
}

/** The table that --csv asks for, if any. Call it before the work begins. */
export async function csvFor(call: Call, columns: readonly string[]): Promise<CsvOutput | null> {
  const output = await outputFor(call, "csv", csvRows([columns]));
  if (!output) return null;
  return {
    add: (rows) => output.add(output.isBegun ? csvRows(rows) : csvText(columns, rows)),
    finish: (ending) => output.finish(ending),
    write: (rows) => output.write(csvText(columns, rows)),
  };
}
