// How puzzles went, from the history's records.
import type { PuzzleTry } from "../coach/puzzle-position.ts";
import { localDate } from "../engine/daily.ts";
import { hashSeed } from "../engine/seeds.ts";
import type { History } from "./history.ts";
import type { HistoryRecord } from "./records.ts";
import type { Clock } from "./store.ts";

/** The kind of record. Its value is whether the answer was right. */
const PUZZLE_TRY = "puzzle";

/** By the local calendar, for a time in ISO 8601. */
export function isToday(time: string, clock: Clock): boolean {
  return localDate(new clock(time)) === localDate(new clock());
}

/** The try that stands at each puzzle: the latest, or for a daily puzzle the first. */
export function puzzleTries(history: History): PuzzleTry[] {
  const standing = new Map<string, PuzzleTry>();
  for (const { id, at, value } of history.recordsOf(PUZZLE_TRY))
    if (!(standing.has(id) && id.startsWith("daily-"))) standing.set(id, { id, solved: value === true, at });
  return [...standing.values()];
}

/** Only the first try of a day is recorded, since the answer has been seen after that. */
export function notePuzzleTry(history: History, id: string, solved: boolean): void {
  const seen = history
    .recordsOf(PUZZLE_TRY)
    .some((last) => last.id === id && isToday(last.at, history.clock));
  if (!seen) history.note(PUZZLE_TRY, id, solved);
}

/** Reads `puzzles-1`, in which version 1.1 kept the tries: a line for each, after a checksum. */
export function triesOfVersion1(text: string): HistoryRecord[] {
  return [...text.matchAll(/^(\w+) (\[.*)$/gm)].flatMap(([, checksum, json = ""]) => {
    if (checksum !== hashSeed(json, 0).toString(36)) return [];
    const [id, { solved, at }] = JSON.parse(json) as [string, Omit<PuzzleTry, "id">];
    return { kind: PUZZLE_TRY, id, at, value: solved };
  });
}
