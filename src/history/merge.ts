// Games that come from elsewhere: a file, a link or another history.
import { dailyDate } from "../engine/daily.ts";
import { editionTitle } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { writeSave } from "../engine/save.ts";
import { quoted } from "../engine/wording.ts";
import type { History } from "./history.ts";
import { groupsOf, type Settled, seedKey, settle, withMarks } from "./identity.ts";
import { SavedGame } from "./saved-game.ts";
import { freeKey, type StoredGame } from "./store.ts";

/** What became of an imported game, and the key under which the history has it. */
export interface Arrival {
  readonly change: "added" | "updated" | "known";
  readonly key: string;
  /** A sentence, if this brought two first tries at one seed together. */
  readonly clash?: string | undefined;
}

type Save = StoredGame | { readonly match: Match };

const isStored = (save: Save): save is StoredGame => "key" in save;

function withArrivals(
  history: History,
  tries: readonly StoredGame[],
  games: readonly Match[],
): Settled<Save>[] {
  for (const game of games) game.marks.daily ??= dailyDate(game);
  return settle<Save>([...tries, ...games.map((match) => ({ match }))], history.name);
}

/** Writes a game over its furthest stored copy, or else as a new try. Gives its key. */
function store(history: History, { copies, marks }: Settled<Save>): string {
  const match = withMarks(copies[0].match, marks);
  const [text, finished] = [writeSave(match), match.outcome !== null];
  const home = copies.find(isStored);
  if (home && (text === writeSave(home.match) || history.store.replace(home.key, home.text, text, finished)))
    return home.key;
  // Where another terminal wrote in between, one more copy does no harm.
  for (;;) {
    const key = freeKey(history.store, match);
    if (history.store.replace(key, null, text, finished)) return key;
  }
}

/** All that the player would see change. */
function standingOf({ copies, marks: { assisted, unaided, practice } }: Settled<Save>): string {
  return `${copies[0].match.actions.length} ${assisted} ${!unaided} ${practice}`;
}

function tellClash({ copies: [{ match }], marks, counts }: Settled<Save>): string {
  const which = `${editionTitle(match.edition)}, ${marks.daily ? `daily ${marks.daily}` : `seed ${quoted(match.seed)}`}`;
  const [first, second] = counts
    ? ["imported game", "one that was here"]
    : ["game that was here", "imported one"];
  return `${which}: the ${first} counts, and the ${second} is practice.`;
}

/**
 * Adds games, and loses no move of any. `strays` are stored games that their keys do not lead to, such as a sync
 * tool's copies. It throws when the store cannot be written.
 */
export function* importGames(
  history: History,
  games: readonly Match[],
  strays: readonly StoredGame[] = [],
): Generator<Arrival> {
  const keyOf = ({ match }: StoredGame): string => seedKey(match);
  const straysAt = new Map(groupsOf(strays, keyOf).map((group) => [keyOf(group[0] as StoredGame), group]));
  for (const group of groupsOf(games, seedKey)) {
    const seeded = group[0] as Match;
    const tries = [...history.triesAt(seeded), ...(straysAt.get(seedKey(seeded)) ?? [])];
    const before = settle(tries, history.name);
    const counted = before.find(({ counts }) => counts)?.copies[0];
    for (const game of withArrivals(history, tries, group)) {
      const arrivals = game.copies.filter((copy) => !isStored(copy));
      if (arrivals.length === 0) continue;
      const old = before.find(({ copies }) => game.copies.includes(copies[0]));
      const change = !old ? "added" : standingOf(old) === standingOf(game) ? "known" : "updated";
      const clashes = change !== "known" && !game.marks.practice && counted && !game.copies.includes(counted);
      const key = store(history, game);
      yield { change, key, clash: clashes ? tellClash(game) : undefined };
      for (const _ of arrivals.slice(1)) yield { change: "known", key };
    }
  }
}

function settledWith(history: History, game: Match): Settled<Save> {
  const games = withArrivals(history, history.triesAt(game), [game]);
  return games.find(({ copies }) => copies.some(({ match }) => match === game)) as Settled<Save>;
}

/**
 * Takes up an unfinished game from a file or a link. If the history has gone further with it, play goes on
 * from there; and if it has been finished there, this is a new try.
 */
export function adopt(history: History, game: Match): SavedGame {
  const { copies, marks } = settledWith(history, game);
  const [{ match }] = copies;
  const home = copies.find(isStored);
  if (!home || match.outcome) return new SavedGame(history, game, freeKey(history.store, game), null);
  match.marks = marks;
  return new SavedGame(history, match, home.key, home.text);
}

/** Stores the end of a game that was finished elsewhere, if the history has it unfinished. */
export function finishStoredCopy(history: History, game: Match): boolean {
  const settled = settledWith(history, game);
  const unfinished = settled.copies.find(isStored)?.match.outcome === null;
  if (unfinished) store(history, settled);
  return unfinished;
}
