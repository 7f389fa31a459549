import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { decode } from "../../engine/encoding.ts";
import { LARGEST_SAVE } from "../../engine/save.ts";
import { readUpTo, rename, writeAtomically } from "./disk.ts";
import { exists } from "./history-paths.ts";
import { withLock } from "./lock.ts";

/**
 * Writes a save, unless the file holds something other than `known`, and says whether it did. A game of the
 * history has a second path, `archive`, where it may be already, and where it goes if it is `finished`.
 */
export function replaceSave(
  path: string,
  known: string | null,
  text: string,
  { archive = path, finished = false } = {},
): boolean {
  if (Buffer.byteLength(text) > LARGEST_SAVE)
    throw new Error("it has grown past the 1 MB that a save may be");
  mkdirSync(dirname(path), { recursive: true });
  return withLock(path, () => {
    const current = [archive, path].find(exists);
    if (current && (known === null || !existsSync(current) || decode(readUpTo(current)) !== known))
      return false;
    writeAtomically(current ?? path, text);
    if (finished && current !== archive) {
      mkdirSync(dirname(archive), { recursive: true });
      rename(path, archive);
    }
    return true;
  });
}
