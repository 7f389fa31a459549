// Replaying ten thousand saves takes seconds, so each one's result is cached, under a hash of its bytes.
import { hash } from "node:crypto";
import type { Match } from "../../engine/match.ts";
import { packValues, unpackValues } from "../../history/cache.ts";
import { groupsOf, settle, shown } from "../../history/identity.ts";
import { type Result, resultOf } from "../../history/stats.ts";
import { readCache, writeCache } from "../../node/cache.ts";
import { bytesOrSkip, changedAt, filesIn, HISTORY, type HistoryFile, openOrSkip } from "./history.ts";
import type { Opened } from "./open-game.ts";

export interface FileResult extends Result {
  readonly file: HistoryFile;
  /** Where other saves at its seed had a say in its marks. */
  readonly opened?: Opened;
}

/** The number rises when a `Result` changes. */
const CACHE_KEY = "results 3";

function resultsOfFiles(): FileResult[] {
  const cached = unpackValues<Result>(readCache(CACHE_KEY));
  const found: { digest: string; result: Result; file: HistoryFile }[] = [];
  let replayed = false;
  for (const file of filesIn("finished", "playing")) {
    const bytes = bytesOrSkip(file.path);
    if (!bytes) continue;
    const digest = hash("sha1", bytes, "base64");
    let result = cached.get(digest);
    if (!result) {
      const opened = openOrSkip(file.path, bytes);
      if (!opened) continue;
      result = resultOf(opened.match);
      replayed = true;
    }
    found.push({ digest, result, file });
  }
  if (replayed || cached.size > found.length)
    writeCache(CACHE_KEY, packValues(new Map(found.map(({ digest, result }) => [digest, result]))));
  return found.map(({ result, file }) => ({ file, ...result }));
}

/** The result of every game in the history, finished or not, in no order. A game with several saves is there once. */
export function allResults(): FileResult[] {
  const { name } = HISTORY;
  return groupsOf(resultsOfFiles(), ({ seedKey }) => seedKey).flatMap((group) => {
    if (group.length === 1) return group;
    const saves = group.flatMap(({ file }) => {
      const opened = openOrSkip(file.path);
      return opened ? { ...opened, file } : [];
    });
    return settle(saves, name)
      .map(shown)
      .map(({ file, ...opened }) => ({ ...resultOf(opened.match), file, opened }));
  });
}

const open = ({ file, opened }: FileResult): Opened | null => opened ?? openOrSkip(file.path);

export function matchOf(result: FileResult): Match | undefined {
  return open(result)?.match;
}

/** Latest first. Each is opened only when it is asked for. */
function* latest(wanted: (result: Result) => boolean): Generator<Opened> {
  const time = ({ savedAt, file }: FileResult): number => Date.parse(savedAt ?? "") || changedAt(file);
  const results = allResults().filter(wanted);
  for (const result of results.sort((a, b) => time(b) - time(a) || changedAt(b.file) - changedAt(a.file))) {
    const opened = open(result);
    if (opened) yield opened;
  }
}

export function latestFinished(): Generator<Opened> {
  return latest(({ score }) => score !== null);
}

export function unfinishedGames(wanted?: string): Generator<Opened> {
  return latest(({ score, game }) => score === null && game === (wanted ?? game));
}
