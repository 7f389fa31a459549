import { format, parse } from "node:path";
import type { Match } from "../../engine/match.ts";
import { writeSave } from "../../engine/save.ts";
import { SavedGame } from "../../history/saved-game.ts";
import { causeOf } from "../../node/errors.ts";
import { complain } from "../../node/io/screen.ts";
import { HISTORY } from "./history.ts";
import { pathIn } from "./history-paths.ts";
import { replaceSave } from "./replace-save.ts";

/** Where a game is to be saved. */
export interface Destinations {
  /** Its place in the history, or true for the first try at a seed that had none when the game began. */
  readonly history: SavedGame | boolean;
  /** A file of the user's, with its text if it is there already. */
  readonly file?: { readonly path: string; readonly text: string | null } | undefined;
}

const OVERTAKEN = "Another terminal has saved this game, and its moves are kept. Yours go on";

/** Saves a game wherever it is wanted. A disk that fails is reported once, and tried again at each move. */
export class Saving {
  private readonly match: Match;
  private readonly inHistory: SavedGame | null;
  private file: Destinations["file"];
  private upToDate = { history: false, file: false };
  private told = false;

  constructor(match: Match, { history, file }: Destinations) {
    this.match = match;
    if (history === true && !HISTORY.store.has(HISTORY.store.keyOf(match, 1)))
      match.marks.practice ||= HISTORY.wasPlayed(match);
    // The first place is claimed even if another terminal has filled it since, for that may be this very game.
    this.inHistory =
      history === true ? new SavedGame(HISTORY, match, HISTORY.store.keyOf(match, 1), null) : history || null;
    this.file = file;
  }

  /** What to give `hindsight resume` or `review`: a file, "" for the history, or null when the last save failed. */
  get savedAs(): string | null {
    return this.upToDate.file && this.file ? this.file.path : this.upToDate.history ? "" : null;
  }

  /** The game's name in the history. */
  get key(): string | undefined {
    return this.inHistory?.key;
  }

  /** True when a new file was asked for, and no save has reached it. */
  get fileIsMissing(): boolean {
    return this.file?.text === null;
  }

  save(): void {
    const { match, file } = this;
    // A new file is written at once, but a game enters the history only with a move or a hint.
    const inHistory = match.actions.length > 0 || match.marks.assisted ? this.inHistory : null;
    match.marks.savedAt = new Date().toISOString();
    this.upToDate = {
      history:
        inHistory !== null && this.attempt(pathIn("playing", inHistory.key), () => saveInHistory(inHistory)),
      file: file !== undefined && this.attempt(file.path, () => this.saveInFile(file.path, file.text)),
    };
  }

  /** If another terminal has written the file, this game goes on in game-2.json or the like beside it. */
  private saveInFile(first: string, known: string | null): void {
    const { dir, name, ext } = parse(first);
    const text = writeSave(this.match);
    let path = first;
    for (let copy = 2; !replaceSave(path, path === first ? known : null, text); copy++)
      path = format({ dir, name: `${name}-${copy}`, ext });
    if (path !== first) complain(`${OVERTAKEN} in ${path}.`);
    this.file = { path, text };
  }

  private attempt(path: string, save: () => void): boolean {
    try {
      save();
      return true;
    } catch (error) {
      if (!this.told) complain(`The game cannot be saved to ${path}: ${causeOf(error)}. You can play on.`);
      this.told = true;
      return false;
    }
  }
}

function saveInHistory(game: SavedGame): void {
  if (!game.save()) complain(`${OVERTAKEN} as practice in ${pathIn("playing", game.key)}.`);
}
