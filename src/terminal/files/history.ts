// The history's store in the terminal: a folder of save files.

import { lstatSync, readdirSync, realpathSync } from "node:fs";
import { dirname, sep } from "node:path";
import { dailySeed } from "../../engine/daily.ts";
import type { Edition } from "../../engine/edition.ts";
import { decode, encodingFault } from "../../engine/encoding.ts";
import { isRefusal, refuse } from "../../engine/refusal.ts";
import { CATALOG } from "../../games/catalog.ts";
import { History } from "../../history/history.ts";
import type { Store, StoredGame } from "../../history/store.ts";
import { asUnopened, type Unopened } from "../../history/unopened.ts";
import { causeOf, codeOf } from "../../node/errors.ts";
import { complain } from "../../node/io/screen.ts";
import { readUpTo } from "./disk.ts";
import { FILE_NAMES, pathIn, pathOf, type Subfolder } from "./history-paths.ts";
import { type Opened, saveIn } from "./open-game.ts";
import { RECORDS, readName, writeName } from "./records.ts";
import { replaceSave } from "./replace-save.ts";

const FOLDER: Store = {
  ...FILE_NAMES,
  records: RECORDS,
  readName,
  writeName,
  read(name) {
    const path = pathOf(name);
    if (path === undefined) return null;
    try {
      const bytes = readUpTo(path);
      return encodingFault(bytes) ?? decode(bytes);
    } catch (error) {
      return refuse(`It cannot be read: ${causeOf(error)}.`);
    }
  },
  replace: (name, known, text, finished) =>
    replaceSave(pathIn("playing", name), known, text, { archive: pathIn("finished", name), finished }),
};

export const HISTORY: History = new History(FOLDER, CATALOG, Date);

/** True for an unfinished game of the history, by whatever path, and false for a file of the user's. */
export function inHistory(path: string): boolean {
  try {
    return realpathSync.native(dirname(path)) === realpathSync.native(pathIn("playing"));
  } catch {
    return false;
  }
}

/** How a day's challenge stands, for the menu. */
export function dailyProgress(edition: Edition, date: string): string {
  const seeded = { edition, seed: dailySeed(edition, date) };
  if (!HISTORY.wasPlayed(seeded)) return "Not yet played.";
  return HISTORY.firstTryAt(seeded)?.match.outcome === null ? "Under way." : "Done. Another try is practice.";
}

const named = new Set<string>();

function skip(path: string, reason: string): void {
  if (!named.has(path)) complain(`${reason} It is skipped.`);
  named.add(path);
}

export interface HistoryFile {
  readonly name: string;
  readonly path: string;
}

function namesIn(folder: string): string[] {
  try {
    // Locks and half-written files have other endings.
    return readdirSync(folder).filter((name) => name.endsWith(".json"));
  } catch (error) {
    if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR")
      complain(`Cannot read ${folder}: ${causeOf(error)}.`);
    return [];
  }
}

/** The saves in the history. A game that was killed at its last move is finished, but still in `playing`. */
export function filesIn(...subfolders: Subfolder[]): HistoryFile[] {
  return subfolders
    .map((subfolder) => pathIn(subfolder))
    .flatMap((folder) => namesIn(folder).map((name) => ({ name, path: folder + sep + name })));
}

export function changedAt({ path }: HistoryFile): number {
  return lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** A file that has gone since it was listed was finished or deleted, and needs no word. */
export function bytesOrSkip(path: string): Buffer | null {
  try {
    return readUpTo(path);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") skip(path, `Cannot open ${path}: ${causeOf(error)}.`);
    return null;
  }
}

/** Opens a file of the history. A damaged one is named, once, and skipped. */
export function openOrKeep(path: string, bytes: Buffer | null = bytesOrSkip(path)): Opened | Unopened | null {
  if (!bytes) return null;
  const opened = saveIn(path, bytes);
  if (!isRefusal(opened)) return opened;
  const unopened = asUnopened(opened, () => JSON.parse(decode(bytes)));
  if (!unopened) skip(path, opened.refusal);
  return unopened;
}

/** The same, but a save whose game is not at hand is passed over too. */
export function openOrSkip(path: string, bytes?: Buffer): Opened | null {
  const opened = openOrKeep(path, bytes);
  return isRefusal(opened) ? null : opened;
}

/** Saves that no key leads to: copies under other names, and those that a finished game of the same name hides. */
export function strays(): StoredGame[] {
  const finished = new Set(filesIn("finished").map(({ name }) => name));
  const hidden = filesIn("playing").filter(({ name }) => finished.has(name));
  const renamed = filesIn("finished", "playing").filter(({ name }) => !/-[\da-f]{16}-\d+\.json$/.test(name));
  return [...hidden, ...renamed].flatMap(({ name, path }) => {
    const opened = openOrSkip(path);
    return opened ? { ...opened, key: name } : [];
  });
}

/** By the name of its save, which has its `rulesKey`. */
export function isOfGameFile(name: string): boolean {
  return /-file-[\da-f]{16}-/.test(name);
}

/**
 * For a command that takes the latest game: says so if that one's game file was not named. It throws unless an
 * earlier game was `found` to go on with.
 */
export function noteUnopened(folder: "playing" | "finished", found: unknown): void {
  const [newest] = filesIn(folder)
    .map((file) => ({ ...file, time: changedAt(file) }))
    .sort((a, b) => b.time - a.time);
  const opened = newest && isOfGameFile(newest.name) && openOrKeep(newest.path);
  if (!isRefusal(opened)) return;
  if (!found) throw new Error(`Cannot open your latest game. ${opened.refusal}`);
  complain(`Your latest game is passed over. ${opened.refusal}`);
}
