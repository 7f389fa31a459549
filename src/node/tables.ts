// Where a coach's table comes from: the package, for a preset; for a rules file, the cache or else the solver.
import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { type Edition, editionKey, tableFile } from "../engine/edition.ts";
import { readCache } from "./cache.ts";
import { Solving } from "./solving.ts";

// The package ships one copy of the tables, which the browser app shares. The source reads the originals.
const FOLDER = import.meta.url.endsWith(".ts") ? "../../tables/" : "../web/tables/";

const underWay = new Map<string, Solving>();

/** Null for a rules file that has yet to be solved. */
async function stored(edition: Edition): Promise<Uint8Array | null> {
  // A game of the user's own was solved as it was opened.
  if (edition.gameFile) return (await edition.loadSolver?.())?.solve(() => {}) ?? null;
  const solver = edition.rulesFile && (await edition.loadSolver?.());
  if (!solver) return gunzipSync(await readFile(new URL(`${FOLDER}${tableFile(edition)}`, import.meta.url)));
  if (solver.objection) throw new Error(solver.objection);
  return readCache(solver.key);
}

function solve(edition: Edition): Solving {
  const key = editionKey(edition);
  const solving = underWay.get(key) ?? new Solving(edition);
  underWay.set(key, solving);
  // A table that could not be cached is kept here, so that it is not solved twice.
  solving.table.then(
    async () => (await stored(edition)) && underWay.delete(key),
    () => underWay.delete(key),
  );
  return solving;
}

/** An edition's table, however long that takes. */
export async function readTable(edition: Edition): Promise<Uint8Array> {
  return (await stored(edition)) ?? solve(edition).wait();
}

/** The same for a caller who cannot wait: it rejects rather than solve. */
export async function tableAtHand(edition: Edition): Promise<Uint8Array> {
  const table = await stored(edition);
  if (!table) throw new Error("These rules are not solved yet.");
  return table;
}

/** Starts on a table that will probably be wanted. The process can end without it. */
export async function solveAhead(edition: Edition): Promise<void> {
  if (!(await stored(edition))) solve(edition);
}

/** How much of the solving is done, from 0 to 1. Null unless it is under way. */
export function shareSolved(edition: Edition): number | null {
  const share = underWay.get(editionKey(edition))?.share ?? 1;
  return share < 1 ? share : null;
}
