// The browser's cache. IndexedDB takes no game's room in local storage, and unlike the Cache API it is there
// over plain http too.
import { createStore, delMany, get, set, update } from "idb-keyval";
import type { Cache } from "../../history/cache.ts";

const MOST_ENTRIES = 16;
const MOST_BYTES = 30_000_000;
/** Some browsers never answer when their storage is broken. */
const PATIENCE_MS = 5000;
const STORE = createStore("hindsight-cache", "entries");
/** Lists the other keys with their sizes, the one used last first. */
const INDEX = "index";

async function through(stream: GenericTransformStream, bytes: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(bytes.stream().pipeThrough(stream)).arrayBuffer());
}

/** Null for anything but a sound gzip file, whose checksum catches damage. */
export function unzip(bytes: Blob): Promise<Uint8Array | null> {
  return through(new DecompressionStream("gzip"), bytes).catch(() => null);
}

/** Null when IndexedDB fails, or takes too long. */
export function orNull<Answer>(work: () => Promise<Answer>): Promise<Answer | null> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  return Promise.race([work().catch(() => null), late]);
}

/** The entries that have gone unused for longest make room. */
async function markUsed(key: string, size: number): Promise<void> {
  let dropped: string[] = [];
  function reorder(index: [string, number][] = []): [string, number][] {
    const entries: [string, number][] = [[key, size], ...index.filter(([other]) => other !== key)];
    let bytes = 0;
    const kept = entries.slice(0, MOST_ENTRIES).filter(([, length]) => {
      bytes += length;
      return bytes <= MOST_BYTES;
    });
    dropped = entries.slice(kept.length).map(([other]) => other);
    return kept;
  }
  await update(INDEX, reorder, STORE);
  await delMany(dropped, STORE);
}

export const CACHE: Cache = {
  read: (key) =>
    orNull(async () => {
      const zipped = await get<Uint8Array<ArrayBuffer>>(key, STORE);
      if (!zipped) return null;
      void orNull(() => markUsed(key, zipped.length));
      return unzip(new Blob([zipped]));
    }),
  async write(key, bytes) {
    await orNull(async () => {
      const zipped = await through(new CompressionStream("gzip"), new Blob([bytes.slice()]));
      await set(key, zipped, STORE);
      await markUsed(key, zipped.length);
    });
  },
};
