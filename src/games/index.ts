import { type Catalog, DEFAULT_RULES, type Edition } from "../engine/edition.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { lookUp } from "../engine/typed-input.ts";
import { HAMMURABI, HAMMURABI_1978, MERCHANT } from "./hammurabi/editions.ts";
import { HURKLE, HURKLE_GRID } from "./hurkle/editions.ts";
import { SCRAP, SPRINT } from "./scrap/editions.ts";

/**
 * Every game under every preset, in every version that was released, so that old saves still replay. A new one is
 * added here. `CATALOG` adds the reader of rules files.
 */
export const PRESETS: Catalog = {
  editions: [HAMMURABI, HAMMURABI_1978, SCRAP, HURKLE, HURKLE_GRID, MERCHANT, SPRINT],
};

/** The newest version of each preset, under which new games are played. */
export const EDITIONS: readonly Edition[] = PRESETS.editions.filter(
  ({ game, rules, rulesVersion }, _, all) =>
    !all.some((other) => other.game === game && other.rules === rules && other.rulesVersion > rulesVersion),
);

/** Each game once, under its default rules. */
export const GAMES: readonly Edition[] = EDITIONS.filter(({ rules }) => rules === DEFAULT_RULES);

/** The one challenge that the home page and the menu offer for each game. */
export const LEADING: readonly Edition[] = [HAMMURABI, SPRINT, HURKLE];

/** Where a puzzle comes from when the player names no game. Hurkle's are too alike for a daily habit. */
export const PUZZLE_EDITIONS: readonly Edition[] = [HAMMURABI, SPRINT, MERCHANT, SCRAP];

/** The games come first, so that their places never change, and then their other rules. */
export const MENU_ORDER: readonly Edition[] = [...new Set([...GAMES, ...EDITIONS])];

export function editionsOf(game: string): Edition[] {
  return EDITIONS.filter((edition) => edition.game === game);
}

/** Finds an edition by names as people type them. */
export function findEdition(game: string, rules: string = DEFAULT_RULES): Edition | Refusal {
  const named = lookUp(
    game,
    GAMES.map((edition) => ({ name: edition.game, edition })),
    "a game",
  );
  if (isRefusal(named)) return named;
  // Scripts may rely on "s" for the default, from before another set began with that letter.
  const choices = editionsOf(named.name).map((edition) => ({
    name: edition.rules,
    aliases: edition === named.edition ? ["s"] : [],
    edition,
  }));
  const chosen = lookUp(rules, choices, `a set of rules for ${named.edition.title}`);
  return isRefusal(chosen) ? chosen : chosen.edition;
}
