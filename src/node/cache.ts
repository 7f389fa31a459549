// The cache in the data folder: a file for each entry. Nothing here ever fails its caller.
import { createHash } from "node:crypto";
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { dataFolder } from "./data-folder.ts";

const MOST_ENTRIES = 32;
const MOST_BYTES = 64 * 1024 * 1024;
const OUR_NAME = /^[\da-f]{32}\.gz$/;

function folder(): string {
  return join(dataFolder(), "cache");
}

function digestOf(key: string): Buffer {
  return createHash("sha256").update(key).digest().subarray(0, 16);
}

function pathOf(key: string): string {
  return join(folder(), `${digestOf(key).toString("hex")}.gz`);
}

/** Null if there is none. Gzip's checksum shows a file that is damaged or half written, and the digest one that was renamed. */
export function readCache(key: string): Uint8Array | null {
  try {
    const path = pathOf(key);
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MOST_BYTES) return null;
    const content = gunzipSync(readFileSync(path), { maxOutputLength: 4 * MOST_BYTES });
    const digest = digestOf(key);
    if (!digest.equals(content.subarray(0, digest.length))) return null;
    markUsed(path);
    return content.subarray(digest.length);
  } catch {
    return null;
  }
}

function markUsed(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // A folder that is read-only is still worth reading.
  }
}

/** Keeps an entry, and removes those that were used longest ago once there are too many. */
export function writeCache(key: string, bytes: Uint8Array): void {
  try {
    const path = pathOf(key);
    mkdirSync(folder(), { recursive: true });
    rmSync(path, { force: true });
    writeFileSync(path, gzipSync(Buffer.concat([digestOf(key), bytes])), { flag: "wx" });
    const files = readdirSync(folder())
      .filter((name) => OUR_NAME.test(name))
      .map((name) => join(folder(), name))
      .map((file) => ({ file, stats: lstatSync(file) }))
      .filter(({ stats }) => stats.isFile())
      .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
    let total = 0;
    for (const [index, { file, stats }] of files.entries()) {
      total += stats.size;
      if (index >= MOST_ENTRIES || total > MOST_BYTES) rmSync(file, { force: true });
    }
  } catch {
    // It will be worked out again next time.
  }
}
