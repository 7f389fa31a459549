// The history's store in the browser: local storage.
import { type Edition, rulesKey } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import type { Save } from "../../engine/save.ts";
import { History } from "../../history/history.ts";
import { settle, shown } from "../../history/identity.ts";
import type { SavedGame } from "../../history/saved-game.ts";
import type { Store, StoredGame } from "../../history/store.ts";
import { catalog } from "../shell/catalog.ts";
import { changed, keys, parse, read, remove, write } from "./local-storage.ts";
import { RECORDS } from "./records.ts";

// Each game has a key of its own, so that tabs with different games never write to the same place.
// Keys are promises: docs/saves.md describes them, and a change needs a new number here.
const PREFIX = "hindsight/1/";

export const NAME_KEY = "hindsight/name";

const editionPrefix = (edition: Edition): string => `${PREFIX}${edition.game}/${rulesKey(edition)}/`;

const LOCAL_STORAGE: Store = {
  keyOf: ({ edition, seed }, attempt) => `${editionPrefix(edition)}${attempt}/${seed.normalize("NFC")}`,
  has: (key) => read(key) !== null,
  read,
  records: RECORDS,
  readName: () => read(NAME_KEY) ?? "",
  writeName: (name) => write(NAME_KEY, name),
  replace(key, known, text) {
    if ((read(key) ?? known) !== known) return false;
    write(key, text);
    return true;
  },
};

export const HISTORY: History = new History(LOCAL_STORAGE, catalog.value, Date);
catalog.watchers.add((fuller) => {
  HISTORY.catalog = fuller;
  changed();
});

/** Which try at its seed a game is, as `playLink` takes it. */
export function attemptOf({ key }: { key: string }): number {
  return Number(key.split("/")[4]);
}

export function hasGames(): boolean {
  return keys().some((key) => key.startsWith(PREFIX));
}

export function hasPlayed(edition: Edition): boolean {
  return keys().some((key) => key.startsWith(editionPrefix(edition)));
}

/** Stores a position, which ends in a move of the player's own, as practice. Gives its `attempt`. */
export function playOn(position: Match): number {
  const game = HISTORY.tryAgain(position);
  game.save();
  return attemptOf(game);
}

/** Opens that try at the seed of a game that has not begun or, failing that, whichever the history chooses. */
export function openGame(fresh: Match, attempt: number): SavedGame | Refusal {
  const asked = attempt > 0 ? HISTORY.gameAt(LOCAL_STORAGE.keyOf(fresh, attempt)) : null;
  if (isRefusal(asked)) return asked;
  return asked ? HISTORY.resume(asked) : HISTORY.open(fresh);
}

export interface RefusedSave extends Refusal {
  readonly key: string;
  readonly text: string;
}

/** Opening a game replays it, so lists do that once for each text. */
const listed = new Map<string, StoredGame>();

/** A key without its try. */
const seedIn = (key: string): string => key.split("/").toSpliced(4, 1).join("/");

/** The saves at the seeds where one passes a test, and apart from them whatever cannot be opened. */
export function storedSaves(wanted?: (save: Partial<Save>) => boolean): {
  saves: StoredGame[];
  refused: RefusedSave[];
} {
  const saves: StoredGame[] = [];
  const refused: RefusedSave[] = [];
  const all = keys().filter((key) => key.startsWith(PREFIX));
  const seeds = new Set(all.filter((key) => wanted?.(Object(parse(read(key)))) ?? true).map(seedIn));
  for (const key of all.filter((key) => seeds.has(seedIn(key)))) {
    const text = read(key) ?? "";
    const save = listed.get(key)?.text === text ? listed.get(key) : HISTORY.gameAt(key);
    if (isRefusal(save)) refused.push({ key, text, ...save });
    else if (save) saves.push(save);
  }
  for (const save of saves) listed.set(save.key, save);
  return { saves, refused };
}

/** The same with each game once, as the player sees it, the latest first. */
export function storedGames(wanted?: (save: Partial<Save>) => boolean): {
  games: StoredGame[];
  damaged: RefusedSave[];
  unopened: RefusedSave[];
} {
  const { saves, refused } = storedSaves(wanted);
  const unopened = refused.filter((save) => "needsGameFile" in save);
  const damaged = refused.filter((save) => !("needsGameFile" in save));
  const time = ({ match }: StoredGame): number => Date.parse(match.marks.savedAt ?? "") || 0;
  const games = settle(saves, HISTORY.name).map(shown);
  return { games: games.sort((a, b) => time(b) - time(a)), damaged, unopened };
}

/** Other seeds' games are not replayed, so that a long history does not slow the home page. */
export function unfinishedGames(): StoredGame[] {
  return storedGames(({ outcome }) => !outcome).games.filter(({ match }) => !match.outcome);
}

/** Deletes a game with every copy of it. */
export function deleteGame({ key, match }: Omit<StoredGame, "text">): void {
  const games = settle(HISTORY.triesAt(match), HISTORY.name).map(({ copies }) =>
    copies.map((copy) => copy.key),
  );
  for (const copy of games.find((copies) => copies.includes(key)) ?? [key]) remove(copy);
  HISTORY.noteDeleted(match);
}
