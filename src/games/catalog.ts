// The games with their rules files. Apart from the list of games, so that only those who need the reader load it.
import type { Catalog, Edition, RulesFile } from "../engine/edition.ts";
import type { Field, RuleFields } from "../engine/fields.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { type ChangeableGame, readRules } from "../rules/read.ts";
import { HAMMURABI_FIELDS } from "./hammurabi/rule-fields.ts";
import { HURKLE_FIELDS } from "./hurkle/rule-fields.ts";
import { findEdition, PRESETS } from "./index.ts";
import { SCRAP_FIELDS } from "./scrap/rule-fields.ts";

const FIELDS: Readonly<Record<string, RuleFields>> = {
  hammurabi: HAMMURABI_FIELDS,
  scrap: SCRAP_FIELDS,
  hurkle: HURKLE_FIELDS,
};

const CHANGEABLE: readonly ChangeableGame[] = Object.entries(FIELDS).map(([name, rules]) => ({
  name,
  rules,
  presets: PRESETS.editions
    .filter(({ game }) => game === name)
    .sort((a, b) => b.rulesVersion - a.rulesVersion),
}));

/** The presets, and the reader of rules files. */
export const CATALOG: Required<Catalog> = {
  editions: PRESETS.editions,
  readRules: (data, version) => readRules(data, CHANGEABLE, version),
};

/** What a rules file that builds on this edition may say. */
export function fieldsOf({ game, parameters }: Edition): readonly Field[] {
  return FIELDS[game]?.fields(parameters) ?? [];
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
