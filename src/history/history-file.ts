// A whole history as one file, which both front ends write and read.
import type { Catalog } from "../engine/edition.ts";
import { decode, encodingFault } from "../engine/encoding.ts";
import { fromSave, readSave } from "../engine/load.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { LONGEST_PLAYER_NAME, toSave } from "../engine/save.ts";
import { count } from "../engine/wording.ts";
import type { History } from "./history.ts";
import type { Arrival, Contents } from "./merge.ts";
import { distinctRecords, isRecord } from "./records.ts";

const HISTORY_FORMAT = 1;
const MOST_FAULTS_NAMED = 3;
export const LARGEST_HISTORY = 20 * 1024 * 1024;
const HISTORY_TOO_LARGE: Refusal = refuse("It is over 20 MB, which is too large for a save or a history.");

/** All of a history but its saves. */
export type Belongings = Pick<Contents, "name" | "records">;

export function belongingsOf(history: History): Belongings {
  return { name: history.name, records: distinctRecords(history.store.records.read()) };
}

/** One save or record to a line, first tries first. The name goes on each game that has none yet. */
export function writeHistory(games: readonly Match[], { name, records = [] }: Belongings = {}): string {
  const saves = games
    .map((match) => ({ ...toSave(match), player: match.marks.player ?? name }))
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
    return isRefusal(match) ? match : { games: [match], faults: [], wholeHistory: false };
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
  const name = (typeof data.name === "string" && data.name.trim().slice(0, LONGEST_PLAYER_NAME)) || undefined;
  const contents: Contents = { games: [], faults: [], wholeHistory: true, records, name };
  if (records.length < listed.length)
    contents.faults.push(
      `${count(listed.length - records.length, "damaged record is", "damaged records are")} skipped.`,
    );
  for (const [index, save] of data.games.entries()) {
    const match = fromSave(save, catalog);
    if (isRefusal(match)) contents.faults.push(`Game ${index + 1} is skipped. ${match.refusal}`);
    else contents.games.push(match);
  }
  return contents;
}

/** "2 games imported, 1 already here." A stored game that gained moves or marks counts as imported. */
export function tellArrivals(arrivals: readonly Arrival[]): string {
  const known = arrivals.filter(({ change }) => change === "known").length;
  return `${count(arrivals.length - known, "game")} imported${known > 0 ? `, ${known} already here` : ""}.`;
}

export function tellFaults(faults: readonly string[]): string[] {
  const unnamed = faults.length - MOST_FAULTS_NAMED;
  return [
    ...faults.slice(0, MOST_FAULTS_NAMED),
    ...(unnamed > 0 ? [`${unnamed} more could not be opened.`] : []),
  ];
}
