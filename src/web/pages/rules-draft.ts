// What the form of rules holds while it is being filled in.
import type { Edition } from "../../engine/edition.ts";
import type { NumberField } from "../../engine/fields.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { CATALOG, fieldsOf } from "../../games/catalog.ts";
import type { Values } from "../../rules/values.ts";

export interface Draft {
  /** The preset or the file that the form began with. Whatever the form does not show stays as it is there. */
  readonly start: Edition;
  /** What the player has typed, by the names of the fields, and "name". It outlasts a change of `start`. */
  readonly typed: Readonly<Record<string, string>>;
}

/** Why a draft makes no rules, in the form's own words. `field` is the first of the form that it names. */
export interface FieldRefusal extends Refusal {
  readonly field: string;
}

export function mainFields(edition: Edition): NumberField[] {
  return fieldsOf(edition).filter((field): field is NumberField => field.type === "number" && !!field.label);
}

/** The names of the fields that a file has changed and that the form does not show. */
export function otherChanges(edition: Edition): string[] {
  const shown = ["game", "name", "base", ...mainFields(edition).map(({ name }) => name)];
  return Object.keys(edition.rulesFile ?? {}).filter((name) => !shown.includes(name));
}

/** What each field holds. */
export function shownIn({ start, typed }: Draft): Draft["typed"] {
  const figures = mainFields(start).map(({ name }) => [
    name,
    String((start.parameters as Values)[name] ?? ""),
  ]);
  return { name: start.rulesFile?.name ?? "", ...Object.fromEntries(figures), ...typed };
}

export function readDraft(draft: Draft): Edition | FieldRefusal {
  const { start } = draft;
  const typed = shownIn(draft);
  const fields = mainFields(start);
  const figures = fields.map(({ name, orNull }) => [
    name,
    orNull && !typed[name]?.trim() ? null : typed[name],
  ]);
  const { name: _, ...file } = start.rulesFile ?? { game: start.game, base: start.rules, name: "" };
  const name = typed.name?.trim() ? { name: typed.name } : {};
  const edition = CATALOG.readRules({ ...file, ...name, ...Object.fromEntries(figures) });
  if (!isRefusal(edition)) return edition;
  const labels = new Map([["name", "Name"], ...fields.map(({ name, label }) => [name, label] as const)]);
  let field: string | undefined;
  const refusal = edition.refusal
    .replace(/(not )?"(\w+)"/g, (quoted, isValue, name: string) => {
      if (isValue || !labels.has(name)) return quoted;
      field ??= name;
      return `"${labels.get(name)}"`;
    })
    .replace("or null for", "or empty for")
    .replace(/, not "\s*"\.$/, ".");
  // One that names none of them stands at the foot of the form.
  return { refusal, field: field ?? "name" };
}
