import fc from "fast-check";
import { fieldsOf } from "../../src/games/catalog.ts";

function valueFor(field, base) {
  if (field.type === "text")
    return fc.constantFrom("Pit", "<b>&", "=1+1", "a_b", "Île 7", "火山", "O'Hara's", "Deep end");
  if (field.type === "group") return someOf(field.fields, base);
  if (field.type === "list") {
    const entry = fc.record(
      Object.fromEntries(field.fields.map((inner) => [inner.name, valueFor(inner, base[0]?.[inner.name])])),
    );
    return fc.uniqueArray(entry, {
      selector: ({ name }) => name,
      minLength: field.fewest,
      maxLength: Math.max(field.fewest, 4),
    });
  }
  const { min, max, orNull } = field;
  const near = fc
    .integer({ min: 50, max: 200 })
    .map((percent) => Math.round(((base ?? min) * percent) / 100));
  return fc.oneof(
    { arbitrary: near.map((value) => Math.min(max, Math.max(min, value))), weight: 3 },
    fc.integer({ min, max }),
    fc.constantFrom(min, max, ...(orNull ? [null] : [])),
  );
}

/** A few fields at a time, since nearly every file that changed them all would contradict itself. */
function someOf(fields, base) {
  return fc
    .subarray([...fields], { minLength: 1, maxLength: Math.min(4, fields.length) })
    .chain((some) =>
      fc.record(Object.fromEntries(some.map((field) => [field.name, valueFor(field, base[field.name])]))),
    );
}

/** Rules files that build on an edition. Each figure is within its limits, but they may contradict each other. */
export const anyRules = (edition) =>
  someOf(fieldsOf(edition), edition.parameters).map((changes) => ({
    game: edition.game,
    base: edition.rules,
    ...changes,
  }));
