// What is said when the player leaves a game. It is apart from `closing.ts`, which needs the coach and the history.
import type { Edition } from "../../engine/edition.ts";
import { drawing, line, type Passage } from "../../engine/passage.ts";
import { gameFlag } from "../arguments/game-file.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { asPath } from "../io/shell-words.ts";

export const NOT_SAVED = "Your latest moves are not saved.";

/** A command to paste, on a save if that is a file. It is never wrapped, since half of one cannot be pasted. */
export function advice(words: string, command: string, savedAs = ""): Passage {
  return [drawing([`${words}: ${HINDSIGHT} ${command}${savedAs && ` ${asPath(savedAs)}`}`])];
}

/** `savedAs` is a file, "" for the history, or null when the game is not saved. */
export function leaving(edition: Edition, savedAs: string | null, failed: boolean): Passage {
  if (savedAs !== null) return advice("The game is saved. To go on", `resume${gameFlag(edition)}`, savedAs);
  return [line(`You leave the game.${failed ? ` ${NOT_SAVED}` : ""}`, "quiet")];
}
