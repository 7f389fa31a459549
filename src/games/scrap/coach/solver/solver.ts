// Backward induction over the days. With b the balance, c the cargo and r the robots that work:
//
//   dawn(day, kit, b, c)   = the mean, over every mix of weather, of the best of
//                              Home:    night(day, kit, b + c, 0)
//                              a site:  landed(kit, b - fee, c, every robot)
//   landed(kit, b, c, r)   = the best of
//                              leave:   night(day, kit, b, c)
//                              buy:     landed(kit and the item, b - price, c, r)
//                              send n:  the mean of landed(kit, b, c + haul, r - broken),
//                                       or night(day, kit, b, 0) where no robot is left
//   night(day, kit, b, c)  = the score, if the term ends or b misses a quota that is due;
//                            otherwise dawn(day + 1, kit, b, c)
//
// `dawn` is kept on a grid (grid.ts, table.ts). `landed` is salvage.ts, and the mean over the weather is weather.ts.
// Here items are bought only on landing. The planner, which solves today alone, also buys between expeditions.
import type { Solver } from "../../../../engine/coach.ts";
import { isRefusal, orThrow } from "../../../../engine/refusal.ts";
import { encodeTable } from "../../../../solving/table.ts";
import type { ScrapEdition } from "../../actions.ts";
import { coarsenessWithin, ON_LOAD, SHIPPED, workOn } from "./budget.ts";
import type { Grid, Sheet } from "./grid.ts";
import { at, type Kit, Model } from "./model.ts";
import { forEachCrew, salvage } from "./salvage.ts";
import { DawnTable, fingerprintFor } from "./table.ts";
import { measureTolerance } from "./tolerance.ts";
import { meanOfBest } from "./weather.ts";

/** The share of a solve that goes to filling the table. The rest measures its error. */
const FILLING = 0.875;
/** How much coarser than it was solved a shipped table is kept, to be quick to fetch and to open. */
const THINNING = 1.5;

/** Raises each cell of `into` to its value in `sheet` after paying `price`, where the balance allows that. */
function allowPaying(grid: Grid, into: Sheet, sheet: Sheet, price: number): Sheet {
  const places = grid.wealths.points.map((wealth) => grid.wealths.place(wealth - price));
  for (let row = 0; row < grid.rows; row++) {
    const left = grid.balances.at(row) - price;
    if (left < 0) continue;
    const rowPlace = grid.balances.place(left);
    for (let column = at(grid.starts, row); column < grid.columns; column++) {
      const cell = row * grid.columns + column;
      into[cell] = Math.max(into[cell] as number, grid.read(sheet, rowPlace, places[column] as number));
    }
  }
  return into;
}

/** For each of the model's `landings`, the value of having just landed, with nothing more to be bought today. */
function salvageSheets(table: DawnTable, day: number, kit: Kit): Sheet[] {
  const { model } = table;
  const grid = table.gridOn(day);
  const { starts, rows, columns } = grid;
  const steps = grid.wealths.points;
  const leaving = new Float64Array(steps.length * rows);
  const wipedOut = new Float64Array(rows);
  for (const [row, balance] of grid.balances.points.entries()) {
    const night = table.night(day, kit, balance);
    wipedOut[row] = night(0);
    for (let step = at(starts, row); step < steps.length; step++)
      leaving[step * rows + row] = night(at(steps, step) - balance);
  }
  const values = forEachCrew(leaving, model.rules.robots);
  const withEveryRobot = values.subarray(-leaving.length);
  return model.landings.map((_, landing) => {
    forEachCrew(leaving, model.rules.robots, values);
    salvage(model.haulsAt(landing, kit), steps, { starts, values, wipedOut });
    const sheet = grid.newSheet();
    for (const [row, start] of grid.starts.entries()) {
      for (let column = start; column < columns; column++)
        sheet[row * columns + column] = withEveryRobot[column * rows + row] as number;
    }
    return sheet;
  });
}

