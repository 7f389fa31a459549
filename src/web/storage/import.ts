import { isRefusal } from "../../engine/refusal.ts";
import { count, quoted } from "../../engine/wording.ts";
import { LARGEST_HISTORY, readGames, tellArrivals, tellFaults } from "../../history/history-file.ts";
import { importGames, importRecords } from "../../history/merge.ts";
import { bytesOf } from "../parts/file-input.tsx";
import { HISTORY } from "./history.ts";
import { isUnsaved, whyUnsaved } from "./local-storage.ts";

export interface Report {
  readonly text: string;
  readonly failed: boolean;
}

/** Imports a save or a whole history, and says what came of it. */
export async function importFile(file: File): Promise<Report> {
  const name = quoted(file.name);
  const bytes = await bytesOf(file, LARGEST_HISTORY);
  const contents = isRefusal(bytes) ? bytes : readGames(bytes, HISTORY.catalog);
  if (isRefusal(contents)) return { text: `Cannot open ${name}. ${contents.refusal}`, failed: true };
  const notes = importRecords(HISTORY, contents);
  const arrivals = [...importGames(HISTORY, contents)];
  const stored = arrivals.filter(({ key }) => !isUnsaved(key));
  const faults = tellFaults(contents.faults);
  const unsaved = arrivals.length - stored.length;
  if (unsaved > 0) {
    faults.unshift(
      `${whyUnsaved()}, so ${count(unsaved, "game was", "games were")} not stored, and will be gone when this tab is closed or reloaded. Keep the file.`,
    );
  }
  return {
    text: [`${name}: ${tellArrivals(stored)}`, ...notes, ...faults].join(" "),
    failed: faults.length > 0,
  };
}
