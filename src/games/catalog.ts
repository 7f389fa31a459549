// The games with their rules files.
import type { Catalog, Edition, RulesFile } from "../engine/edition.ts";
import type { Field } from "../engine/fields.ts";
import { findGameFile } from "../engine/game-files.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { type ChangeableGame, readRules } from "../rules/read.ts";
import { DESCRIPTORS, descriptorOf, findEdition, PRESETS } from "./index.ts";

const CHANGEABLE: readonly ChangeableGame[] = DESCRIPTORS.flatMap(({ presets, ruleFields }) => {
  const newestFirst = presets.editions.toSorted((a, b) => b.rulesVersion - a.rulesVersion);
  return ruleFields ? [{ name: presets.featured.game, rules: ruleFields, presets: newestFirst }] : [];
});

/** The games of their own that the user has named to this command, or put in this site. */
export const GAME_FILES: Edition[] = [];

/** The presets, and the reader of rules files. */
export const CATALOG: Required<Catalog> = {
  editions: PRESETS.editions,
  findGameFile: (game, file) =>
    findGameFile(
      GAME_FILES,
      'Name that file with --game FILE, or open its site from "hindsight web FILE".',
      game,
      file,
    ),
  readRules: (data, version) => readRules(data, CHANGEABLE, version),
};

/** What a rules file that builds on this edition may say. */
export function fieldsOf(edition: Edition): readonly Field[] {
  return descriptorOf(edition)?.ruleFields?.fields(edition.parameters) ?? [];
}

/** An edition's rules in a form that can be sent to a worker, where `findRules` makes the edition again. */
export function rulesOf({ rules, rulesFile }: Edition): string | RulesFile {
  return rulesFile ?? rules;
}

/** A game under a preset's name or a rules file's object. */
export function findRules(game: string, rules: unknown): Edition | Refusal {
  if (typeof rules !== "object" || rules === null) return findEdition(game, rules?.toString());
  const wanted = findEdition(game);
  if (isRefusal(wanted)) return wanted;
  const edition = CATALOG.readRules(rules);
  if (isRefusal(edition) || edition.game === wanted.game) return edition;
  return refuse(`These rules are for ${edition.title}, not for ${wanted.title}.`);
}
