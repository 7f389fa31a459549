import { coastingScore, deadlineOf, quotaOn } from "./calendar.ts";
import { type Grid, gridOn, locate, type Sheet } from "./grid.ts";
import { KITS, type Kit } from "./kit.ts";

export const TABLE_NAME = "scrap-standard";
/** The quota that is due on this day is beyond any real game. */
export const LAST_DAY = 64;
/** Scores are stored in whole parts of a day. */
export const PARTS = 128;

/** The expected score at the dawn of a day up to `LAST_DAY`, before the weather is known. */
export type Dawns = (day: number, kit: Kit) => Sheet;

/** The expected score on ending `day` with this kit and balance, for any cargo. */
export function nightfall(dawns: Dawns, day: number, kit: Kit, balance: number): (cargo: number) => number {
  if (day === deadlineOf(day) && balance < quotaOn(day)) return () => day;
  if (day >= LAST_DAY) return (cargo) => coastingScore(day + 1, balance + cargo);
  const grid = gridOn(day + 1);
  const sheet = dawns(day + 1, kit);
  const row = locate(grid.balances, balance);
  const top = grid.wealths.at(-1) ?? 0;
  return (cargo) => {
    const wealth = balance + cargo;
    const value = grid.read(sheet, row, locate(grid.wealths, wealth));
    return wealth > top ? Math.max(value, coastingScore(day + 1, wealth)) : value;
  };
}

/** A guess at one point of a sheet from the points after it and in the row before. The file holds the misses. */
export function guessAt(sheet: Sheet, width: number, at: number): number {
  const before = at < width ? 0 : (sheet[at - width] ?? 0);
  if ((at + 1) % width === 0) return before;
  return (sheet[at + 1] ?? 0) + (at < width ? 0 : before - (sheet[at + 1 - width] ?? 0));
}

function unpack(bytes: Uint8Array, start: number, grid: Grid): Sheet {
  const sheet = new Float32Array(grid.size);
  const width = grid.wealths.length;
  let next = start;
  for (const [row, first] of grid.starts.entries()) {
    for (let at = (row + 1) * width - 1; at >= row * width; at--) {
      // Seven bits to a byte, lowest first, and the very lowest is the sign.
      let code = 0;
      for (let shift = 0, more = at >= row * width + first; more; shift += 7) {
        const byte = bytes[next++] ?? 0;
        code |= (byte & 127) << shift;
        more = byte > 127;
      }
      sheet[at] = guessAt(sheet, width, at) + ((code >> 1) ^ -(code & 1)) / PARTS;
    }
  }
  return sheet;
}

/** The file holds a sheet for each day and kit, each after its length in two bytes. Few are ever unpacked. */
export function readDawns(bytes: Uint8Array): Dawns {
  const starts: number[] = [];
  let next = 0;
  for (; next < bytes.length; next += 2 + (bytes[next] ?? 0) + 256 * (bytes[next + 1] ?? 0))
    starts.push(next + 2);
  if (next !== bytes.length || starts.length !== LAST_DAY * KITS)
    throw new Error("Scrap's coach cannot read its table: the file is damaged.");
  const sheets = new Map<number, Sheet>();
  return (day, kit) => {
    const index = (day - 1) * KITS + kit;
    const sheet = sheets.get(index) ?? unpack(bytes, starts[index] ?? 0, gridOn(day));
    sheets.set(index, sheet);
    return sheet;
  };
}
