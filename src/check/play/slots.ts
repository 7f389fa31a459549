// Numbers in a report are told apart by the words on either side of them, whatever those words mean.
import type { Line } from "./consoles.ts";

export interface Slot {
  readonly key: string;
  readonly value: number;
  readonly line: Line;
  /** Its line in small letters, with # in its place. */
  readonly context: string;
}

/** With any mark between its thousands, and with decimals. */
const NUMBER =
  /(?:(?<![\p{L}\d.-])-)?(?:\d{1,3}(?:[,.'\u00a0\u202f]\d{3})+(?!\d)|\d+)(?:[.,]\d{1,2}(?!\d))?/gu;
/** A report is short. Bounding it keeps the reading quick, whatever else a program prints. */
const LAST_LINES = 200;
const LONGEST_LINE = 2000;

const numberOf = (text: string): number =>
  Number(text.replace(/[,.'\u00a0\u202f](?=\d{3})/g, "").replace(",", "."));
export const isVariable = (key: string | undefined): boolean => key !== undefined && !key.startsWith('"');

export function slotsIn(lines: readonly Line[]): Slot[] {
  const seen = new Map<string, number>();
  // Counted from the end, since a first report has the instructions above it.
  return lines
    .slice(-LAST_LINES)
    .toReversed()
    .flatMap((line) => {
      const text = line.text.slice(-LONGEST_LINE);
      return [...text.matchAll(NUMBER)].reverse().map(({ 0: digits, index }) => {
        const before = /(\p{L}+)[^\p{L}\d]*$/u.exec(text.slice(Math.max(0, index - 60), index))?.[1] ?? "";
        const after = /^[^\p{L}\d]*(\p{L}+(?: \p{L}+)?)/u.exec(text.slice(index + digits.length))?.[1] ?? "";
        const words = `"${before} # ${after.replace(/s\b/g, "")}"`;
        const context =
          `${text.slice(Math.max(0, index - 80), index)}#${text.slice(index + digits.length).slice(0, 80)}`.toLowerCase();
        seen.set(words, (seen.get(words) ?? 0) + 1);
        return { key: words + seen.get(words), value: numberOf(digits), line, context };
      });
    });
}

/** A loss may be printed with a minus. */
export function numbersIn(lines: readonly Line[]): Set<number> {
  return new Set(slotsIn(lines).flatMap(({ value }) => [value, Math.abs(value)]));
}
