import { type Catalog, DEFAULT_RULES, type Edition } from "../engine/edition.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { lookUp } from "../engine/words.ts";
import { HAMMURABI, HAMMURABI_1978 } from "./hammurabi/editions.ts";
import { HURKLE, HURKLE_GRID } from "./hurkle/editions.ts";
import { SCRAP } from "./scrap/editions.ts";

/** Every game under every set of rules. A new one is added here. */
export const EDITIONS: readonly Edition[] = [HAMMURABI, HAMMURABI_1978, SCRAP, HURKLE, HURKLE_GRID];

/** For the browser's first load. `CATALOG` reads rules files too. */
export const PRESETS: Catalog = { editions: EDITIONS };

/** Each game once, under its default rules. */
export const GAMES: readonly Edition[] = EDITIONS.filter(({ rules }) => rules === DEFAULT_RULES);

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
  const choices = editionsOf(named.name).map((edition) => ({ name: edition.rules, edition }));
  const chosen = lookUp(rules, choices, `a set of rules for ${named.edition.title}`);
  return isRefusal(chosen) ? chosen : chosen.edition;
}
