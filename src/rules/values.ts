// Holds what a rules file says against a game's list of fields.
import type { Field, ListField, NumberField, TextField } from "../engine/fields.ts";
import { readNumber } from "../engine/numbers.ts";
import { didYouMean, nameKey } from "../engine/typed-input.ts";
import { grouped, listed, printable, quoted } from "../engine/wording.ts";

export type Values = Record<string, unknown>;

/** Thrown from any depth of a file, and turned into a refusal at the top. */
export class RulesError extends Error {}

export function isObject(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function shown(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return isObject(value) ? "an object" : typeof value === "function" ? "a function" : String(value);
}

/** What a field takes, in words that can follow "must be". */
export function limitsOf(field: Field): string {
  switch (field.type) {
    case "number":
      return `a whole number from ${grouped(field.min)} to ${grouped(field.max)}${field.orNull ? `, or null for ${field.orNull}` : ""}`;
    case "text":
      return `text of 1 to ${field.longest} characters, with no control characters`;
    case "group":
      return `an object with any of ${namesOf(field.fields)}`;
    case "list":
      return `a list of ${field.fewest} to ${field.most} objects with ${namesOf(field.fields)}`;
  }
}

function namesOf(fields: readonly { name: string }[]): string {
  return listed(
    fields.map(({ name }) => name),
    "and",
  );
}

function wrong(path: string, field: Field, value: unknown): RulesError {
  return new RulesError(`"${path}" must be ${limitsOf(field)}, not ${shown(value)}.`);
}

function readWhole(path: string, field: NumberField, value: unknown): number | null {
  if (field.orNull && (value === null || (typeof value === "string" && /^\s*(null|none)\s*$/i.test(value))))
    return null;
  if (typeof value !== "string" && typeof value !== "number") throw wrong(path, field, value);
  const written = typeof value === "string" ? value.slice(0, 100).replace(/%\s*$/, "") : value;
  const read = readNumber(written);
  if (typeof read !== "number") throw wrong(path, field, value);
  const signed = typeof written === "string" && /^[\s$]*[-+\u2212]/.test(written);
  if (signed && read > 0 && field.signedFrom === undefined)
    throw new RulesError(
      `"${path}" takes the figure itself, not a change such as ${shown(value)}. Give ${limitsOf(field)}.`,
    );
  const number = read + (signed ? (field.signedFrom ?? 0) : 0);
  if (number >= field.min && number <= field.max) return number;
  throw wrong(path, field, value);
}

export function readText(path: string, field: TextField, value: unknown): string {
  if (typeof value !== "string" && typeof value !== "number") throw wrong(path, field, value);
  const text = String(value).normalize("NFC").replace(/\s+/g, " ").trim();
  const plain = printable(text) === text && !/\p{Surrogate}/u.test(text);
  if (text === "" || [...text].length > field.longest || !plain) throw wrong(path, field, value);
  return text;
}

/** The same values under the fields' own spellings: letter case, spaces and underscores make no difference. */
export function underKnownNames(given: Values, known: readonly { name: string }[], within: string): Values {
  const values: Values = {};
  for (const [typed, value] of Object.entries(given)) {
    const field = known.find(({ name }) => nameKey(name) === nameKey(typed));
    if (!field) {
      const advice = `${didYouMean(typed.slice(0, 100), known)} The fields are ${namesOf(known)}.`;
      throw new RulesError(`${quoted(typed)} is not a field${within ? ` of "${within}"` : ""}.${advice}`);
    }
    if (field.name in values) throw new RulesError(`"${field.name}" is given twice. Keep one.`);
    if (value !== undefined) values[field.name] = value;
  }
  return values;
}

function readEntry(path: string, list: ListField, value: unknown, base: readonly Values[]): Values {
  if (!isObject(value)) throw new RulesError(`"${path}" must be an object with ${namesOf(list.fields)}.`);
  const given = underKnownNames(value, list.fields, path);
  const key = typeof given.name === "string" ? nameKey(given.name) : null;
  const namesake = base.find(({ name }) => nameKey(String(name)) === key);
  const entry: Values = { ...namesake };
  for (const field of list.fields) {
    const { name } = field;
    if (name in given) entry[name] = readValue(`${path}.${name}`, field, given[name], undefined);
    else if (!namesake && field.fallback !== undefined) entry[name] = field.fallback;
    else if (!namesake) {
      const names = base.map((other) => ({ name: String(other.name) }));
      const slip = key === null ? "" : didYouMean(key.slice(0, 100), names);
      throw new RulesError(`"${path}" needs "${name}": ${limitsOf(field)}.${slip}`);
    }
  }
  return namesake ? { ...entry, name: namesake.name } : entry;
}

function readList(path: string, field: ListField, value: unknown, base: readonly Values[]): Values[] {
  if (!Array.isArray(value) || value.length < field.fewest || value.length > field.most)
    throw wrong(path, field, value);
  const entries = Array.from(value, (entry, index) => readEntry(`${path}[${index + 1}]`, field, entry, base));
  const keys = entries.map(({ name }) => nameKey(String(name)));
  const twice = entries.find((_, index) => keys.indexOf(keys[index] ?? "") !== index);
  if (twice)
    throw new RulesError(`"${path}" has two called ${shown(twice.name)}. Give each a name of its own.`);
  return entries;
}

function readValue(path: string, field: Field, value: unknown, base: unknown): unknown {
  switch (field.type) {
    case "number":
      return readWhole(path, field, value);
    case "text":
      return readText(path, field, value);
    case "list":
      return readList(path, field, value, base as Values[]);
    case "group":
      if (!isObject(value)) throw wrong(path, field, value);
      return withChanges(
        field.fields,
        underKnownNames(value, field.fields, path),
        base as Values,
        `${path}.`,
      );
  }
}

/** The base's parameters, with those that are given read and put in their place. */
export function withChanges(fields: readonly Field[], given: Values, base: Values, path = ""): Values {
  const changed = fields
    .filter(({ name }) => name in given)
    .map((field) => [field.name, readValue(path + field.name, field, given[field.name], base[field.name])]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** Parameters as a file would give them, in the order of the fields. With a `base`, only where they differ from it. */
export function asFields(fields: readonly Field[], parameters: Values, base?: Values): Values {
  const values = fields.flatMap((field) => {
    const written = (value: unknown, against?: unknown): unknown => {
      if (field.type === "group")
        return asFields(field.fields, value as Values, against as Values | undefined);
      return field.type === "list"
        ? (value as Values[]).map((entry) => asFields(field.fields, entry))
        : value;
    };
    const [value, before] = [parameters[field.name], base?.[field.name]];
    const same = base && JSON.stringify(written(value)) === JSON.stringify(written(before));
    return same ? [] : [[field.name, written(value, before)]];
  });
  return Object.fromEntries(values);
}
