import type { Solver } from "../../engine/coach.ts";
import { type TableSource, tableFile } from "../../engine/edition.ts";
import { CACHE, unzip } from "../storage/cache.ts";

/** How long a host may send nothing, in milliseconds. */
const PATIENCE = 15_000;

/** Gives up on a host that falls silent, but not on a slow one. */
async function download(name: string, cache: RequestCache): Promise<Blob> {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), PATIENCE);
  const parts: BlobPart[] = [];
  let status = 0;
  try {
    // This script lies in the app's folder of assets.
    const response = await fetch(new URL(`../tables/${name}`, location.href), { cache, signal: stop.signal });
    status = response.status;
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      parts.push(part.value);
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), PATIENCE);
    }
  } catch {
    const cause = stop.signal.aborted ? "stopped sending" : "could not be reached for";
    throw new Error(`the host ${cause} its table. Check the connection, and try again.`);
  } finally {
    clearTimeout(timer);
  }
  if (status !== 200) throw new Error(`its table "${name}" is missing (${status}).`);
  return new Blob(parts);
}

async function shippedTable(name: string): Promise<Uint8Array> {
  // The browser may have kept a wrong answer, such as a hotel's login page, so the second try goes past its cache.
  const table =
    (await unzip(await download(name, "no-cache"))) ?? (await unzip(await download(name, "reload")));
  if (!table) throw new Error("the host sent something else in place of its table. Try again.");
  return table;
}

async function solvedTable(solver: Solver): Promise<Uint8Array> {
  const known = await CACHE.read(solver.key);
  if (known) return known;
  let told = -1;
  try {
    const table = solver.solve((share) => {
      const percent = Math.floor(100 * share);
      if (percent > told) postMessage(percent);
      told = percent;
    });
    await CACHE.write(solver.key, table);
    return table;
  } finally {
    postMessage(null);
  }
}

/** Questions that come while a table is on its way share it. */
const coming = new Map<string, Promise<Uint8Array>>();

/** A preset's table comes from the app's host. One for a rules file is solved here, once. */
export const tables: TableSource = async (edition) => {
  const solver = edition.rulesFile && (await edition.loadSolver?.());
  const key = solver?.key ?? tableFile(edition);
  const table =
    coming.get(key) ?? (solver ? solvedTable(solver) : shippedTable(key)).finally(() => coming.delete(key));
  coming.set(key, table);
  return table;
};
