import { readdirSync, type Stats, statSync } from "node:fs";
import { join, sep } from "node:path";
import { isRefusal } from "../../engine/refusal.ts";
import { causeOf, codeOf } from "../failure.ts";
import { complain } from "../io/screen.ts";
import { type Opened, openSave } from "./open-save.ts";
import { dataFolder, type Place } from "./places.ts";

export interface HistoryFile {
  readonly name: string;
  readonly path: string;
  readonly stats: Stats;
}

/** The saves in one folder of the history. Locks and half-written files have other endings. */
export function filesIn(kind: keyof Place): HistoryFile[] {
  const folder = join(dataFolder(), kind);
  const files: HistoryFile[] = [];
  try {
    for (const name of readdirSync(folder)) {
      const path = folder + sep + name;
      const stats = name.endsWith(".json") ? statSync(path, { throwIfNoEntry: false }) : undefined;
      if (stats) files.push({ name, path, stats });
    }
  } catch (error) {
    if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR")
      complain(`Cannot read ${folder}: ${causeOf(error)}.`);
  }
  return files;
}

const named = new Set<string>();

/** Opens a file of the history. A damaged one is named, once, and skipped. */
export function openOrSkip(path: string): Opened | null {
  const opened = openSave(path);
  if (!isRefusal(opened)) return opened;
  if (!named.has(path)) complain(`${opened.refusal} It is skipped.`);
  named.add(path);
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
