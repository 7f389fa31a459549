import { basename } from "node:path";
import type { Match } from "../../engine/match.ts";
import { causeOf } from "../failure.ts";
import { complain } from "../io/screen.ts";
import { unfinishedGames } from "./history.ts";
import { Keeper } from "./keeper.ts";
import type { Opened } from "./open-save.ts";
import { copiesOf, firstFree, historyPlace, inHistory, triesAt } from "./places.ts";
import { noteResult } from "./results.ts";

/** Where a game is to be saved. */
export interface Destinations {
  readonly history: boolean;
  /** A new file of the user's. */
  readonly file?: string | undefined;
  /** The save that it was resumed from, which is kept up to date. */
  readonly from?: Opened | undefined;
}

/** The history's own copy of a game that is resumed from a user's file, if it stands at the same move. */
function twinOf(from: Opened): Opened | undefined {
  for (const other of unfinishedGames(from.match.edition.game)) {
    if (other.bytes.equals(from.bytes)) return other;
  }
  return undefined;
}

/** Saves a game wherever it is wanted. A disk that fails is reported once, and tried again at each move. */
export class Saving {
  private readonly match: Match;
  private readonly history: Keeper | null = null;
  private readonly file: Keeper | null = null;
  private readonly failing = new Set<Keeper>();
  private told = false;

  constructor(match: Match, { history, file, from }: Destinations) {
    this.match = match;
    const own = from && !inHistory(from.path) ? from : undefined;
    const path = own?.path ?? file;
    if (path !== undefined) this.file = new Keeper(copiesOf(path), copiesOf(path)(1), own?.bytes);
    const entry = own ? history && twinOf(own) : from;
    const tries = triesAt(match);
    if (entry) {
      this.history = new Keeper(tries, historyPlace(basename(entry.path)), entry.bytes);
    } else if (history) {
      const number = firstFree(tries);
      if (number > 1) match.marks.practice = true;
      this.history = new Keeper(tries, tries(number));
    }
  }

  /** What to give `hindsight resume` or `review`: a file, "" for the history, or null when nothing is saved. */
  get savedAs(): string | null {
    if (this.file && !this.failing.has(this.file)) return this.file.place.playing;
    return this.history && !this.failing.has(this.history) ? "" : null;
  }

  save(): void {
    const { match, history, file } = this;
    match.marks.savedAt = new Date().toISOString();
    if (history && this.saveWith(history) && match.outcome) noteResult(history.place.finished, match);
    if (file) this.saveWith(file);
  }

  private saveWith(keeper: Keeper): boolean {
    try {
      while (!keeper.keep(this.match)) {
        keeper.moveOn();
        const practice = keeper === this.history;
        if (practice) this.match.marks.practice = true;
        complain(
          `Another terminal has saved this game, and its moves are kept. Yours go on ${practice ? "as practice " : ""}in ${keeper.place.playing}.`,
        );
      }
      this.failing.delete(keeper);
      return true;
    } catch (error) {
      if (!this.told)
        complain(`The game cannot be saved to ${keeper.place.playing}: ${causeOf(error)}. You can play on.`);
      this.told = true;
      this.failing.add(keeper);
      return false;
    }
  }
}
