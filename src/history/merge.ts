// Games that come from elsewhere: a file, a link or another history.
import { dailyDate } from "../engine/daily.ts";
import { rulesKey } from "../engine/edition.ts";
import type { Marks } from "../engine/marks.ts";
import type { Match } from "../engine/match.ts";
import { writeSave } from "../engine/save.ts";
import { count, printable } from "../engine/wording.ts";
import type { History } from "./history.ts";
import { continues, sameGame, seesBeyond, unitedMarks } from "./identity.ts";
import { lengthOf, likeliestCopy, pairUp } from "./pairing.ts";
import { type HistoryRecord, recordsMissing } from "./records.ts";
import type { SavedGame } from "./saved-game.ts";
import { freeKey, type StoredGame } from "./store.ts";

/** What one file holds. */
export interface Contents {
  readonly games: Match[];
  /** A sentence or two for each game that could not be opened. */
  readonly faults: string[];
  readonly wholeHistory: boolean;
  readonly records?: readonly HistoryRecord[];
  /** The player whose history it is. */
  readonly name?: string | undefined;
}

/** What became of an imported game, and the key under which the history has it. */
export interface Arrival {
  readonly change: "added" | "updated" | "known";
  readonly key: string;
}

const seedKey = ({ edition, seed }: Match): string =>
  `${edition.game}/${rulesKey(edition)}/${seed.normalize("NFC")}`;

/** A save without a time is taken to be of this moment. */
function savedBefore(a: Match, b: Match): boolean {
  return a.marks.savedAt !== null && (b.marks.savedAt === null || a.marks.savedAt < b.marks.savedAt);
}

/** The marks that a stored game takes from a copy which adds no move to it. */
function marksToTake(stored: Match, copy: Match, others: readonly StoredGame[]): Marks {
  if (stored.marks.practice || !copy.marks.practice) return copy.marks;
  // Practice that repeats the moves of a finished first try says nothing of that try.
  if (stored.outcome && savedBefore(stored, copy)) return stored.marks;
  // A game is marked as practice wherever it comes second, and that copy's return must not undo a first try.
  return { ...copy.marks, practice: !stored.outcome && others.length === 0 };
}

/** The copy that is further on, with the marks of both. `others` are the rest of the tries at the seed. */
function merged(game: Match, stored: Match | undefined, others: readonly StoredGame[]): Match {
  game.marks.daily ??= dailyDate(game);
  if (stored && lengthOf(stored) >= lengthOf(game)) {
    stored.marks = unitedMarks(stored.marks, marksToTake(stored, game, others));
    return stored;
  }
  if (stored) game.marks = unitedMarks(game.marks, stored.marks);
  const seen = stored ? lengthOf(stored) : 0;
  game.marks.practice ||= others.some(
    ({ match }) => !match.marks.practice || (seesBeyond(match, seen) && savedBefore(match, game)),
  );
  return game;
}

/** Null when the key was written by someone else in the meantime. */
function store(
  history: History,
  game: Match,
  copy: StoredGame | undefined,
  tries: readonly StoredGame[],
): StoredGame | null {
  const others = tries.filter((entry) => entry !== copy);
  const before = copy && writeSave(copy.match);
  const match = merged(game, copy?.match, others);
  const text = writeSave(match);
  if (copy && text === before) return copy;
  const key = copy?.key ?? freeKey(history.store, game);
  return history.store.replace(key, copy?.text ?? null, text, match.outcome !== null)
    ? { key, text, match }
    : null;
}

function bySeed<Item>(items: readonly Item[], matchOf: (item: Item) => Match): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const seeded = seedKey(matchOf(item));
    groups.set(seeded, [...(groups.get(seeded) ?? []), item]);
  }
  return groups;
}

/**
 * Adds the games of one file, and loses no move of any. `strays` are stored games that their keys do not lead
 * to, such as files that were copied into the folder by hand. It throws when the store cannot be written.
 */
export function* importGames(
  history: History,
  { games, wholeHistory }: Pick<Contents, "games" | "wholeHistory">,
  strays: readonly StoredGame[] = [],
): Generator<Arrival> {
  const straysAt = bySeed(strays, ({ match }) => match);
  for (const [seeded, group] of bySeed(games, (game) => game)) {
    const tries = [...history.triesAt(group[0] as Match), ...(straysAt.get(seeded) ?? [])];
    const pairs = wholeHistory ? pairUp(group, tries) : null;
    for (const game of group.sort((a, b) => Number(a.marks.practice) - Number(b.marks.practice))) {
      const copy = pairs ? pairs.get(game) : likeliestCopy(tries, game);
      const entry = store(history, game, copy, tries);
      // Another terminal wrote in between, so the game is judged afresh.
      if (!entry) yield* importGames(history, { games: [game], wholeHistory: false });
      else {
        tries.splice(copy ? tries.indexOf(copy) : tries.length, 1, entry);
        yield { key: entry.key, change: !copy ? "added" : entry === copy ? "known" : "updated" };
      }
    }
  }
}

/**
 * Takes up an unfinished game from a file or a link. If the history has gone further with it, play goes on
 * from there; and if it has been finished there, this is a new try.
 */
export function adopt(history: History, game: Match): SavedGame {
  const tries = history.triesAt(game);
  const copy = likeliestCopy(tries, game);
  if (!copy || copy.match.outcome) return history.add(game);
  const others = tries.filter((entry) => entry !== copy);
  return history.resume({ ...copy, match: merged(game, copy.match, others) });
}

/** Stores the end of a game that was finished elsewhere, if the history has it unfinished. */
export function finishStoredCopy(history: History, game: Match): boolean {
  const tries = history.triesAt(game);
  const copy = likeliestCopy(tries, game);
  return copy?.match.outcome === null && store(history, game, copy, tries) !== null;
}

/** Takes a file's records, and its player's name if the history has none. Says what was new. */
export function importRecords(history: History, { records = [], name }: Contents): string[] {
  const missing = recordsMissing(history.store.records.read(), records);
  if (missing.length > 0) history.store.records.add(missing);
  const named = name !== undefined && history.name === undefined;
  if (named) history.store.writeName(name);
  return [
    ...(missing.length > 0 ? [`${count(missing.length, "record")} of puzzles and practice added.`] : []),
    ...(named ? [`Your name is now ${printable(name)}.`] : []),
  ];
}

/** True when every move of the games `old` is also in `games`. */
export function allAmong(old: readonly Match[], games: readonly Match[]): boolean {
  const gamesAt = bySeed(games, (game) => game);
  return old.every((one) =>
    gamesAt.get(seedKey(one))?.some((game) => sameGame(game, one) && continues(game, one)),
  );
}
