// Version 1.1 kept the tries at puzzles in IndexedDB, beside its caches. They are history, so they move there.
import { createStore, get } from "idb-keyval";
import { triesOfVersion1 } from "../../history/puzzle-tries.ts";
import { orNull } from "./cache.ts";
import { hasUnsaved } from "./local-storage.ts";
import { RECORDS } from "./records.ts";

async function moveTries(): Promise<void> {
  const names = (await indexedDB.databases()).map(({ name }) => name);
  if (names.includes("hindsight-tables")) indexedDB.deleteDatabase("hindsight-tables");
  if (!names.includes("hindsight-records")) return;
  const old = createStore("hindsight-records", "records");
  RECORDS.add(triesOfVersion1((await get<string>("puzzles-1", old)) ?? ""));
  if (hasUnsaved()) return;
  await old("readonly", (store) => store.transaction.db.close());
  indexedDB.deleteDatabase("hindsight-records");
}

/** Settles once the records are all in the history. */
export const UPGRADED: Promise<unknown> = orNull(moveTries);
