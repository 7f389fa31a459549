// The contract that a game meets. `Edition` and `Match` name each other, so both are written in match.ts.
import type { Edition } from "./match.ts";
import type { Refusal } from "./refusal.ts";
import { hashSeed } from "./seeds.ts";
import type { GameFile, RuleSet } from "./terms.ts";

export type { Edition, TableSource } from "./match.ts";
export type {
  Bot,
  GameEvent,
  GameFile,
  GameSetup,
  Move,
  Outcome,
  Prompt,
  RuleSet,
  RulesFile,
} from "./terms.ts";

/** All the rules that a save or a link can name. */
export interface Catalog {
  /** The presets, in every version that was released. */
  readonly editions: readonly Edition[];
  /** Looks among the games of their own that the user has opened. A save never opens one by itself. */
  findGameFile?(game: string, file: GameFile): Edition | Refusal;
  /** Reads the object of a rules file. The browser leaves this out until it has a use for it. */
  readRules?(data: unknown, rulesVersion?: number): Edition | Refusal;
}

export const DEFAULT_RULES = "standard";

/** "Hurkle", or "Hurkle (grid)" under other rules than the default. */
export function editionTitle({ title, rules, rulesFile }: Edition): string {
  return rules === DEFAULT_RULES && !rulesFile ? title : `${title} (${rules})`;
}

/**
 * Tells a game's sets of rules apart, and is safe in a file name: a preset's name, or a hash of a game's
 * file or of a rules file's figures. Two files that differ only in name are the same rules.
 */
export function rulesKey({ rules, rulesFile, gameFile }: RuleSet): string {
  if (gameFile) return `file-${gameFile.digest.slice(0, 16)}`;
  if (!rulesFile) return rules;
  const content = JSON.stringify({ ...rulesFile, name: "" });
  return `custom-${[0, 1].map((stream) => hashSeed(content, stream).toString(16).padStart(8, "0")).join("")}`;
}

/** The same for two editions exactly when a seed and moves give the same game in both. */
export function editionKey(edition: Edition): string {
  return `${edition.game}/${rulesKey(edition)}/${edition.rulesVersion}`;
}

/** A table that comes ready-made, within the folder of tables. */
export function tableFile(edition: Edition): string {
  const { game, rulesVersion } = edition;
  return `${game}-${rulesKey(edition)}${rulesVersion > 1 ? `-${rulesVersion}` : ""}.bin`;
}
