// What is kept beside the saves: what games cost, and how puzzles went. Any of it can be lost without harm.
import type { PuzzleTry } from "../coach/puzzle-position.ts";
import { localDate } from "../engine/daily.ts";
import { hashSeed } from "../engine/seeds.ts";
import type { Clock } from "./store.ts";

/** Texts by name. Either method may reject. */
export interface RecordStore {
  read(name: string): Promise<string | undefined>;
  write(name: string, text: string): Promise<void>;
}

const checksum = (json: string): string => hashSeed(json, 0).toString(36);

/** A record has a line for each id, after a checksum, so that damage costs only the lines that it touches. */
export async function readRecord<Value>(store: RecordStore, name: string): Promise<Map<string, Value>> {
  const text = await store.read(name).catch(() => undefined);
  const values = new Map<string, Value>();
  for (const line of typeof text === "string" ? text.split(/\r?\n/) : []) {
    const space = line.indexOf(" ");
    const json = line.slice(space + 1);
    if (json.startsWith("[") && line.slice(0, space) === checksum(json))
      values.set(...(JSON.parse(json) as [string, Value]));
  }
  return values;
}

export async function writeRecord(
  store: RecordStore,
  name: string,
  values: Iterable<readonly [string, unknown]>,
): Promise<void> {
  const lines = [...values]
    .map((entry) => JSON.stringify(entry))
    .map((json) => `${checksum(json)} ${json}\n`);
  // Where nothing can be written, costs are worked out again and puzzles are asked again.
  await store.write(name, lines.join("")).catch(() => {});
}

const PUZZLES = "puzzles-1";
const MOST_TRIES_KEPT = 2000;

/** The latest try at each puzzle. */
export async function puzzleTries(store: RecordStore): Promise<PuzzleTry[]> {
  const tries = await readRecord<Omit<PuzzleTry, "id">>(store, PUZZLES);
  return [...tries].map(([id, attempt]) => ({ id, ...attempt }));
}

/** By the local calendar, for a time in ISO 8601. */
export function isToday(time: string, clock: Clock): boolean {
  return localDate(new clock(time)) === localDate(new clock());
}

/** Only the first try of a day can solve a puzzle, since its answer has been seen after that. */
export async function notePuzzleTry(
  store: RecordStore,
  id: string,
  solved: boolean,
  clock: Clock,
): Promise<void> {
  const tries = await readRecord<Omit<PuzzleTry, "id">>(store, PUZZLES);
  const last = tries.get(id);
  // Deleted first, so that it goes to the end, where the latest are.
  tries.delete(id);
  tries.set(id, {
    solved: last && isToday(last.at, clock) ? last.solved : solved,
    at: new clock().toISOString(),
  });
  await writeRecord(store, PUZZLES, [...tries].slice(-MOST_TRIES_KEPT));
}
