import type { Catalog } from "../engine/edition.ts";
import { readSave } from "../engine/load.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { LONGEST_PLAYER_NAME } from "../engine/save.ts";
import { seedKey, settle, shown, unitedMarks } from "./identity.ts";
import { distinctRecords, type HistoryRecord } from "./records.ts";
import { SavedGame } from "./saved-game.ts";
import { type Clock, freeKey, keysAt, type SeededGame, type Store, type StoredGame } from "./store.ts";

/** The kind of record for a seed whose last game was deleted. */
const DELETED = "deleted";

/** A player's games, for the terminal and the page alike. docs/saves.md states the policy. */
export class History {
  readonly store: Store;
  readonly clock: Clock;
  catalog: Catalog;

  constructor(store: Store, catalog: Catalog, clock: Clock) {
    this.store = store;
    this.catalog = catalog;
    this.clock = clock;
  }

  /** What the player calls themselves on exports. */
  get name(): string | undefined {
    return this.store.readName().trim().slice(0, LONGEST_PLAYER_NAME) || undefined;
  }

  /** The oldest first. */
  recordsOf(kind: string): HistoryRecord[] {
    return distinctRecords(this.store.records.read().filter((record) => record.kind === kind));
  }

  /** Records that something happened now. It throws when the store cannot be written. */
  note(kind: string, id: string, value: unknown): void {
    this.store.records.add([{ kind, id, at: new this.clock().toISOString(), value }]);
  }

  gameAt(key: string): StoredGame | Refusal | null {
    const text = this.store.read(key);
    if (typeof text !== "string") return text;
    const match = readSave(text, this.catalog);
    return isRefusal(match) ? match : { key, text, match };
  }

  /** The tries at a seed that can be opened, apart from the one at `except`. */
  triesAt(seeded: SeededGame, except?: string): StoredGame[] {
    return keysAt(this.store, seeded).flatMap((key) => {
      const entry = key === except ? null : this.gameAt(key);
      return entry && !isRefusal(entry) ? [entry] : [];
    });
  }

  /** The try at a seed that counts. */
  firstTryAt(seeded: SeededGame): StoredGame | undefined {
    const first = settle(this.triesAt(seeded), this.name).find(({ counts }) => counts);
    return first && shown(first);
  }

  /** True for a seed whose game was deleted too, since its luck has been seen all the same. */
  wasPlayed(seeded: SeededGame): boolean {
    return (
      keysAt(this.store, seeded).length > 0 ||
      this.recordsOf(DELETED).some(({ id }) => id === seedKey(seeded))
    );
  }

  noteDeleted(seeded: SeededGame): void {
    if (!this.wasPlayed(seeded)) this.note(DELETED, seedKey(seeded), true);
  }

  /** Takes up an unfinished first try at the seed of a game that has not begun, or else adds that game. */
  open(fresh: Match): SavedGame {
    const first = this.firstTryAt(fresh);
    if (!first || first.match.outcome) return this.add(fresh);
    first.match.marks = unitedMarks(first.match.marks, fresh.marks);
    return this.resume(first);
  }

  resume({ match, key, text }: StoredGame): SavedGame {
    const games = settle(this.triesAt(match), this.name);
    match.marks.practice ||= games.some(
      ({ copies, counts }) => !counts && copies.some((copy) => copy.text === text),
    );
    return new SavedGame(this, match, key, text);
  }

  /** A new try, which its next move stores. It is practice if the seed was played before. */
  add(match: Match): SavedGame {
    match.marks.practice ||= this.wasPlayed(match);
    return new SavedGame(this, match, freeKey(this.store, match), null);
  }

  /** Practice from a position in a replay or a puzzle, which may have been someone else's. */
  tryAgain(position: Match): SavedGame {
    const { daily, assisted } = position.marks;
    position.marks = { daily, assisted, practice: true, savedAt: null };
    return this.add(position);
  }
}
