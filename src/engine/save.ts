import type { Outcome } from "./edition.ts";
import type { Match } from "./match.ts";

/** Games under a preset have format 1. Format 2 adds a rules file, and format 3 names a game's file. */
export const NEWEST_SAVE_FORMAT = 3;
export const LONGEST_PLAYER_NAME = 60;
export const LARGEST_SAVE = 1024 * 1024;

/** The plain figures of a view. A load compares those that were recorded, so views are free to gain more. */
export type State = Record<string, string | number>;

/** A save, as docs/saves.md describes it. */
export interface Save {
  format: number;
  game: string;
  rules: string;
  rulesVersion: number;
  rulesFile?: unknown;
  gameFile?: { name: string | null; digest: string } | undefined;
  seed: string;
  moves: string[];
  state?: State | undefined;
  outcome?: Outcome | null | undefined;
  daily?: string | undefined;
  practice?: boolean | undefined;
  assisted?: boolean | undefined;
  unaided?: boolean | undefined;
  player?: string | undefined;
  savedAt?: string | undefined;
}

export function stateOf(view: object): State {
  return Object.fromEntries(
    Object.entries(view).filter(([, value]) => typeof value === "number" || typeof value === "string"),
  );
}

export function toSave(match: Match): Save {
  const { customised } = match;
  if (customised)
    throw new Error(`A custom world cannot be saved: its seed and moves do not describe it. ${customised}`);
  const { edition, marks } = match;
  const { gameFile } = edition;
  return {
    format: gameFile ? 3 : edition.rulesFile ? 2 : 1,
    game: edition.game,
    rules: edition.rules,
    rulesVersion: edition.rulesVersion,
    rulesFile: edition.rulesFile,
    gameFile: gameFile && { name: gameFile.name, digest: gameFile.digest },
    seed: match.seed,
    daily: marks.daily ?? undefined,
    practice: marks.practice || undefined,
    assisted: marks.assisted || undefined,
    unaided: marks.unaided || undefined,
    player: marks.player,
    savedAt: marks.savedAt ?? undefined,
    state: stateOf(match.view),
    outcome: match.outcome,
    moves: match.moves,
  };
}

/** The text of a save file: JSON with one field a line, which stays short and easy to read. */
export function writeSave(match: Match): string {
  const fields = Object.entries(toSave(match))
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  return `{\n${fields.join(",\n")}\n}\n`;
}
