import type { Conversation } from "./conversation.ts";
import { DEFAULT_RULES, type Edition } from "./edition.ts";
import type { RuleFields } from "./fields.ts";
import type { Port } from "./port.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import type { Session } from "./session.ts";
import { lookUp } from "./typed-input.ts";
import type { Manual } from "./voice.ts";

/** A game's built-in sets of rules: all of it that the browser's first load needs, besides its screen. */
export interface Presets {
  /** In every version that was released, so that old saves still replay. One is named "standard". */
  readonly editions: readonly Edition[];
  /** The one whose challenge the home page and the menu offer. */
  readonly featured: Edition;
  /** Where a puzzle comes from when the player names no game. */
  readonly puzzles?: readonly Edition[];
}

/** A game, as the list in src/games/index.ts has it. What it leaves out has a default in plain.ts. */
export interface GameDescriptor {
  readonly presets: Presets;
  /** What a rules file may change. Without it, the game takes no such file. */
  readonly ruleFields?: RuleFields;
  manual?(edition: Edition): Manual;
  conversation?(session: Session, port: Port, manual: Manual): Conversation;
}

/** The newest version of each preset, under which new games are played. */
export function newestOf(editions: readonly Edition[]): Edition[] {
  return editions.filter(
    ({ game, rules, rulesVersion }) =>
      !editions.some(
        (other) => other.game === game && other.rules === rules && other.rulesVersion > rulesVersion,
      ),
  );
}

/** Finds the newest version of a preset by names as people type them. */
export function findPreset(
  presets: readonly Edition[],
  game: string,
  rules: string = DEFAULT_RULES,
): Edition | Refusal {
  const newest = newestOf(presets);
  const games = newest
    .filter((edition) => edition.rules === DEFAULT_RULES)
    .map(({ game, title }) => ({ name: game, title }));
  const named = lookUp(game, games, "a game");
  if (isRefusal(named)) return named;
  const choices = newest
    .filter((edition) => edition.game === named.name)
    .map((edition) => ({ name: edition.rules, edition }));
  const chosen = lookUp(rules, choices, `a set of rules for ${named.title}`);
  return isRefusal(chosen) ? chosen : chosen.edition;
}
