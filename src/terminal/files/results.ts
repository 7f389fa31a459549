import { appendFileSync, readFileSync, type Stats, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Match } from "../../engine/match.ts";
import { type Result, resultOf } from "../../engine/stats.ts";
import { writeWhole } from "./disk.ts";
import { filesIn, openOrSkip } from "./history.ts";
import type { Opened } from "./open-save.ts";
import { dataFolder } from "./places.ts";

// Replaying ten thousand saves takes seconds, so each one's result is noted, one to a line. A note counts
// only while its save is unchanged, and the whole file can be lost without harm.

export interface Finished extends Result {
  readonly path: string;
}

type Note = [
  stamp: string,
  game: string,
  rules: string,
  verdict: string,
  score: number,
  daily: string | null,
  practice: boolean,
  assisted: boolean,
  savedAt: string,
];

const notesFile = (): string => join(dataFolder(), "results-1.cache");

function stampOf(name: string, { size, mtimeMs }: Stats): string {
  return `${name} ${size} ${Math.floor(mtimeMs * 1000)}`;
}

function noteOf(name: string, stats: Stats, match: Match): Note | undefined {
  const result = resultOf(match);
  if (!result) return undefined;
  const { game, rules, verdict, score, daily, practice, assisted, savedAt } = result;
  return [
    stampOf(name, stats),
    game,
    rules,
    verdict,
    score,
    daily,
    practice,
    assisted,
    savedAt ?? stats.mtime.toISOString(),
  ];
}

function isNote(value: unknown): value is Note {
  if (!Array.isArray(value) || typeof value[4] !== "number" || typeof value[8] !== "string") return false;
  return value[5] === null || typeof value[5] === "string";
}

function readNotes(): Map<string, Note> {
  const notes = new Map<string, Note>();
  try {
    const all: unknown[] = JSON.parse(
      `[${readFileSync(notesFile(), "utf8").trimEnd().replaceAll("\n", ",")}]`,
    );
    for (const note of all) if (isNote(note)) notes.set(note[0], note);
  } catch {
    // Missing or damaged notes are made again from the saves.
  }
  return notes;
}

/** Notes a game that has just been finished. */
export function noteResult(path: string, match: Match): void {
  try {
    appendFileSync(notesFile(), `${JSON.stringify(noteOf(basename(path), statSync(path), match))}\n`);
  } catch {
    // The save itself is safe, and will be replayed when its result is wanted.
  }
}

/** The result of every finished game in the history, in no order. */
export function finishedGames(): Finished[] {
  const known = readNotes();
  const notes: Note[] = [];
  const results: Finished[] = [];
  let replayed = false;
  // A game that was killed at its last move is finished, but has not changed folders.
  for (const { name, path, stats } of [...filesIn("finished"), ...filesIn("playing")]) {
    let note = known.get(stampOf(name, stats));
    if (!note) {
      const opened = openOrSkip(path);
      note = opened ? noteOf(name, stats, opened.match) : undefined;
      if (!note) continue;
      replayed = true;
    }
    notes.push(note);
    results.push({
      path,
      game: note[1],
      rules: note[2],
      verdict: note[3],
      score: note[4],
      daily: note[5],
      practice: note[6],
      assisted: note[7],
      savedAt: note[8],
    });
  }
  if (replayed || notes.length !== known.size) rewrite(notes);
  return results;
}

function rewrite(notes: readonly Note[]): void {
  try {
    writeWhole(notesFile(), notes.map((note) => `${JSON.stringify(note)}\n`).join(""));
  } catch {
    // On a read-only disk the stats are only slower.
  }
}

/** Latest first. Each is opened only when it is asked for. */
export function* latestFinished(): Generator<Opened> {
  for (const { path } of finishedGames().sort((a, b) => ((a.savedAt ?? "") < (b.savedAt ?? "") ? 1 : -1))) {
    const opened = openOrSkip(path);
    if (opened) yield opened;
  }
}
