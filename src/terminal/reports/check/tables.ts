// A class's results for a spreadsheet, and its marks alone for a gradebook.
import type { Solution } from "../../../check/class.ts";
import type { Student } from "../../../check/intake/platforms.ts";
import { toRead, weightOf } from "../../../check/marks.ts";
import { CHECK_IDS } from "../../../check/solution.ts";
import { type Participant, whoseWork } from "../../../check/worksheet.ts";
import type { Cell } from "../../../engine/csv.ts";

export interface Sheet {
  readonly columns: readonly string[];
  rows(solutions: readonly Solution[]): Cell[][];
}

function resultRow(solution: Solution): Cell[] {
  const { name, id, mark, outOf, late, checks, problem } = solution;
  const findings = checks
    .filter(({ result }) => result === "broken")
    .map((check) => `${check.id}: ${check.detail}`);
  return [
    name,
    ...checks.map(({ result }) => result),
    problem?.replace(/\s+/g, " ") ?? null,
    findings.join(" "),
    id,
    mark,
    outOf,
    weightOf(toRead(solution)),
    late,
  ];
}

export const RESULTS: Sheet = {
  columns: ["name", ...CHECK_IDS, "problem", "findings", "id", "mark", "outOf", "toRead", "late"],
  rows: (solutions) => solutions.map(resultRow),
};

/** Canvas finds a student by `ID`, and wants all five of these columns. */
const CANVAS: Sheet = {
  columns: ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Hammurabi"],
  rows: (solutions) => [
    ["Points Possible", null, null, null, null, solutions[0]?.outOf ?? null],
    ...solutions.map(({ name, id, mark }) => [name, id, null, null, null, mark]),
  ],
};

/** Moodle's grading worksheet, which it refuses without the last column. */
const moodle = (participants: readonly Participant[]): Sheet => ({
  columns: ["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"],
  rows: (solutions) =>
    whoseWork(participants, solutions).map(([{ identifier, name, maximum }, { mark, outOf }]) => [
      identifier,
      name,
      maximum && outOf ? Math.round((100 * maximum * mark) / outOf) / 100 : mark,
      maximum ?? outOf,
      null,
    ]),
});

const PLAIN: Sheet = {
  columns: ["name", "id", "mark", "outOf", "toRead"],
  rows: (solutions) => solutions.map((one) => [one.name, one.id, one.mark, one.outOf, weightOf(toRead(one))]),
};

/** In the form that the students' platform imports. Ids of two platforms could be taken for each other. */
export function gradebookFor(students: readonly Student[], worksheet?: readonly Participant[]): Sheet {
  if (worksheet) return moodle(worksheet);
  const platforms = [...new Set(students.flatMap(({ platform }) => platform ?? []))].join();
  return platforms === "canvas" ? CANVAS : PLAIN;
}
