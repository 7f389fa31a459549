// Replaying ten thousand saves takes seconds, so each one's result is cached, one to a line. A line counts
// only while its save is unchanged, and the whole file can be lost without harm.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Match } from "../../engine/match.ts";
import { type Result, resultOf } from "../../history/stats.ts";
import { dataFolder } from "../../node/data-folder.ts";
import { writeAtomically } from "./disk.ts";
import { filesIn, type HistoryFile, openOrSkip } from "./history.ts";
import type { Opened } from "./open-game.ts";

export interface FileResult extends Result {
  readonly file: HistoryFile;
}

/** The first release reads these lines too, and passes over those with a null score or time. */
type Line = [
  stamp: string,
  game: string,
  rules: string,
  verdict: string | null,
  score: number | null,
  daily: string | null,
  practice: boolean,
  assisted: boolean,
  savedAt: string | null,
];

const LINE = /^string,string,string,(string,number|null,null),(string|null),boolean,boolean,(string|null)$/;
const cacheFile = (): string => join(dataFolder(), "results-1.cache");
const stampOf = ({ name, stats }: HistoryFile): string =>
  `${name} ${stats.size} ${Math.floor(stats.mtimeMs * 1000)}`;

function lineOf(file: HistoryFile, match: Match): Line {
  const { game, rules, score, daily, practice, assisted, savedAt } = resultOf(stampOf(file), match);
  return [
    stampOf(file),
    game,
    rules,
    match.outcome?.verdict ?? null,
    score,
    daily,
    practice,
    assisted,
    savedAt,
  ];
}

function isLine(value: unknown): value is Line {
  return (
    Array.isArray(value) && LINE.test(value.map((field) => (field === null ? "null" : typeof field)).join())
  );
}

function readCache(): Map<string, Line> {
  try {
    const lines: unknown[] = JSON.parse(
      `[${readFileSync(cacheFile(), "utf8").trimEnd().replaceAll("\n", ",")}]`,
    );
    return new Map(lines.filter(isLine).map((line) => [line[0], line]));
  } catch {
    return new Map();
  }
}

function writeCache(lines: readonly Line[]): void {
  try {
    writeAtomically(cacheFile(), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  } catch {
    // On a read-only disk the stats are only slower.
  }
}

/** The result of every game in the history, finished or not, in no order. */
export function allResults(): FileResult[] {
  const cached = readCache();
  const lines: Line[] = [];
  const results: FileResult[] = [];
  let replayed = false;
  for (const file of filesIn("finished", "playing")) {
    let line = cached.get(stampOf(file));
    if (!line) {
      const opened = openOrSkip(file.path);
      if (!opened) continue;
      line = lineOf(file, opened.match);
      replayed = true;
    }
    lines.push(line);
    const [id, game, rules, , score, daily, practice, assisted, savedAt] = line;
    results.push({ file, id, game, rules, score, daily, practice, assisted, savedAt });
  }
  if (replayed || lines.length !== cached.size) writeCache(lines);
  return results;
}

export function matchOf({ file }: FileResult): Match | undefined {
  return openOrSkip(file.path)?.match;
}

/** Latest first. Each is opened only when it is asked for. */
export function* latestFinished(): Generator<Opened> {
  const time = ({ savedAt, file }: FileResult): number => Date.parse(savedAt ?? "") || file.stats.mtimeMs;
  const finished = allResults().filter(({ score }) => score !== null);
  for (const { file } of finished.sort((a, b) => time(b) - time(a))) {
    const opened = openOrSkip(file.path);
    if (opened) yield opened;
  }
}
