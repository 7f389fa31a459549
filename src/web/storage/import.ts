import { isRefusal } from "../../engine/refusal.ts";
import { count, quoted } from "../../engine/wording.ts";
import { LARGEST_HISTORY, readGames } from "../../history/history-file.ts";
import { importContents } from "../../history/import.ts";
import type { Result } from "../../history/stats.ts";
import { bytesOf } from "../parts/file-input.tsx";
import { HISTORY, storedGames } from "./history.ts";
import { isUnsaved, whyUnsaved } from "./local-storage.ts";
import { resultsOf } from "./progress.ts";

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
  const results = (): Result[] => resultsOf(storedGames().games);
  const { changes, faults, unstored } = importContents(HISTORY, contents, { results, isLost: isUnsaved });
  if (unstored > 0) {
    faults.unshift(
      `${whyUnsaved()}, so ${count(unstored, "game was", "games were")} not stored, and will be gone when this tab is closed or reloaded. Keep the file.`,
    );
  }
  return { text: [`${name}:`, ...changes, ...faults].join(" "), failed: faults.length > 0 };
}
