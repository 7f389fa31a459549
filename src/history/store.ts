import type { LocalTime } from "../engine/daily.ts";
import type { Match } from "../engine/match.ts";
import type { Refusal } from "../engine/refusal.ts";

/** A seed under one set of rules. Each game played on it is a try, numbered from 1 as an `attempt`. */
export type Deal = Pick<Match, "edition" | "seed">;

/** Where each try at a seed is kept. A key alone tells whether it was played, however long the history. */
export interface Keys {
  keyOf(deal: Deal, attempt: number): string;
  has(key: string): boolean;
}

/** The texts of saves: in a folder, or in a browser's local storage. */
export interface Store extends Keys {
  /** Null when there is none. */
  read(key: string): string | Refusal | null;
  /**
   * Writes a save, unless the key holds something other than `known`, and says whether it did.
   * It throws when the save cannot be written.
   */
  replace(key: string, known: string | null, text: string, finished: boolean): boolean;
}

/** `Date`, which is handed in because nothing here reads a clock of its own. */
export interface Clock {
  new (): LocalTime & { toISOString(): string };
  new (time: string): LocalTime;
}

/** Deleted tries leave gaps in the numbers. This many free numbers in a row end the search. */
const LONGEST_GAP = 16;

/** The keys of the stored tries at a seed, in the order of their numbers. */
export function keysAt(store: Keys, deal: Deal): string[] {
  const keys: string[] = [];
  for (let attempt = 1, last = 0; attempt <= last + LONGEST_GAP; attempt++) {
    const key = store.keyOf(deal, attempt);
    if (!store.has(key)) continue;
    keys.push(key);
    last = attempt;
  }
  return keys;
}

export function freeKey(store: Keys, deal: Deal): string {
  let attempt = 1;
  while (store.has(store.keyOf(deal, attempt))) attempt++;
  return store.keyOf(deal, attempt);
}
