// All that can be worked out again from the saves and the rules. Each front end has one cache for it.

/**
 * Bytes by key. A key stands for the content that its bytes were made from, so an entry is never out of date.
 * Neither method fails: an entry that is lost, damaged or cannot be written is simply not there.
 */
export interface Cache {
  read(key: string): Promise<Uint8Array | null> | Uint8Array | null;
  write(key: string, bytes: Uint8Array): Promise<void> | void;
}

/** Thousands of small values share one entry, each under a hash of what it was made from. */
export function packValues(values: ReadonlyMap<string, unknown>): Uint8Array {
  return new TextEncoder().encode(JSON.stringify([...values]));
}

export function unpackValues<Value>(bytes: Uint8Array | null): Map<string, Value> {
  return new Map(bytes && JSON.parse(new TextDecoder().decode(bytes)));
}
