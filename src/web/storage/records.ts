// The records beside the saves are in IndexedDB, so that they never take a game's room in local storage.
import type { RecordStore } from "../../history/records.ts";

const TABLE = "records";
/** Some browsers never answer a request to open a database, and nothing here is worth waiting for. */
const PATIENCE_MS = 3000;

async function ask<Answer>(
  mode: IDBTransactionMode,
  request: (table: IDBObjectStore) => IDBRequest<Answer>,
): Promise<Answer> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open("hindsight-records", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
    setTimeout(reject, PATIENCE_MS);
  });
  return new Promise<Answer>((resolve, reject) => {
    const transaction = database.transaction(TABLE, mode);
    const asked = request(transaction.objectStore(TABLE));
    transaction.oncomplete = () => resolve(asked.result);
    transaction.onabort = reject;
  }).finally(() => database.close());
}

/** What the browser would not keep lasts as long as the tab. */
const unsaved = new Map<string, string>();

export const RECORDS: RecordStore = {
  read: async (name) => unsaved.get(name) ?? ask("readonly", (table) => table.get(name)),
  async write(name, text) {
    unsaved.set(name, text);
    await ask("readwrite", (table) => table.put(text, name));
    if (unsaved.get(name) === text) unsaved.delete(name);
  },
};