function dawnSheet(table: DawnTable, day: number, kit: Kit, landed: readonly Sheet[]): Sheet {
  const grid = table.gridOn(day);
  const paid = table.model.landings.map(({ site: { fee } }, landing) =>
    fee === 0 ? at(landed, landing) : allowPaying(grid, grid.newSheet(), at(landed, landing), fee),
  );
  const sold = grid.wealths.points.map((wealth) => table.night(day, kit, wealth)(0));
  const offers = new Float64Array(paid.length);
  const sheet = grid.newSheet();
  for (const [row, start] of grid.starts.entries()) {
    for (let column = start; column < grid.columns; column++) {
      const cell = row * grid.columns + column;
      for (let index = 0; index < paid.length; index++)
        offers[index] = (paid[index] as Sheet)[cell] as number;
      sheet[cell] = meanOfBest(sold[column] as number, offers);
    }
  }
  return sheet;
}

/** One step backwards: gives the sheet of `day` for any kit, from the sheets of the day after. */
export function solveDay(table: DawnTable, day: number): (kit: Kit) => Sheet {
  const { model } = table;
  const grid = table.gridOn(day);
  const solved = new Map<Kit, Sheet[]>();

  /** Buying on landing is as good as buying in orbit, and both come after seeing the weather. */
  function landed(kit: Kit): Sheet[] {
    const known = solved.get(kit);
    if (known) return known;
    const sheets = salvageSheets(table, day, kit);
    for (const item of model.affordable(kit, grid.balances.last)) {
      const bought = landed(model.withItem(kit, item));
      for (const [landing, sheet] of sheets.entries())
        allowPaying(grid, sheet, at(bought, landing), item.price);
    }
    for (const sheet of sheets) grid.extend(sheet);
    solved.set(kit, sheets);
    return sheets;
  }

  return (kit) => dawnSheet(table, day, kit, landed(kit));
}

function fill(model: Model, coarseness: number, onProgress: (share: number) => void): DawnTable {
  const table = new DawnTable(model, { coarseness, sheets: [] });
  const allWork = workOn(model, table.grids);
  let done = 0;
  for (let day = table.grids.length; day >= 1; day--) {
    const sheetFor = solveDay(table, day);
    const sheets: Sheet[] = [];
    // The fullest kit comes first, since each needs those with one item more.
    for (let kit = model.kits - 1; kit >= 0; kit--) {
      sheets[kit] = sheetFor(kit);
      done += workOn(model, [table.gridOn(day)]) / model.kits;
      if (kit % 8 === 0) onProgress(Math.min(1, done / allWork));
    }
    table.store(day, sheets);
  }
  return table;
}

function fileOf(edition: ScrapEdition, table: DawnTable, onProgress: (share: number) => void): Uint8Array {
  return encodeTable({
    fingerprint: fingerprintFor(edition.parameters),
    coarseness: table.coarseness,
    tolerance: measureTolerance(edition, table, onProgress),
    sheets: table.packed,
  });
}

/** The table of a preset. It is solved on a fine grid, where errors do not add up from day to day, and then thinned. */
export function shippedTable(edition: ScrapEdition): Uint8Array {
  const model = new Model(edition.parameters);
  const unheard = (): void => {};
  const table = fill(model, orThrow(coarsenessWithin(SHIPPED, model)), unheard);
  return fileOf(edition, table.thinned(THINNING), unheard);
}

/** Solves any rules on the user's machine, on a grid that is coarse enough to be quick. */
export function solverFor(edition: ScrapEdition): Solver {
  const model = new Model(edition.parameters);
  const coarseness = coarsenessWithin(ON_LOAD, model);
  return {
    key: `scrap-${fingerprintFor(edition.parameters)}`,
    objection: isRefusal(coarseness) ? coarseness.refusal : null,
    solve(onProgress) {
      const table = fill(model, orThrow(coarseness), (share) => onProgress(FILLING * share));
      return fileOf(edition, table, (share) => onProgress(FILLING + (1 - FILLING) * share));
    },
  };
}
