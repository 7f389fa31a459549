import { DEFAULT_RULES, type Edition } from "../engine/edition.ts";
import type { RuleFields, TextField } from "../engine/fields.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { lookUp, nameKey } from "../engine/typed-input.ts";
import { listed } from "../engine/wording.ts";
import {
  asFields,
  isObject,
  RulesError,
  readText,
  underKnownNames,
  type Values,
  withChanges,
} from "./values.ts";

/** A game that a rules file can name. */
export interface ChangeableGame {
  readonly name: string;
  /** In every version that was released, the newest first. */
  readonly presets: readonly Edition[];
  readonly rules: RuleFields;
}

export const NAME: TextField = {
  type: "text",
  name: "name",
  longest: 60,
  summary: "What these rules are called.",
};
const NAMES = [{ name: "game" }, NAME, { name: "base" }];
const UNNAMED = "custom";

function choose<Choice extends { name: string }>(
  data: Values,
  field: string,
  choices: readonly Choice[],
  fallback?: string,
): Choice {
  const value = Object.entries(data).find(([name]) => nameKey(name) === field)?.[1] ?? fallback;
  const options = listed(
    choices.map(({ name }) => name),
    "or",
  );
  if (typeof value !== "string" && typeof value !== "number")
    throw new RulesError(`"${field}" must be given, as ${options}.`);
  const chosen = lookUp(String(value).slice(0, 100), choices, `one that "${field}" takes`);
  if (isRefusal(chosen)) throw new RulesError(chosen.refusal);
  return chosen;
}

function editionIn(data: unknown, games: readonly ChangeableGame[], version?: number): Edition {
  if (!isObject(data))
    throw new RulesError('It must be one object, such as { "game": "hurkle", "guesses": 4 }.');
  if ("moves" in data || "history" in data) throw new RulesError("It holds saved games, not rules.");
  const { presets, rules } = choose(data, "game", games);
  const names = [...new Set(presets.map((preset) => preset.rules))].map((name) => ({ name }));
  const baseName = choose(data, "base", names, DEFAULT_RULES).name;
  const base = presets.find(
    (preset) => preset.rules === baseName && preset.rulesVersion === (version ?? preset.rulesVersion),
  );
  if (!base)
    throw new RulesError(
      `They build on rules version ${version}, which this version lacks. Update Hindsight.`,
    );

  const fields = rules.fields(base.parameters);
  const given = underKnownNames(data, [...NAMES, ...fields], "");
  const typedName = "name" in given ? readText("name", NAME, given.name) : null;
  const parameters = withChanges(fields, given, base.parameters as Values);
  const contradiction = rules.contradiction(parameters);
  if (contradiction !== null) throw new RulesError(contradiction);

  const changes = asFields(fields, parameters, base.parameters as Values);
  const changed = Object.keys(changes);
  if (changed.length === 0 && nameKey(typedName ?? baseName) === baseName) return base;
  // Under a preset's name, these games would pass for the preset's.
  const taken = names.some(({ name }) => name === nameKey(typedName ?? ""));
  const name = taken ? `${typedName}, changed` : (typedName ?? UNNAMED);
  return rules.edition({
    rules: name,
    rulesTagline: `Your own rules, built on ${baseName}.`,
    rulesVersion: base.rulesVersion,
    rulesFile: { game: base.game, name, base: baseName, ...changes },
    parameters,
  });
}

/** Makes an edition of a rules file's object. It builds on the newest version of its base, unless told another. */
export function readRules(
  data: unknown,
  games: readonly ChangeableGame[],
  version?: number,
): Edition | Refusal {
  try {
    return editionIn(data, games, version);
  } catch (error) {
    if (error instanceof RulesError) return refuse(error.message);
    throw error;
  }
}
