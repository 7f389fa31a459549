// What a rules file may say. One list of fields drives the reader, the printed file and the browser's form.
import type { Edition, RuleSet } from "./edition.ts";

interface Described {
  /** The name in the file, which is also its name among the rules' parameters. */
  readonly name: string;
  /** One sentence, printed above the field in a file to edit. */
  readonly summary: string;
}

/** A whole number. Odds and factors are in percent. */
export interface NumberField extends Described {
  readonly type: "number";
  readonly min: number;
  readonly max: number;
  /** What null means, if it is allowed, such as "no last day". */
  readonly orNull?: string;
  /** A few words. The main figures have one, and those at the top level are in the browser's form. */
  readonly label?: string;
  /** What a figure with a sign, such as "+15%", is added to: 100 for a factor, 0 for a bonus. Others take no sign. */
  readonly signedFrom?: number;
  /** Within a list: the value in a new entry that leaves it out. Without one, it must be given. */
  readonly fallback?: number;
}

export interface TextField extends Described {
  readonly type: "text";
  readonly longest: number;
  readonly fallback?: string;
}

/** An object. A field that is left out keeps the base's value. */
export interface GroupField extends Described {
  readonly type: "group";
  readonly fields: readonly Field[];
}

/**
 * A list of objects, which replaces the base's list. Each has a `name` field, and no two may have the same.
 * An entry with the name of one in the base keeps whatever it leaves out, and whatever is not a field.
 */
export interface ListField extends Described {
  readonly type: "list";
  readonly fewest: number;
  readonly most: number;
  readonly fields: readonly (NumberField | TextField)[];
}

export type Field = NumberField | TextField | GroupField | ListField;

/** How one game's rules can be changed. Parameters that are not among the fields stay as the base has them. */
export interface RuleFields<Parameters extends object = object> {
  fields(base: Parameters): readonly Field[];
  /** For figures that are each within their limits: which fields contradict each other and what would do, or null. */
  contradiction(parameters: Parameters): string | null;
  edition(rules: RuleSet<Parameters>): Edition;
}
