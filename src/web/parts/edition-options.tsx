import type { VNode } from "preact";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { GAME_FILES } from "../../games/catalog.ts";
import { editionsOf, GAMES } from "../../games/index.ts";

/** The built-in sets, with those of each game together. */
export const BY_GAME: readonly Edition[] = GAMES.flatMap(({ game }) => editionsOf(game));

/** The same, after the game of a site that has its own. */
export const playable = (): readonly Edition[] => [...GAME_FILES, ...BY_GAME];

/** For a `select`. Each value is an index in `editions`. */
export function EditionOptions({ editions = BY_GAME }: { editions?: readonly Edition[] }): VNode {
  return (
    <>
      {editions.map((edition, index) => (
        <option key={index} value={index}>
          {editionTitle(edition)}
        </option>
      ))}
    </>
  );
}
