import type { Match } from "../../engine/match.ts";
import { writeSave } from "../../engine/save.ts";
import { printable } from "../../engine/wording.ts";
import { exportHistory } from "../../history/history-file.ts";
import { asUnopened } from "../../history/unopened.ts";
import { today } from "../shell/today.ts";
import { HISTORY, storedSaves } from "./history.ts";
import { UPGRADED } from "./upgrade.ts";

/** The name on a game, unless it is this player's own. */
export function otherPlayer({ marks: { player } }: Match): string | null {
  return player && player.toLowerCase() !== HISTORY.name?.toLowerCase() ? printable(player) : null;
}

export function download(name: string, text: string, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // The browser may still be asking where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Writes a game, as a file or a link, with a name on it if it has none. The game itself stays as it was. */
export function signed(match: Match, write: (match: Match) => string, name = HISTORY.name): string {
  const { marks } = match;
  match.marks = { ...marks, player: marks.player ?? name };
  const text = write(match);
  match.marks = marks;
  return text;
}

/** The same file that the terminal writes and reads. */
export function exportGame(match: Match): void {
  // A teacher gets thirty files of one seed, which their names should tell apart.
  const parts = [match.game, match.seed, match.marks.player ?? HISTORY.name ?? ""].filter(Boolean);
  const name = parts.map((part) => part.replace(/[^\p{L}\d_-]+/gu, "_").slice(0, 40)).join("-");
  download(`${name}.json`, signed(match, writeSave));
}

export async function exportAll(): Promise<void> {
  await UPGRADED;
  const { saves, refused } = storedSaves();
  const unopened = refused.flatMap((save) => asUnopened(save, () => JSON.parse(save.text)) ?? []);
  download(`hindsight-${today()}.json`, exportHistory(HISTORY, [...saves, ...unopened], HISTORY.name).text);
}
