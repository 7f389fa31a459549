import { decode, parseJson } from "../../engine/encoding.ts";
import { fromSave, readSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { writeSave } from "../../engine/save.ts";
import { count, quoted } from "../../engine/wording.ts";
import { CATALOG } from "../../games/catalog.ts";
import { HISTORY_FORMAT } from "./export.ts";
import { continues, entryAt, firstFree, keyOf } from "./history.ts";
import { write } from "./shelf.ts";

const LARGEST_FILE = 20 * 1024 * 1024;
const MOST_FAULTS_NAMED = 3;

function readHistory(text: string): (Match | Refusal)[] | Refusal {
  let data: { history?: unknown; games?: unknown };
  try {
    data = parseJson(text) as typeof data;
  } catch {
    return refuse("It is a history that is cut short or damaged.");
  }
  if (typeof data.history === "number" && data.history > HISTORY_FORMAT) {
    return refuse("It is a history from a newer version. Update Hindsight to open it.");
  }
  if (data.history !== HISTORY_FORMAT || !Array.isArray(data.games)) {
    return refuse("It is not a Hindsight save or history.");
  }
  return data.games.map((save) => fromSave(save, CATALOG));
}

async function gamesIn(file: File): Promise<(Match | Refusal)[] | Refusal> {
  if (file.size > LARGEST_FILE)
    return refuse("It is over 20 MB, which is too large for a save or a history.");
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return refuse("The browser could not read it.");
  const bytes = new Uint8Array(buffer);
  const text = decode(bytes);
  if (/"history"\s*:/.test(text)) return readHistory(text);
  const match = readSave(bytes, CATALOG);
  return isRefusal(match) ? match : [match];
}

/** Adds a game without losing a move of any other. False when the history already has all of it. */
function adopt(match: Match): boolean {
  const free = firstFree(match);
  for (let attempt = 1; attempt < free; attempt++) {
    const entry = entryAt(keyOf(match, attempt));
    if (!entry || isRefusal(entry)) continue;
    const { marks } = entry.match;
    const bothFirstTries = !marks.practice && !match.marks.practice;
    if (continues(entry.match, match) && (bothFirstTries || marks.savedAt === match.marks.savedAt))
      return false;
    if (continues(match, entry.match) && bothFirstTries) {
      // It was played on elsewhere.
      match.marks.assisted ||= marks.assisted;
      match.marks.daily ??= marks.daily;
      write(entry.key, writeSave(match));
      return true;
    }
  }
  if (free > 1) match.marks.practice = true;
  write(keyOf(match, free), writeSave(match));
  return true;
}

/** Imports a save or a whole history, and says what came of it. */
export async function importFile(file: File): Promise<{ text: string; failed: boolean }> {
  const name = quoted(file.name);
  const games = await gamesIn(file);
  if (isRefusal(games)) return { text: `Cannot open ${name}. ${games.refusal}`, failed: true };
  const faults: string[] = [];
  let added = 0;
  for (const [index, game] of games.entries()) {
    if (isRefusal(game)) faults.push(`Game ${index + 1} is skipped. ${game.refusal}`);
    else if (adopt(game)) added++;
  }
  const known = games.length - added - faults.length;
  const unnamed = faults.length - MOST_FAULTS_NAMED;
  const sentences = [
    `${name}: ${count(added, "game")} imported${known > 0 ? `, ${known} already here` : ""}.`,
    ...faults.slice(0, MOST_FAULTS_NAMED),
    ...(unnamed > 0 ? [`${unnamed} more could not be opened.`] : []),
  ];
  return { text: sentences.join(" "), failed: faults.length > 0 };
}
