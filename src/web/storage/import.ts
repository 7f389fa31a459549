import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { count, quoted } from "../../engine/wording.ts";
import {
  HISTORY_TOO_LARGE,
  LARGEST_HISTORY,
  readGames,
  tellArrivals,
  tellFaults,
} from "../../history/history-file.ts";
import { type Contents, importGames } from "../../history/merge.ts";
import { HISTORY } from "./history.ts";
import { isUnsaved, whyUnsaved } from "./local-storage.ts";

export interface Report {
  readonly text: string;
  readonly failed: boolean;
}

async function contentsOf(file: File): Promise<Contents | Refusal> {
  if (file.size > LARGEST_HISTORY) return HISTORY_TOO_LARGE;
  const buffer = await file.arrayBuffer().catch(() => null);
  return buffer
    ? readGames(new Uint8Array(buffer), HISTORY.catalog)
    : refuse("The browser could not read it.");
}

/** Imports a save or a whole history, and says what came of it. */
export async function importFile(file: File): Promise<Report> {
  const name = quoted(file.name);
  const contents = await contentsOf(file);
  if (isRefusal(contents)) return { text: `Cannot open ${name}. ${contents.refusal}`, failed: true };
  const arrivals = [...importGames(HISTORY, contents)];
  const stored = arrivals.filter(({ key }) => !isUnsaved(key));
  const faults = tellFaults(contents.faults);
  const unsaved = arrivals.length - stored.length;
  if (unsaved > 0) {
    faults.unshift(
      `${whyUnsaved()}, so ${count(unsaved, "game was", "games were")} not stored, and will be gone when this tab is closed or reloaded. Keep the file.`,
    );
  }
  return { text: [`${name}: ${tellArrivals(stored)}`, ...faults].join(" "), failed: faults.length > 0 };
}
