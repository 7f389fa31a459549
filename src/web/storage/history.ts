// The history's store in the browser: local storage.
import { type Edition, rulesKey } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import type { Save } from "../../engine/save.ts";
import { History } from "../../history/history.ts";
import type { SavedGame } from "../../history/saved-game.ts";
import type { Store, StoredGame } from "../../history/store.ts";
import { catalog } from "../shell/catalog.ts";
import { changed, keys, parse, read, write } from "./local-storage.ts";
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

export interface DamagedGame extends Refusal {
  readonly key: string;
  readonly text: string;
}

/** Opening a game replays it, so lists do that once for each text. */
const listed = new Map<string, StoredGame>();

/** The games whose save passes a test, latest first, and apart from them whatever cannot be opened. */
export function storedGames(wanted?: (save: Partial<Save>) => boolean): {
  games: StoredGame[];
  damaged: DamagedGame[];
} {
  const games: StoredGame[] = [];
  const damaged: DamagedGame[] = [];
  for (const key of keys()) {
    const text = key.startsWith(PREFIX) ? read(key) : null;
    if (text === null || wanted?.(Object(parse(text))) === false) continue;
    const entry = listed.get(key)?.text === text ? listed.get(key) : HISTORY.gameAt(key);
    if (isRefusal(entry)) damaged.push({ key, text, ...entry });
    else if (entry) games.push(entry);
  }
  for (const entry of games) listed.set(entry.key, entry);
  const time = ({ match }: StoredGame): number => Date.parse(match.marks.savedAt ?? "") || 0;
  return { games: games.sort((a, b) => time(b) - time(a)), damaged };
}

/** Finished games are not replayed, so that a long history does not slow the home page. */
export function unfinishedGames(): StoredGame[] {
  return storedGames(({ outcome }) => !outcome).games.filter(({ match }) => !match.outcome);
}
