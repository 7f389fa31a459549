import type { VNode } from "preact";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { editionsOf, GAMES } from "../../games/index.ts";

/** The built-in sets, with those of each game together. */
export const BY_GAME: readonly Edition[] = GAMES.flatMap(({ game }) => editionsOf(game));

/** For a `select`. Each value is an index in `BY_GAME`. */
export function EditionOptions(): VNode {
  return (
    <>
      {BY_GAME.map((edition, index) => (
        <option key={index} value={index}>
          {editionTitle(edition)}
        </option>
      ))}
    </>
  );
}
