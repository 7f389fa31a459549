import { ROBOTS } from "../state.ts";
import { LANDINGS, meanOfBest } from "./forecast.ts";
import { type Grid, gridOn, locate, type Sheet } from "./grid.ts";
import { haulsAt } from "./hauls.ts";
import { itemsIn, KITS, type Kit, withItem } from "./kit.ts";
import { salvage } from "./salvage.ts";
import { type Dawns, guessAt, LAST_DAY, nightfall, PARTS } from "./table.ts";

/** Hauls that fall between two cargoes are shared between them, so wide gaps would add luck that is not there. */
const WIDEST_STEP = 150;

function refined(wealths: readonly number[]): number[] {
  return wealths.flatMap((wealth, index) => {
    const gap = (wealths[index + 1] ?? wealth + 1) - wealth;
    // The first gap can be vast, and holds only lost positions.
    const steps = index === 0 ? 1 : Math.ceil(gap / WIDEST_STEP);
    return Array.from({ length: steps }, (_, step) => wealth + (gap * step) / steps);
  });
}

/** The value of each position after paying `price`, or 0 where the balance is short. */
function afterPaying(grid: Grid, sheet: Sheet, price: number): Sheet {
  if (price === 0) return sheet;
  const paid = new Float32Array(grid.size);
  const columns = grid.wealths.map((wealth) => locate(grid.wealths, wealth - price));
  for (const [row, balance] of grid.balances.entries()) {
    if (balance < price) continue;
    const spot = locate(grid.balances, balance - price);
    for (let column = grid.starts[row] ?? 0; column < columns.length; column++)
      paid[row * columns.length + column] = grid.read(sheet, spot, columns[column] ?? spot);
  }
  return paid;
}

/** For each of `LANDINGS`, the value of having just landed, with nothing more to be bought today. */
function salvageSheets(dawns: Dawns, day: number, kit: Kit): Sheet[] {
  const grid = gridOn(day);
  const steps = refined(grid.wealths);
  const stepOf = grid.wealths.map((wealth) => steps.indexOf(wealth));
  const rows = grid.balances.length;
  const starts = grid.starts.map((column) => stepOf[column] ?? 0);
  const leaving = new Float64Array(steps.length * rows);
  const wipedOut = new Float64Array(rows);
  for (const [row, balance] of grid.balances.entries()) {
    const night = nightfall(dawns, day, kit, balance);
    wipedOut[row] = night(0);
    for (let step = starts[row] ?? 0; step < steps.length; step++)
      leaving[step * rows + row] = night((steps[step] ?? 0) - balance);
  }
  return LANDINGS.map(({ site, weather }) => {
    const byRobots = Array.from({ length: ROBOTS }, () => leaving.slice());
    salvage(haulsAt(site, weather, kit), steps, { starts, byRobots, wipedOut });
    const values = byRobots[ROBOTS - 1] ?? leaving;
    const sheet = new Float32Array(grid.size);
    for (const [row, start] of grid.starts.entries()) {
      for (let column = start; column < stepOf.length; column++)
        sheet[row * stepOf.length + column] = values[(stepOf[column] ?? 0) * rows + row] ?? 0;
    }
    return sheet;
  });
}

function dawnSheet(dawns: Dawns, day: number, kit: Kit, landed: readonly Sheet[]): Sheet {
  const grid = gridOn(day);
  const paid = landed.map((sheet, index) => afterPaying(grid, sheet, LANDINGS[index]?.site.fee ?? 0));
  const sold = grid.wealths.map((wealth) => nightfall(dawns, day, kit, wealth)(0));
  const offers = new Float64Array(paid.length);
  const sheet = new Float32Array(grid.size);
  for (const [row, start] of grid.starts.entries()) {
    for (let column = start; column < sold.length; column++) {
      const at = row * sold.length + column;
      for (let index = 0; index < paid.length; index++) offers[index] = paid[index]?.[at] ?? 0;
      sheet[at] = Math.round(meanOfBest(sold[column] ?? 0, offers) * PARTS) / PARTS;
    }
  }
  grid.extend(sheet);
  return sheet;
}

/** One step backwards: gives the sheet of `day` for any kit, from the sheets of the day after. */
export function solveDay(dawns: Dawns, day: number): (kit: Kit) => Sheet {
  const grid = gridOn(day);
  const solved = new Map<Kit, Sheet[]>();

  /** Buying on landing is as good as buying in orbit, and both come after seeing the weather. */
  function landed(kit: Kit): Sheet[] {
    const known = solved.get(kit);
    if (known) return known;
    const sheets = salvageSheets(dawns, day, kit);
    for (const [index, sheet] of sheets.entries()) {
      for (const item of itemsIn(~kit)) {
        const bought = afterPaying(grid, landed(withItem(kit, item))[index] ?? sheet, item.price);
        for (let at = 0; at < sheet.length; at++) sheet[at] = Math.max(sheet[at] ?? 0, bought[at] ?? 0);
      }
      grid.extend(sheet);
    }
    solved.set(kit, sheets);
    return sheets;
  }

  return (kit) => dawnSheet(dawns, day, kit, landed(kit));
}

function pack(sheet: Sheet, grid: Grid): Uint8Array {
  const width = grid.wealths.length;
  const bytes: number[] = [];
  for (const [row, first] of grid.starts.entries()) {
    for (let at = (row + 1) * width - 1; at >= row * width + first; at--) {
      const miss = ((sheet[at] ?? 0) - guessAt(sheet, width, at)) * PARTS;
      let code = (miss << 1) ^ (miss >> 31);
      for (; code > 127; code >>= 7) bytes.push((code & 127) | 128);
      bytes.push(code);
    }
  }
  return Uint8Array.of(bytes.length & 255, bytes.length >> 8, ...bytes);
}

/** Solves the game from its last day back to its first. Gives the pieces of the file that `readDawns` reads. */
export function solve(): Uint8Array[] {
  const days: Sheet[][] = [];
  const dawns: Dawns = (day, kit) => days[day]?.[kit] as Sheet;
  for (let day = LAST_DAY; day >= 1; day--) {
    const sheetFor = solveDay(dawns, day);
    days[day] = Array.from({ length: KITS }, (_, kit) => sheetFor(kit));
  }
  return days.flatMap((sheets, day) => sheets.map((sheet) => pack(sheet, gridOn(day))));
}
