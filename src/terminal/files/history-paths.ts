// The names in the data folder. A first prompt needs no more of the history than this.
import { lstatSync, opendirSync } from "node:fs";
import { join } from "node:path";
import { rulesKey } from "../../engine/edition.ts";
import { hashSeed } from "../../engine/seeds.ts";
import type { Keys } from "../../history/store.ts";
import { dataFolder } from "../../node/data-folder.ts";

/** A save is in `playing` while its game is under way, and moves to `finished` at the end. */
export type Subfolder = "playing" | "finished";

export function pathIn(subfolder: Subfolder, name = ""): string {
  return join(dataFolder(), subfolder, name);
}

/** True for a broken link too, whose name is not free either. */
export function exists(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    // If the path cannot be written either, the first save will say why.
    return false;
  }
}

/** Where the save of that name is now, if anywhere. */
export function pathOf(name: string): string | undefined {
  return [pathIn("finished", name), pathIn("playing", name)].find(exists);
}

/** A key is a file's name, in either subfolder. */
export const FILE_NAMES: Keys = {
  keyOf({ edition, seed }, attempt) {
    const hash = [-2, -3].map((stream) => hashSeed(seed, stream).toString(16).padStart(8, "0")).join("");
    return `${edition.game}-${rulesKey(edition)}-${hash}-${attempt}.json`;
  },
  has: (name) => pathOf(name) !== undefined,
};

/** Whether a subfolder holds a save. It stops at the first, however many there are. */
export function hasGames(subfolder: Subfolder): boolean {
  try {
    const folder = opendirSync(pathIn(subfolder));
    let entry = folder.readSync();
    while (entry && !entry.name.endsWith(".json")) entry = folder.readSync();
    folder.closeSync();
    return entry !== null;
  } catch {
    return false;
  }
}
