import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { tidy } from "./typed-input.ts";
import { quoted } from "./wording.ts";

const UNITS = ["acre", "bushel", "robot", "dollar"] as const;
export type Unit = (typeof UNITS)[number];

/** What a question counts, and what its words stand for. */
export interface Measure {
  readonly unit?: Unit;
  readonly max?: number;
  /** What `all` means, where that is less than `max`. */
  readonly all?: number;
}

const SHAPE = /^(?:\$ ?)?([+\-\u2212]?) ?(?:\$ ?)?([.,]?\d(?:[\d,. ]*\d)?\.?) ?([a-z]*|\$)$/;
const PLAIN = /^\d+$/;
const GROUPED = /^[1-9]\d{0,2}([, ])\d{3}(?:\1\d{3})*$/;

function readDigits(digits: string, typed: string): number | Refusal {
  // "12.0" and "12.00" are whole however one reads the point. "12.000" is not so clear.
  const whole = digits.replace(/\.0{0,2}$/, "");
  if (PLAIN.test(whole) || GROUPED.test(whole)) return Number(whole.replace(/[, ]/g, ""));
  if (/^[1-9]\d{0,2}(\.\d{3})+$/.test(whole)) {
    const thousands = whole.replaceAll(".", "");
    return refuse(
      `${quoted(typed)} could mean two things, since a point can mark thousands or a fraction. If you mean ${thousands}, type it without the point.`,
    );
  }
  if (whole.includes("."))
    return refuse(`${quoted(typed)} has a fraction in it. Whole numbers only, please.`);
  return refuse(`${quoted(typed)} could mean two things. Type one whole number, such as 15 or 1,500.`);
}

/** Reads a whole number as people write it. Its range is the caller's to check. */
export function readNumber(typed: string | number, measure?: Measure): number | Refusal {
  if (typeof typed === "string") return readWritten(typed, measure ?? {});
  // Adding zero turns -0 into 0.
  return Number.isInteger(typed) ? typed + 0 : refuse(`${typed} will not do. Whole numbers only, please.`);
}

function readWritten(typed: string, measure: Measure): number | Refusal {
  const text = tidy(typed);
  if (measure.max !== undefined && text === "max") return measure.max;
  if (measure.max !== undefined && text === "all") return measure.all ?? measure.max;
  const [, sign = "", digits, word = ""] = SHAPE.exec(text) ?? [];
  const unit = UNITS.find((name) => word === name || word === `${name}s`);
  if (digits === undefined || (word !== "" && word !== "$" && !unit)) {
    return refuse(`${quoted(typed.trim())} isn't a number! Type a whole number in digits.`);
  }
  if (unit && measure.unit && unit !== measure.unit) {
    return refuse(
      `This is counted in ${measure.unit}s, not ${unit}s. How many ${measure.unit}s do you mean?`,
    );
  }
  const size = readDigits(digits, typed.trim());
  if (isRefusal(size)) return size;
  return sign === "" || sign === "+" ? size : 0 - size;
}
