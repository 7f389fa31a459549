// A whole history as one file, which both front ends write and read.
import type { Catalog } from "../engine/edition.ts";
import { decode, encodingFault } from "../engine/encoding.ts";
import { fromSave, readSave } from "../engine/load.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { LONGEST_PLAYER_NAME, toSave } from "../engine/save.ts";
import { count } from "../engine/wording.ts";
import type { History } from "./history.ts";
import { settle, withMarks } from "./identity.ts";
import { distinctRecords, type HistoryRecord, isRecord } from "./records.ts";
import { asUnopened, contentOf, type Unopened } from "./unopened.ts";

const HISTORY_FORMAT = 1;
const MOST_NAMED = 3;
export const LARGEST_HISTORY = 20 * 1024 * 1024;
const HISTORY_TOO_LARGE: Refusal = refuse("It is over 20 MB, which is too large for a save or a history.");

/** All of a history but the games that can be opened. */
export interface Belongings {
  /** The player whose history it is. */
  readonly name?: string | undefined;
  readonly records?: readonly HistoryRecord[];
  readonly unopened?: readonly Unopened[];
}

/** What one file holds. */
export interface Contents extends Belongings {
  readonly games: Match[];
  /** A sentence or two for each game that could not be opened. */
  readonly faults: string[];
}

/**
 * The file for a history and its saves. Every first try stays one in it, though only one at a seed counts: whoever
 * reads the file settles that in the same way.
 */
export function exportHistory(
  history: History,
  saves: readonly ({ match: Match } | Unopened)[],
  name: string | undefined,
): { text: string; games: number } {
  const opened = saves.filter((save) => "match" in save);
  const games = settle(opened, name).map(({ copies, marks }) => withMarks(copies[0].match, marks));
  const waiting = saves.filter((save) => "save" in save);
  const unopened = [...new Map(waiting.map((one) => [contentOf(one.save, name), one])).values()];
  const records = distinctRecords(history.store.records.read());
  return { text: writeHistory(games, { name, records, unopened }), games: games.length + unopened.length };
}

/** One save or record to a line, first tries first. The name goes on each game that has none yet. */
export function writeHistory(
  games: readonly Match[],
  { name, records = [], unopened = [] }: Belongings = {},
): string {
  const saves = [...games.map(toSave), ...unopened.map(({ save }) => save)]
    .map((save) => ({ ...save, player: save.player ?? name }))
    .sort(
      (a, b) => Number(!b.practice) - Number(!a.practice) || (a.savedAt ?? "").localeCompare(b.savedAt ?? ""),
    );
  const list = (items: readonly object[]): string =>
    `[${items.map((item) => `\n${JSON.stringify(item)}`)}\n]`;
  const named = name === undefined ? "" : ` "name": ${JSON.stringify(name)},`;
  return `{"history": ${HISTORY_FORMAT},${named} "games": ${list(saves)}, "records": ${list(records)}}\n`;
}

/** Opens a save or a whole history. A refusal says what is wrong with "it". */
export function readGames(bytes: Uint8Array, catalog: Catalog): Contents | Refusal {
  if (bytes.length > LARGEST_HISTORY) return HISTORY_TOO_LARGE;
  const text = decode(bytes);
  if (!/"history"\s*:/.test(text)) {
    const match = readSave(bytes, catalog);
    if (!isRefusal(match)) return { games: [match], faults: [] };
    const unopened = asUnopened(match, () => JSON.parse(text));
    return unopened ? { games: [], faults: [], unopened: [unopened] } : match;
  }
  let data: { history?: unknown; games?: unknown; name?: unknown; records?: unknown };
  try {
    data = JSON.parse(text) as typeof data;
  } catch {
    return refuse("It is a history that is cut short or damaged.");
  }
  if (typeof data.history === "number" && data.history > HISTORY_FORMAT)
    return refuse("It is a history from a newer version. Update Hindsight to open it.");
  if (data.history !== HISTORY_FORMAT || !Array.isArray(data.games))
    return refuse("It is not a Hindsight save or history.");
  const fault = encodingFault(bytes);
  if (fault) return fault;
  const listed: unknown[] = Array.isArray(data.records) ? data.records : [];
  const records = listed.filter(isRecord);
  // Version 1.1 wrote no records, and the player's name only on each game.
  const [only, ...more] = new Set(data.games.map((save) => Object(save).player));
  const given: unknown = data.name ?? (data.records === undefined && more.length === 0 ? only : undefined);
  const name = (typeof given === "string" && given.trim().slice(0, LONGEST_PLAYER_NAME)) || undefined;
  const unopened: Unopened[] = [];
  const contents: Contents = { games: [], faults: [], records, name, unopened };
  if (records.length < listed.length)
    contents.faults.push(
      `${count(listed.length - records.length, "damaged record is", "damaged records are")} skipped.`,
    );
  for (const [index, save] of data.games.entries()) {
    const match = fromSave(save, catalog);
    const waiting = isRefusal(match) && asUnopened(match, () => save);
    if (waiting) unopened.push(waiting);
    else if (isRefusal(match)) contents.faults.push(`Game ${index + 1} is skipped. ${match.refusal}`);
    else contents.games.push(match);
  }
  return contents;
}

/** The first few sentences, and one that counts the rest. */
export function atMostAFew(sentences: readonly string[], tellRest: (more: number) => string): string[] {
  const more = sentences.length - MOST_NAMED;
  return [...sentences.slice(0, MOST_NAMED), ...(more > 0 ? [tellRest(more)] : [])];
}

export function tellFaults(faults: readonly string[]): string[] {
  return atMostAFew(faults, (more) => `${more} more could not be opened.`);
}
