// A sheet is a rectangle of whole numbers, row after row. Neighbours are nearly equal, so it is stored as
// how far each cell is from a guess made from the cells next to it. Most misses are tiny, and zip well.

export interface Layout {
  readonly rows: number;
  readonly columns: number;
  /**
   * For each row, the first column that is stored, if not all are. The cells before it are unpacked as their
   * guesses, which run parallel to the row before.
   */
  readonly starts?: readonly number[];
}

/** Continues the slope of the row before. Each row is visited from its end, so the next cell is known. */
function guess(cells: ArrayLike<number>, columns: number, at: number, lastInRow: boolean): number {
  const above = at < columns ? 0 : (cells[at - columns] as number);
  if (lastInRow) return above;
  return (cells[at + 1] as number) + (at < columns ? 0 : above - (cells[at + 1 - columns] as number));
}

/** A miss takes seven bits to a byte, lowest first. Its very lowest bit is its sign. */
export function packSheet(cells: ArrayLike<number>, { rows, columns, starts }: Layout): Uint8Array {
  const bytes: number[] = [];
  // Guesses must come from the cells as a reader will have them, and the unstored ones may differ.
  const known = new Int32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const end = (row + 1) * columns - 1;
    const firstStored = row * columns + (starts?.[row] ?? 0);
    for (let at = end; at >= row * columns; at--) {
      const guessed = guess(known, columns, at, at === end);
      known[at] = at < firstStored ? guessed : (cells[at] as number);
      if (at < firstStored) continue;
      if (known[at] !== cells[at]) throw new RangeError(`A sheet holds whole numbers, not ${cells[at]}.`);
      const miss = (known[at] as number) - guessed;
      let code = (miss << 1) ^ (miss >> 31);
      for (; code > 127; code >>= 7) bytes.push((code & 127) | 128);
      bytes.push(code);
    }
  }
  return Uint8Array.from(bytes);
}

export function unpackSheet(bytes: Uint8Array, { rows, columns, starts }: Layout): Int32Array {
  const cells = new Int32Array(rows * columns);
  let read = 0;
  for (let row = 0; row < rows; row++) {
    const end = (row + 1) * columns - 1;
    const firstStored = row * columns + (starts?.[row] ?? 0);
    for (let at = end; at >= row * columns; at--) {
      let code = 0;
      for (let shift = 0, more = at >= firstStored; more; shift += 7) {
        const byte = bytes[read++] as number;
        code |= (byte & 127) << shift;
        more = byte > 127;
      }
      cells[at] = guess(cells, columns, at, at === end) + ((code >> 1) ^ -(code & 1));
    }
  }
  if (read !== bytes.length) throw new Error("The coach's table was made on another grid.");
  return cells;
}
