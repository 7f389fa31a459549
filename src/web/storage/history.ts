import type { Edition } from "../../engine/edition.ts";
import { readSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { PRESETS } from "../../games/index.ts";
import { keys, read } from "./shelf.ts";

// Each game has a key of its own, so that tabs with different games never write to the same place.
// Keys are promises: docs/browser.md describes them, and a change needs a new number here.
const PREFIX = "hindsight/1/";

export type Deal = Pick<Match, "edition" | "seed">;

/** A game in the history. `attempt` counts the tries at its seed, from 1. */
export interface Entry {
  readonly key: string;
  readonly text: string;
  readonly attempt: number;
  readonly match: Match;
}

export interface DamagedEntry extends Refusal {
  readonly key: string;
  readonly text: string;
}

const editionPrefix = ({ game, rules }: Edition): string => `${PREFIX}${game}/${rules}/`;

export function keyOf({ edition, seed }: Deal, attempt: number): string {
  return `${editionPrefix(edition)}${attempt}/${seed.normalize("NFC")}`;
}

export function firstFree(deal: Deal): number {
  let attempt = 1;
  while (read(keyOf(deal, attempt)) !== null) attempt++;
  return attempt;
}

export function hasPlayed(edition: Edition): boolean {
  return keys().some((key) => key.startsWith(editionPrefix(edition)));
}

/** Opening a game replays it, so that is done once for each text. */
const opened = new Map<string, Entry | DamagedEntry>();

export function entryAt(key: string): Entry | DamagedEntry | null {
  const text = read(key);
  if (text === null) return null;
  const known = opened.get(key);
  if (known?.text === text) return known;
  const match = readSave(text, PRESETS);
  const attempt = Number(key.split("/")[4]);
  const entry = isRefusal(match) ? { key, text, ...match } : { key, text, attempt, match };
  opened.set(key, entry);
  return entry;
}

/** Every game, latest first, and apart from them whatever cannot be opened. */
export function wholeHistory(): { games: Entry[]; damaged: DamagedEntry[] } {
  const entries = keys().flatMap((key) => (key.startsWith(PREFIX) && entryAt(key)) || []);
  const time = ({ match }: Entry): number => Date.parse(match.marks.savedAt ?? "") || 0;
  return {
    games: entries.filter((entry) => "match" in entry).sort((a, b) => time(b) - time(a)),
    damaged: entries.filter((entry) => "refusal" in entry),
  };
}

/** True when `later` has all the moves of `earlier`, and perhaps more. */
export function continues(later: Match, earlier: Match): boolean {
  const { moves } = later;
  return earlier.moves.every((move, index) => move === moves[index]);
}
