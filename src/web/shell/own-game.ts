// A site that `hindsight web FILE` made has one more game, in a script beside the app's own. No save or link has
// any say in what is loaded.
import type { Edition } from "../../engine/edition.ts";
import { GAME_FILES } from "../../games/catalog.ts";

const SCRIPT = "./own-game.js";

async function load(): Promise<Edition> {
  const [{ game, gameFile }, { editionOf }, { Model }] = await Promise.all([
    import(/* @vite-ignore */ new URL(SCRIPT, import.meta.url).href),
    import("../../games/one-file/edition.ts"),
    import("../../games/one-file/model.ts"),
  ]);
  return editionOf(new Model(game), gameFile);
}

/** Adds the site's game to the catalog, of the page or of the coach's thread. */
export async function addOwnGame(): Promise<Edition> {
  GAME_FILES[0] ??= await load();
  return GAME_FILES[0];
}
