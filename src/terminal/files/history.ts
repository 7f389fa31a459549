// The history's store in the terminal: a folder of save files.
import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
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
import { type Opened, openSave } from "./open-game.ts";
import { replaceSave } from "./replace-save.ts";

const FOLDER: Store = {
  ...FILE_NAMES,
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
  readonly stats: Stats;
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
    .flatMap((folder) =>
      namesIn(folder).flatMap((name) => {
        const path = folder + sep + name;
        try {
          const stats = statSync(path, { throwIfNoEntry: false });
          return stats ? { name, path, stats } : [];
        } catch (error) {
          skip(path, `Cannot open ${path}: ${causeOf(error)}.`);
          return [];
        }
      }),
    );
}

/** Opens a file of the history. A damaged one is named, once, and skipped. */
export function openOrSkip(path: string): Opened | null {
  const opened = openSave(path);
  if (!isRefusal(opened)) return opened;
  skip(path, opened.refusal);
  return null;
}

/** Latest first. Each is opened only when it is asked for. */
export function* unfinishedGames(game?: string): Generator<Opened> {
  for (const { path } of filesIn("playing").sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
    const opened = openOrSkip(path);
    if (opened && !opened.match.outcome && (game === undefined || opened.match.edition.game === game))
      yield opened;
  }
}
