import { dailyDate } from "../engine/daily.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { writeSave } from "../engine/save.ts";
import { continues, seesBeyond, unitedMarks } from "./identity.ts";
import { type Clock, freeKey, type SeededGame, type Store, type StoredGame } from "./store.ts";

/** What a saved game needs of the history. */
interface Home {
  readonly store: Store;
  readonly clock: Clock;
  gameAt(key: string): StoredGame | Refusal | null;
  triesAt(seeded: SeededGame, except?: string): StoredGame[];
}

/** Keeps one game's save up to date, and never writes over a move that another tab or terminal made. */
export class SavedGame {
  match: Match;
  key: string;
  private readonly history: Home;
  /** The save as this game last read or wrote it. */
  private known: string | null;
  /** How many moves the game had when it was last looked at. */
  private length: number;

  constructor(history: Home, match: Match, key: string, known: string | null) {
    this.history = history;
    this.match = match;
    this.key = key;
    this.known = known;
    this.length = match.actions.length;
    // A seed that was typed has no mark yet, and the first release left marks out of its links.
    match.marks.daily ??= dailyDate(match);
    if (!match.outcome) this.markIfSpoiled(history.triesAt(match, key));
  }

  get isStored(): boolean {
    return this.known !== null;
  }

  /** False when the game had gone another way elsewhere, so that this one is now practice under a new key. */
  save(): boolean {
    const { history, match } = this;
    const home = this.key;
    const others = history.triesAt(match, this.key);
    this.markIfSpoiled(others);
    // Its time tells a try from another with the same moves, so none may share it, however coarse the clock.
    let now = new history.clock();
    while (others.some((other) => other.match.marks.savedAt === now.toISOString()))
      now = new history.clock(now.getTime() + 1);
    match.marks.savedAt = now.toISOString();
    while (!this.write()) {
      const stored = history.gameAt(this.key);
      const underWay = stored && !isRefusal(stored) && !stored.match.outcome;
      if (underWay && (continues(match, stored.match) || continues(stored.match, match))) {
        match.marks = stored.match.marks = unitedMarks(match.marks, stored.match.marks);
        if (continues(match, stored.match)) this.known = stored.text;
        // The stored game is ahead, so it has this move already and can lack only a mark.
        else if (history.store.replace(this.key, stored.text, writeSave(stored.match), false)) break;
      } else {
        match.marks.practice = true;
        this.key = freeKey(history.store, match);
        this.known = null;
      }
    }
    return this.key === home;
  }

  /** Takes up what was added elsewhere. If the game went another way there, both are kept, and this is false. */
  catchUp(): boolean {
    const stored = this.history.gameAt(this.key);
    if (!stored || (!isRefusal(stored) && stored.text === this.known)) return true;
    if (isRefusal(stored) || !continues(stored.match, this.match)) return this.known === null || this.save();
    stored.match.marks = unitedMarks(stored.match.marks, this.match.marks);
    this.match = stored.match;
    this.known = stored.text;
    this.length = stored.match.actions.length;
    return true;
  }

  private write(): boolean {
    const text = writeSave(this.match);
    const written = this.history.store.replace(this.key, this.known, text, this.match.outcome !== null);
    if (written) this.known = text;
    return written;
  }

  /** A first try becomes practice once another try has shown the luck that lies ahead of it. */
  private markIfSpoiled(others: readonly StoredGame[]): void {
    const { match, length } = this;
    match.marks.practice ||= others.some((other) => seesBeyond(other.match, length));
    this.length = match.actions.length;
  }
}
