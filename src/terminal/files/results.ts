// Replaying ten thousand saves takes seconds, so each one's result is cached, under a hash of its bytes.
import { hash } from "node:crypto";
import type { Match } from "../../engine/match.ts";
import { packValues, unpackValues } from "../../history/cache.ts";
import { type Result, resultOf } from "../../history/stats.ts";
import { readCache, writeCache } from "../../node/cache.ts";
import { bytesOrSkip, changedAt, filesIn, type HistoryFile, openOrSkip } from "./history.ts";
import type { Opened } from "./open-game.ts";

export interface FileResult extends Result {
  readonly file: HistoryFile;
}

/** The number rises when a `Result` changes. */
const CACHE_KEY = "results 1";

/** The result of every game in the history, finished or not, in no order. */
export function allResults(): FileResult[] {
  const cached = unpackValues<Result>(readCache(CACHE_KEY));
  const current = new Map<string, Result>();
  const results: FileResult[] = [];
  for (const file of filesIn("finished", "playing")) {
    const bytes = bytesOrSkip(file.path);
    if (!bytes) continue;
    const digest = hash("sha1", bytes, "base64");
    const opened = cached.has(digest) ? null : openOrSkip(file.path, bytes);
    const result = opened ? resultOf(opened.match) : cached.get(digest);
    if (!result) continue;
    current.set(digest, result);
    results.push({ ...result, file });
  }
  if (current.size !== cached.size || [...current.keys()].some((digest) => !cached.has(digest)))
    writeCache(CACHE_KEY, packValues(current));
  return results;
}

export function matchOf({ file }: FileResult): Match | undefined {
  return openOrSkip(file.path)?.match;
}

/** Latest first. Each is opened only when it is asked for. */
export function* latestFinished(): Generator<Opened> {
  const time = ({ savedAt, file }: FileResult): number => Date.parse(savedAt ?? "") || changedAt(file);
  const finished = allResults().filter(({ score }) => score !== null);
  for (const { file } of finished.sort((a, b) => time(b) - time(a))) {
    const opened = openOrSkip(file.path);
    if (opened) yield opened;
  }
}
