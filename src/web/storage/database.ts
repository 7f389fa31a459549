// IndexedDB, for what can be made again. It takes no game's room in local storage, and unlike the Cache API it is
// there over plain http too.

/** Some browsers never answer when their storage is broken. */
const PATIENCE_MS = 5000;

/** A database of one store, named `hindsight-` and then the store's name. */
export interface Database extends IDBObjectStoreParameters {
  readonly store: string;
}

/** Does some work in one transaction. Gives the result of the request that `work` returns, once all is stored. */
export function inStore<Answer>(
  { store, keyPath }: Database,
  work: (store: IDBObjectStore) => IDBRequest<Answer>,
): Promise<Answer> {
  const name = `hindsight-${store}`;
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS);
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store, { keyPath });
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(store, "readwrite");
        const request = work(transaction.objectStore(store));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      } catch (error) {
        // The database has lost its store, so the next call makes it anew.
        indexedDB.deleteDatabase(name);
        reject(error);
      }
      opening.result.close();
    };
  });
}
