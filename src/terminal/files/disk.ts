import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { LARGEST_SAVE } from "../../engine/save.ts";
import { codeOf } from "../failure.ts";

const buffer = Buffer.allocUnsafe(LARGEST_SAVE + 1);

/** Reads no further than it takes to see that a file is too large for a save, however large it is. */
export function readCapped(path: string): Buffer {
  const file = openSync(path, "r");
  try {
    let length = 0;
    for (let read = -1; read !== 0 && length < buffer.length; length += read) {
      read = readSync(file, buffer, length, buffer.length - length, null);
    }
    return Buffer.from(buffer.subarray(0, length));
  } finally {
    closeSync(file);
  }
}

/** Node's own recursive `mkdir` never returns under a folder such as /proc, so this makes one level at a time. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

/** Leaves the old file or the new one, whenever the process dies. */
export function writeWhole(path: string, text: string): void {
  // Renaming would replace a file that its owner made read-only.
  if (existsSync(path)) accessSync(path, constants.W_OK);
  writeFileAtomic.sync(path, text);
}
