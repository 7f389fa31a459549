/** Null is an empty cell. */
export type Cell = string | number | boolean | null;

/** Users' text as a cell. A spreadsheet would run it as a formula if it began with one of these signs. */
function cell(value: Cell): string {
  if (typeof value !== "string") return String(value ?? "");
  const inert = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|^[\t\r\n]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function csvRows(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => `${row.map(cell).join()}\n`).join("");
}

/** A table that is safe to open in a spreadsheet. */
export function csvText(columns: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const text = csvRows([columns, ...rows]);
  // Excel takes a file for UTF-8 only if it has a byte order mark, which most scripts would rather not meet.
  return /[\u0080-\uffff]/.test(text) ? `\ufeff${text}` : text;
}
