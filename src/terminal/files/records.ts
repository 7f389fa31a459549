// The history's records and the player's name, in the data folder.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { decode } from "../../engine/encoding.ts";
import { triesOfVersion1 } from "../../history/puzzle-tries.ts";
import { distinctRecords, type HistoryRecord, isRecord, type RecordStore } from "../../history/records.ts";
import { dataFolder } from "../../node/data-folder.ts";
import { writeAtomically } from "./disk.ts";

const folder = (): string => join(dataFolder(), "records");
const nameFile = (): string => join(dataFolder(), "name.txt");
const fileOfVersion1 = (): string => join(dataFolder(), "puzzles-1.cache");

function orElse<Value>(otherwise: Value, read: () => Value): Value {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

const textOf = (path: string): string => orElse("", () => decode(readFileSync(path)));

/** A file has a record on each line, so damage costs only the lines that it touches. */
function files(): { path: string; records: HistoryRecord[]; whole: boolean }[] {
  const names = orElse([], () => readdirSync(folder())).filter((name) => name.endsWith(".jsonl"));
  return names.map((name) => {
    const path = join(folder(), name);
    const lines = textOf(path).trim().split("\n");
    const records = lines.map((line) => orElse<unknown>(null, () => JSON.parse(line))).filter(isRecord);
    return { path, records, whole: records.length === lines.length };
  });
}

/**
 * No file is ever changed. All the records go into a new one, named for its content, and only then are those
 * deleted that were read whole. So neither a second terminal nor a sync tool can lose a record.
 */
function add(records: readonly HistoryRecord[]): void {
  const old = files();
  const oldest = triesOfVersion1(textOf(fileOfVersion1()));
  const all = [...old.flatMap((file) => file.records), ...oldest, ...records];
  const text = distinctRecords(all)
    .map((record) => `${JSON.stringify(record)}\n`)
    .join("");
  const path = join(folder(), `${createHash("sha256").update(text).digest("hex").slice(0, 16)}.jsonl`);
  mkdirSync(folder(), { recursive: true });
  writeAtomically(path, text);
  for (const file of old) if (file.whole && file.path !== path) rmSync(file.path, { force: true });
  if (oldest.length > 0) rmSync(fileOfVersion1(), { force: true });
}

export const RECORDS: RecordStore = {
  read: () => [...files().flatMap((file) => file.records), ...triesOfVersion1(textOf(fileOfVersion1()))],
  add,
};

export function readName(): string {
  return textOf(nameFile());
}

export function writeName(name: string): void {
  mkdirSync(dataFolder(), { recursive: true });
  writeAtomically(nameFile(), `${name}\n`);
}
