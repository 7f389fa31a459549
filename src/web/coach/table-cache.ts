// Tables that were solved here, in IndexedDB, which unlike the Cache API is there over plain http too.
// Any failure only means solving again.

const DATABASE = "hindsight-tables";
const STORE = "tables";
const MOST_TABLES = 12;
const MOST_BYTES = 30_000_000;
/** Some browsers never answer when their storage is broken. In milliseconds. */
const PATIENCE = 5000;

interface Cached {
  readonly key: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly usedAt: number;
}

/** Settles when the changes are stored, or cannot be. */
function inStore(work: (store: IDBObjectStore) => void): Promise<unknown> {
  return new Promise((done) => {
    setTimeout(done, PATIENCE);
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "key" });
    opening.onerror = done;
    opening.onsuccess = () => {
      const database = opening.result;
      try {
        const transaction = database.transaction(STORE, "readwrite");
        transaction.oncomplete = done;
        transaction.onabort = done;
        work(transaction.objectStore(STORE));
      } catch (error) {
        indexedDB.deleteDatabase(DATABASE);
        done(error);
      }
      database.close();
    };
  }).catch(console.warn);
}

export async function cachedTable(key: string): Promise<Cached["bytes"] | undefined> {
  let found: Cached | undefined;
  await inStore((store) => {
    const request = store.get(key);
    request.onsuccess = () => {
      found = request.result;
      if (found) store.put({ ...found, usedAt: Date.now() });
    };
  });
  return found?.bytes;
}

/** The tables that have gone unused for longest make room. */
export async function cacheTable(key: string, bytes: Cached["bytes"]): Promise<void> {
  await inStore((store) => {
    store.put({ key, bytes, usedAt: Date.now() } satisfies Cached);
    const request: IDBRequest<Cached[]> = store.getAll();
    request.onsuccess = () => {
      let total = 0;
      for (const [rank, table] of request.result.sort((a, b) => b.usedAt - a.usedAt).entries()) {
        total += table.bytes?.length ?? 0;
        if (rank >= MOST_TABLES || total > MOST_BYTES) store.delete(table.key);
      }
    };
  });
}
