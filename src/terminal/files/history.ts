// The history's store in the terminal: a folder of save files.
import { lstatSync, readdirSync, realpathSync } from "node:fs";
import { dirname, sep } from "node:path";
import { dailySeed } from "../../engine/daily.ts";
import type { Edition } from "../../engine/edition.ts";
import { decode, encodingFault } from "../../engine/encoding.ts";
import { isRefusal, refuse } from "../../engine/refusal.ts";
import { CATALOG } from "../../games/catalog.ts";
import { History } from "../../history/history.ts";
import type { Store } from "../../history/store.ts";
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
  const tries = HISTORY.triesAt({ edition, seed: dailySeed(edition, date) });
  if (tries.length === 0) return "Not yet played.";
  const underWay = tries.some(({ match }) => !match.marks.practice && !match.outcome);
  return underWay ? "Under way." : "Done. Another try is practice.";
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
export function openOrSkip(path: string, bytes: Buffer | null = bytesOrSkip(path)): Opened | null {
  const opened = bytes && saveIn(path, bytes);
  if (!isRefusal(opened)) return opened;
  skip(path, opened.refusal);
  return null;
}

/** Latest first. Each is opened only when it is asked for. */
export function* unfinishedGames(game?: string): Generator<Opened> {
  for (const { path } of filesIn("playing").sort((a, b) => changedAt(b) - changedAt(a))) {
    const opened = openOrSkip(path);
    if (opened && !opened.match.outcome && (game === undefined || opened.match.edition.game === game))
      yield opened;
  }
}
