import { CELLS, GRAIN_SHARES } from "./grid.ts";

// A file holds how far each cell is from a guess made from its neighbours. Most are 0 or nearly, and
// zip well. A miss takes one signed byte, or `ESCAPE` and then the cell itself in two.
const ESCAPE = -128;
const SHARES = GRAIN_SHARES.length;

function guess(table: Uint16Array, cell: number): number {
  if (cell <= SHARES) return 0;
  return (
    (table[cell - 1] as number) + (table[cell - SHARES] as number) - (table[cell - SHARES - 1] as number)
  );
}

export function pack(table: Uint16Array): Uint8Array {
  const bytes: number[] = [];
  for (const [cell, units] of table.entries()) {
    const miss = units - guess(table, cell);
    if (Math.abs(miss) < -ESCAPE) bytes.push(miss);
    else bytes.push(ESCAPE, units >> 8, units);
  }
  return Uint8Array.from(bytes);
}

export function unpack(bytes: Uint8Array): Uint16Array {
  const table = new Uint16Array(CELLS);
  let read = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    const miss = ((bytes[read++] as number) << 24) >> 24;
    table[cell] =
      miss === ESCAPE
        ? ((bytes[read++] as number) << 8) | (bytes[read++] as number)
        : guess(table, cell) + miss;
  }
  if (read !== bytes.length)
    throw new Error("The Hammurabi coach's table is damaged, or from another version.");
  return table;
}
