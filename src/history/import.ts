// Brings what a file holds into the history, and says what that changed, for both front ends.
import { type Edition, editionKey, editionTitle } from "../engine/edition.ts";
import { count, grouped, printable } from "../engine/wording.ts";
import type { History } from "./history.ts";
import { atMostAFew, type Contents, tellFaults } from "./history-file.ts";
import { groupsOf } from "./identity.ts";
import { type Arrival, importGames } from "./merge.ts";
import { recordsMissing } from "./records.ts";
import { type Result, statsOf } from "./stats.ts";
import type { StoredGame } from "./store.ts";
import { keepUnopened } from "./unopened.ts";

export interface Surroundings {
  /** Those of the whole history, as it stands. */
  results(): readonly Result[];
  /** As for `importGames`. */
  readonly strays?: readonly StoredGame[];
  /** For a store that fails without throwing. */
  isLost?(key: string): boolean;
}

export interface Imported {
  /** Whole sentences. */
  readonly changes: string[];
  /** Why parts of the file could not be opened. */
  readonly faults: string[];
  /** How many games the store did not take, and what it threw, if it did. */
  readonly unstored: number;
  readonly error?: unknown;
}

/** The file's records, and its player's name if the history has none. */
export function takeBelongings(history: History, { records = [], name }: Contents): string[] {
  const missing = recordsMissing(history.store.records.read(), records);
  if (missing.length > 0) history.store.records.add(missing);
  const named = name !== undefined && history.name === undefined;
  if (named) history.store.writeName(name);
  return [
    ...(missing.length > 0 ? [`${count(missing.length, "record")} of puzzles or practice added.`] : []),
    ...(named ? [`Your name is now ${printable(name)}.`] : []),
  ];
}

function tellArrivals(arrivals: readonly Arrival[]): string {
  const some = (wanted: Arrival["change"]): number =>
    arrivals.filter(({ change }) => change === wanted).length;
  return [
    `${count(some("added"), "game")} imported`,
    some("updated") > 0 ? `, ${grouped(some("updated"))} brought up to date` : "",
    some("known") > 0 ? `, ${grouped(some("known"))} already here.` : ".",
  ].join("");
}

export function importContents(history: History, contents: Contents, around: Surroundings): Imported {
  const { games, unopened = [] } = contents;
  const dailies = groupsOf(
    games.filter(({ seed }) => seed.startsWith("daily-")),
    ({ edition }) => editionKey(edition),
  );
  const editions = dailies.map(([game]) => game?.edition as Edition);
  function streaks(): number[] {
    const results = editions.length > 0 ? around.results() : [];
    return editions.map((edition) => statsOf(edition, results, history.clock).streak);
  }
  const before = streaks();
  const arrivals: Arrival[] = [];
  let belongings: string[] = [];
  let error: unknown;
  try {
    // The name comes first, since it tells which games are the player's own.
    belongings = takeBelongings(history, contents);
    for (const arrival of importGames(history, games, around.strays)) arrivals.push(arrival);
    for (const { save } of unopened) arrivals.push(keepUnopened(history.store, save, history.name));
  } catch (thrown) {
    error = thrown;
  }
  const stored = arrivals.filter(({ key }) => !around.isLost?.(key));
  const after = streaks();
  const changes = [
    tellArrivals(stored),
    ...belongings,
    ...(unopened.length > 0
      ? [`${count(unopened.length, "game opens", "games open")} only with a game's own file.`]
      : []),
    ...atMostAFew(
      stored.flatMap(({ clash }) => clash ?? []),
      (more) => `${count(more, "more seed has", "more seeds have")} two first tries, of which one counts.`,
    ),
    ...editions.flatMap((edition, at) =>
      after[at] === before[at]
        ? []
        : `Your daily streak in ${editionTitle(edition)} goes from ${before[at]} to ${count(after[at] ?? 0, "day")}.`,
    ),
  ];
  return {
    changes,
    faults: tellFaults(contents.faults),
    unstored: games.length + unopened.length - stored.length,
    error,
  };
}
