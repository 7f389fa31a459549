// Tables that were solved here. Any failure only means solving again.
import { type Database, inStore } from "../storage/database.ts";

const DATABASE: Database = { store: "tables", keyPath: "key" };
const MOST_TABLES = 12;
const MOST_BYTES = 30_000_000;

interface Cached {
  readonly key: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly usedAt: number;
}

export async function cachedTable(key: string): Promise<Cached["bytes"] | undefined> {
  const found = await inStore<Cached | undefined>(DATABASE, (store) => {
    const request = store.get(key);
    request.onsuccess = () => request.result && store.put({ ...request.result, usedAt: Date.now() });
    return request;
  }).catch(console.warn);
  return found?.bytes;
}

/** The tables that have gone unused for longest make room. */
export async function cacheTable(key: string, bytes: Cached["bytes"]): Promise<void> {
  await inStore(DATABASE, (store) => {
    store.put({ key, bytes, usedAt: Date.now() } satisfies Cached);
    const request: IDBRequest<Cached[]> = store.getAll();
    request.onsuccess = () => {
      let total = 0;
      for (const [rank, table] of request.result.sort((a, b) => b.usedAt - a.usedAt).entries()) {
        total += table.bytes?.length ?? 0;
        if (rank >= MOST_TABLES || total > MOST_BYTES) store.delete(table.key);
      }
    };
    return request;
  }).catch(console.warn);
}
