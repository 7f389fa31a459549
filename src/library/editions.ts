import type { Edition } from "../engine/edition.ts";
import { isGameFile } from "../engine/game-files.ts";
import { orThrow } from "../engine/refusal.ts";
import { findRules } from "../games/catalog.ts";
import type { GameDefinition } from "../games/one-file/definition.ts";
import { openGameFile, openGameObject } from "../node/game-file/open.ts";

/** A game of one's own: the object that its file exports, or that file's path. */
export type OwnGame<State extends object = object> =
  GameDefinition<State> | `${string}.${"js" | "mjs" | "ts"}`;

/**
 * The edition that a call's `game` and `rules` name.
 * @internal
 */
export function editionFor(game: unknown, rules?: unknown): Edition {
  const isObject = typeof game === "object" && game !== null;
  if (!isObject && !isGameFile(String(game))) return orThrow(findRules(String(game), rules));
  if (rules !== undefined) throw new TypeError("A game of your own takes no rules: change the game itself.");
  return isObject ? openGameObject(game) : openGameFile(String(game)).edition;
}
