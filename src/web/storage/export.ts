import type { Match } from "../../engine/match.ts";
import { writeSave } from "../../engine/save.ts";
import { read } from "./local-storage.ts";

export const NAME_KEY = "hindsight/name";

/** The name that the player gave on the History page, for what they export. */
export function playerName(): string | undefined {
  return read(NAME_KEY)?.trim() || undefined;
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  // The browser may still be asking where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Spells a game, as a file or a link, with the player's name on it. The game itself stays as it was. */
export function signed(match: Match, spell: (match: Match) => string): string {
  const { marks } = match;
  match.marks = { ...marks, player: marks.player ?? playerName() };
  const text = spell(match);
  match.marks = marks;
  return text;
}

/** The same file that the terminal writes and reads. */
export function exportGame(match: Match): void {
  // A teacher gets thirty files of one seed, which their names should tell apart.
  const parts = [match.game, match.seed, match.marks.player ?? playerName() ?? ""].filter(Boolean);
  const name = parts.map((part) => part.replace(/[^\p{L}\d_-]+/gu, "_").slice(0, 40)).join("-");
  download(`${name}.json`, signed(match, writeSave));
}
