// The first load cannot afford the list of games, which brings every manual and the reader of rules files. It
// takes from each listed game's folder just what play needs.

import type { Presets } from "../../engine/descriptor.ts";
import type { Edition } from "../../engine/edition.ts";
import type { Screen } from "../parts/screen.ts";
import { PLAIN_WHEN_FETCHED } from "../plain-screen/when-fetched.tsx";

/** The names in the list of games, which vite.config.ts writes in. */
declare const GAME_NAMES: readonly string[];

const presets = import.meta.glob<Presets>("../../games/*/editions.ts", { eager: true, import: "PRESETS" });
const screens = import.meta.glob<Screen>("../../games/*/screen/screen.tsx", {
  eager: true,
  import: "SCREEN",
});

/** A site's own game is put first, before any page is drawn. */
export const GAME_PRESETS: Presets[] = GAME_NAMES.flatMap(
  (name) => presets[`../../games/${name}/editions.ts`] ?? [],
);

export function screenOf({ game, gameFile }: Edition): Screen {
  return (!gameFile && screens[`../../games/${game}/screen/screen.tsx`]) || PLAIN_WHEN_FETCHED;
}
