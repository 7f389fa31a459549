// The final summary is the student's own, but its years, and the two figures that the exercise suggests, must be true if it gives them.
import { RULES } from "../brief.ts";
import type { Line } from "../play/consoles.ts";
import { withoutNumbers } from "../play/english.ts";
import { isVariable, numbersIn } from "../play/slots.ts";
import { resultsOf, type Year } from "../play/year.ts";
import type { Finding } from "../verdict.ts";
import type { Books } from "./books.ts";

export const quoted = ({ text }: Line): string => `"${text.trim().slice(0, 120)}"`;

/** The lines of a game's last screen that no earlier year had. */
export function summaryOf(year: Year): Line[] {
  const usual = new Set<string>();
  for (let earlier = year.previous; earlier; earlier = earlier.previous)
    for (const { text } of earlier.report) usual.add(withoutNumbers(text));
  return year.report.filter(({ text }) => text.trim() !== "" && !usual.has(withoutNumbers(text)));
}

export function wrongSummary({ evidence, people }: Books): Finding[] {
  const { player } = evidence;
  const year = evidence.years.find(({ number, end }) => number >= RULES.years - 1 && end === "ended");
  if (!year || ![player.gauges.acres, player.gauges.people].every((key) => isVariable(key))) return [];
  const lines = summaryOf(year);
  const printed = [...numbersIn(lines)];
  const wrong = (line: Line | undefined, right: readonly number[], what: string): Finding[] =>
    line && right.every((one) => Number.isFinite(one) && printed.every((other) => Math.abs(one - other) >= 1))
      ? [
          evidence.finding(
            year,
            "The final summary gives true figures.",
            `${Math.floor(right[0] ?? 0)} ${what}`,
            quoted(line),
            line.where,
          ),
        ]
      : [];
  const shares = [player.after(year), player.before(year)].map(
    ({ acres = Number.NaN, people = 0 }) => acres / people,
  );
  let [starved, dead] = [people.ignores("starved") ? Number.NaN : 0, 0];
  for (let one = year.previous; one; one = one.previous) {
    const span = people.spans.find((other) => other.year === one);
    const toll = span && people.tollsOf(span)[0];
    starved += toll?.starved ?? Number.NaN;
    dead += toll?.dead ?? 0;
  }
  const isOfTerm = (text: string): boolean =>
    !/(previous|last|final|this) year|%|percent|average/i.test(text);
  const isFed =
    !resultsOf(year, "starvationDeaths")[0] &&
    year.answers.feed >= RULES.food * (player.before(year).people ?? 0);
  const years = lines.find(({ text }) =>
    /\b(rul|reign|surviv|last)ed (for )?\d+ years|years (ruled|survived)\W+\d/i.test(text),
  );
  return [
    ...wrong(year.number === RULES.years ? years : undefined, [RULES.years], "years"),
    ...wrong(
      lines.findLast(({ text }) => /\d/.test(text) && /acres (of land )?per person/i.test(text)),
      shares,
      "acres for each person",
    ),
    ...wrong(
      lines.find(
        (line) => isFed && /starv/i.test(line.text) && isOfTerm(line.text) && numbersIn([line]).has(0),
      ),
      [starved, starved + dead],
      "starved in all",
    ),
  ];
}
