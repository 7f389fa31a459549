import { DEFAULT_RULES } from "../../engine/edition.ts";
import { playLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { typedSeed } from "../../engine/seeds.ts";
import { printable } from "../../engine/wording.ts";
import { gameOperand } from "../arguments/game-file.ts";
import { asFlag } from "../io/shell-words.ts";

/**
 * The command that plays a game's seed under its rules, or null for a seed that cannot be typed.
 * `rulesPath` is a file that holds the game's own rules, if it has any. Without one, a link carries them.
 */
export function playCommand(match: Match, rulesPath: string | undefined): string | null {
  const { edition, seed } = match;
  if (printable(typedSeed(seed)) !== seed) return null;
  const rules = edition.rulesFile ? (rulesPath ?? playLink(match)) : edition.rules;
  const flags = [...(rules === DEFAULT_RULES ? [] : [asFlag("rules", rules)]), asFlag("seed", seed)];
  return `play ${gameOperand(edition)} ${flags.join(" ")}`;
}
