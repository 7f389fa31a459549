// The first load cannot afford the list of games, which brings every manual and the reader of rules files. It
// takes from each listed game's folder its rules and its cover, and fetches a screen when that is wanted.

import { type FunctionComponent, h, type VNode } from "preact";
import type { Presets } from "../../engine/descriptor.ts";
import type { Edition } from "../../engine/edition.ts";
import type { Screen } from "../parts/screen.ts";
import { useLater } from "./later.ts";

/** The names in the list of games, which vite.config.ts writes in. */
declare const GAME_NAMES: readonly string[];

const presets = import.meta.glob<Presets>("../../games/*/editions.ts", { eager: true, import: "PRESETS" });
const covers = import.meta.glob<() => VNode>("../../games/*/screen/cover.ts", {
  eager: true,
  import: "Cover",
});
const screens = import.meta.glob<{ SCREEN: Screen }>([
  "../../games/*/screen/screen.tsx",
  "../plain-screen/screen.tsx",
]);
const fetching = new Map<string, Promise<unknown>>();
const fetched = new Map<string, Screen>();

/** A site's own game is put first, before any page is drawn. */
export const GAME_PRESETS: Presets[] = GAME_NAMES.flatMap(
  (name) => presets[`../../games/${name}/editions.ts`] ?? [],
);

function PlainCover(): VNode | null {
  const parts = useLater();
  return parts && h(parts.PlainCover, null);
}

/** A picture that stands for a game. */
export function coverOf({ game, gameFile }: Edition): FunctionComponent {
  return (!gameFile && covers[`../../games/${game}/screen/cover.ts`]) || PlainCover;
}

function pathOf({ game, gameFile }: Edition): string {
  const own = `../../games/${game}/screen/screen.tsx`;
  return !gameFile && own in screens ? own : "../plain-screen/screen.tsx";
}

/** Fetches one game's screen, or all of them. */
export function fetchScreens(edition?: Edition): Promise<unknown> {
  const wanted = Object.entries(screens).filter(([path]) => !edition || path === pathOf(edition));
  for (const [path, load] of wanted)
    if (!fetching.has(path))
      fetching.set(
        path,
        load().then(({ SCREEN }) => fetched.set(path, SCREEN)),
      );
  return Promise.all(wanted.map(([path]) => fetching.get(path)));
}

export const hasScreen = (edition: Edition): boolean => fetched.has(pathOf(edition));

export function screenOf(edition: Edition): Screen {
  const screen = fetched.get(pathOf(edition));
  if (!screen) throw new Error(`The screen of ${edition.title} has not been fetched.`);
  return screen;
}
