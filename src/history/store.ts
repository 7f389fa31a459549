import type { LocalTime } from "../engine/daily.ts";
import type { Match } from "../engine/match.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { RecordStore } from "./records.ts";

/** A seed under one set of rules. Each game played on it is a try, numbered from 1 as an `attempt`. */
export type SeededGame = Pick<Match, "edition" | "seed">;

/** Where each try at a seed is kept. A key alone tells whether it was played, however long the history. */
export interface Keys {
  keyOf(seeded: SeededGame, attempt: number): string;
  has(key: string): boolean;
}

/** The texts of saves, and the rest of a history: in a folder, or in a browser's local storage. */
export interface Store extends Keys {
  readonly records: RecordStore;
  /** The player's name, or "". */
  readName(): string;
  /** It throws when the name cannot be written. */
  writeName(name: string): void;
  /** Null when there is none. */
  read(key: string): string | Refusal | null;
  /**
   * Writes a save, unless the key holds something other than `known`, and says whether it did.
   * It throws when the save cannot be written.
   */
  replace(key: string, known: string | null, text: string, finished: boolean): boolean;
}

/** A game as it stands in a store. */
export interface StoredGame {
  readonly key: string;
  readonly text: string;
  readonly match: Match;
}

/** `Date`, which is handed in because nothing here reads a clock of its own. */
export interface Clock {
  new (time?: string | number): LocalTime & { toISOString(): string; getTime(): number };
}

/** Deleted tries leave gaps in the numbers. This many free numbers in a row end the search. */
const LONGEST_GAP = 16;

/** The keys of the stored tries at a seed, in the order of their numbers. */
export function keysAt(store: Keys, seeded: SeededGame): string[] {
  const keys: string[] = [];
  for (let attempt = 1, last = 0; attempt <= last + LONGEST_GAP; attempt++) {
    const key = store.keyOf(seeded, attempt);
    if (!store.has(key)) continue;
    keys.push(key);
    last = attempt;
  }
  return keys;
}

export function freeKey(store: Keys, seeded: SeededGame): string {
  let attempt = 1;
  while (store.has(store.keyOf(seeded, attempt))) attempt++;
  return store.keyOf(seeded, attempt);
}
