import type { Match } from "../../engine/match.ts";
import { toSave, writeSave } from "../../engine/save.ts";
import { today } from "../shell/today.ts";
import type { Entry } from "./history.ts";

export const HISTORY_FORMAT = 1;

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  // The browser may still be asking where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The same file that the terminal writes and reads. */
export function exportGame(match: Match): void {
  download(`${match.game}-${match.seed.replace(/[^\w-]+/g, "_").slice(0, 40)}.json`, writeSave(match));
}

/** One save to a line. Earlier tries come first, so that they are imported as such. */
export function exportHistory(games: readonly Entry[]): void {
  const saves = games
    .toSorted((a, b) => a.attempt - b.attempt)
    .map(({ match }) => JSON.stringify(toSave(match)));
  download(
    `hindsight-${today()}.json`,
    `{"history": ${HISTORY_FORMAT}, "games": [\n${saves.join(",\n")}\n]}\n`,
  );
}
