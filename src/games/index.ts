import { findPreset, type GameDescriptor, newestOf } from "../engine/descriptor.ts";
import { type Catalog, DEFAULT_RULES, type Edition } from "../engine/edition.ts";
import type { Refusal } from "../engine/refusal.ts";
import { hammurabi } from "./hammurabi/index.ts";
import { hurkle } from "./hurkle/index.ts";
import { scrap } from "./scrap/index.ts";

/** The one list of games, in the order in which players meet them. A game's folder has its name. */
export const DESCRIPTORS: readonly GameDescriptor[] = [hammurabi, scrap, hurkle];

/** Every preset in every version. `CATALOG` adds the reader of rules files. */
export const PRESETS: Catalog = { editions: DESCRIPTORS.flatMap(({ presets }) => presets.editions) };

/** The newest version of each preset, under which new games are played. */
export const EDITIONS: readonly Edition[] = newestOf(PRESETS.editions);

/** Each game once, under its default rules. */
export const GAMES: readonly Edition[] = EDITIONS.filter(({ rules }) => rules === DEFAULT_RULES);

/** The one challenge that the menu offers for each game. */
export const LEADING: readonly Edition[] = DESCRIPTORS.map(({ presets }) => presets.featured);

/** Where a puzzle comes from when the player names no game: the games take turns. */
export const PUZZLE_EDITIONS: readonly Edition[] = EDITIONS.flatMap((_, round) =>
  DESCRIPTORS.flatMap(({ presets }) => presets.puzzles?.[round] ?? []),
);

/** The games come first, so that their places never change, and then their other rules. */
export const MENU_ORDER: readonly Edition[] = [...new Set([...GAMES, ...EDITIONS])];

export function descriptorOf({ game, gameFile }: Edition): GameDescriptor | undefined {
  return gameFile ? undefined : DESCRIPTORS.find(({ presets }) => presets.featured.game === game);
}

export function editionsOf(game: string): Edition[] {
  return EDITIONS.filter((edition) => edition.game === game);
}

/** Finds an edition by names as people type them. */
export function findEdition(game: string, rules?: string): Edition | Refusal {
  return findPreset(PRESETS.editions, game, rules);
}
