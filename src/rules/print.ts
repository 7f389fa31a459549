import type { Edition } from "../engine/edition.ts";
import type { Field } from "../engine/fields.ts";
import { type Table, table } from "../engine/passage.ts";
import { capitalised } from "../engine/wording.ts";
import { asFields, limitsOf, type Values } from "./values.ts";

/** Every field of a set of rules, as the object of a rules file. */
export function wholeRules(
  { game, rules, rulesFile, parameters }: Edition,
  fields: readonly Field[],
): Values {
  return {
    game,
    name: rulesFile?.name ?? "My rules",
    base: rulesFile?.base ?? rules,
    ...asFields(fields, parameters as Values),
  };
}

/** Plain JSON, so that any program can read it, with each site or verdict on a line of its own. */
export function rulesText(rules: Values): string {
  const text = JSON.stringify(rules, null, 2).replace(/\{\n {4}[^{}]*\}/g, (inner) =>
    inner.replace(/\n */g, " "),
  );
  return `${text}\n`;
}

function rowsOf(fields: readonly Field[], path: string): string[][] {
  return fields.flatMap((field) => {
    const name = path + field.name;
    if (field.type === "group") return rowsOf(field.fields, `${name}.`);
    if (field.type !== "list") return [[name, `${field.summary} ${capitalised(limitsOf(field))}.`]];
    return [
      [name, `${field.summary} From ${field.fewest} to ${field.most} of them.`],
      ...rowsOf(field.fields, `${name}[].`),
    ];
  });
}

/** What each field means, and its limits. */
export function fieldGuide(fields: readonly Field[]): Table {
  return table(["FIELD", ""], "ll", rowsOf(fields, ""));
}
