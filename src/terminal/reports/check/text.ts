import type { Solution } from "../../../check/class.ts";
import { type MarkedCheck, toRead, weightOf } from "../../../check/marks.ts";
import type { Check, Finding } from "../../../check/verdict.ts";
import { drawing, GAP, line, type Passage, table } from "../../../engine/passage.ts";
import { count } from "../../../engine/wording.ts";
import { byReason, findingRows, isStopped, markLine, titleAmong } from "./words.ts";

const withResult = ({ checks }: Solution, result: Check["result"]): MarkedCheck[] =>
  checks.filter((check) => check.result === result);
const idsOf = (checks: readonly Check[]): string[] => checks.map(({ id }) => id);
const quotation = (lines: readonly string[], margin = ""): Passage => [
  drawing(lines.map((text) => margin + text.replaceAll("\t", "  "))),
];

function findingLines(id: string, finding: Finding, withTranscript: boolean): Passage {
  const { where, transcript } = finding;
  const rows = findingRows(finding).map(([label, text]) => [`  ${label}:`, text]);
  return [
    GAP,
    line(`Broken: ${id}${where ? ` (${where})` : ""}`, "bad"),
    table([], "ll", rows),
    ...(transcript && withTranscript ? quotation(transcript.trimEnd().split("\n"), "  | ") : []),
  ];
}

function reasonLines(heading: string, tone: "bad" | "warning", checks: readonly Check[]): Passage {
  const lines = byReason(checks).map(([ids, reason]) => line(`- ${ids}: ${reason}`));
  return lines.length > 0 ? [GAP, line(heading, tone), ...lines] : [];
}

function solutionLines(solution: Solution, title: string, withTranscripts: boolean): Passage {
  const { files, problem, notes } = solution;
  const [cause, ...compilerLines] = problem?.split("\n") ?? [];
  const holding = idsOf(withResult(solution, "holds"));
  const more = files.length > 1 ? ` and ${count(files.length - 1, "more file")}` : "";
  return [
    line(files[0] ? `${title}: ${files[0]}${more}` : title, "heading"),
    ...notes.map((note) => line(note, "quiet")),
    ...(cause ? [GAP, line(`Cannot be run. ${cause}`, "bad"), ...quotation(compilerLines)] : []),
    ...solution.checks.flatMap(({ id, findings }) =>
      findings.flatMap((finding) => findingLines(id, finding, withTranscripts)),
    ),
    ...reasonLines("Broken as a result", "bad", withResult(solution, "broken")),
    ...reasonLines(
      "Unchecked",
      "warning",
      withResult(solution, "unchecked").filter((check) => !isStopped(solution, check)),
    ),
    ...(holding.length > 0 ? [GAP, line(`Holds: ${holding.join(", ")}`, "good")] : []),
    GAP,
  ];
}

const countsOf = (solution: Solution): string[] =>
  (["holds", "broken", "unchecked"] as const).map((result) => String(withResult(solution, result).length));

function classTable(solutions: readonly Solution[]): Passage {
  const rows = solutions.map((solution) => [
    `${titleAmong(solution, solutions)}${solution.late ? ", late" : ""}`,
    String(solution.mark),
    ...countsOf(solution).slice(1),
    [...(solution.problem ? ["cannot be run"] : []), ...idsOf(withResult(solution, "broken"))].join(", "),
  ]);
  return [
    table(["Solution", `Of ${solutions[0]?.outOf}`, "Broken", "Unchecked", "What is broken"], "lrrrl", rows),
  ];
}

function readingList(solutions: readonly Solution[]): Passage {
  const lines = solutions.flatMap((solution) => {
    const open = toRead(solution);
    if (open.length === 0) return [];
    const what = solution.problem?.split("\n")[0] ?? `${idsOf(open).join(", ")}.`;
    return line(`- ${titleAmong(solution, solutions)}, ${count(weightOf(open), "mark")}: ${what}`);
  });
  return lines.length > 0
    ? [GAP, line("To read yourself: what could not be checked has earned nothing yet", "warning"), ...lines]
    : [];
}

/** One solution's findings and mark, or a class's findings and table. `brief` leaves a class's findings to its pages. */
export function checkReport(solutions: readonly Solution[], brief = false): Passage {
  const [only] = solutions;
  const jdk = solutions.find((solution) => solution.jdk !== null)?.jdk;
  const ranUnder = jdk ? [line(`Run with ${jdk}.`, "quiet")] : [];
  if (only && solutions.length === 1) {
    const [holds, broken, unchecked] = countsOf(only);
    return [
      ...solutionLines(only, titleAmong(only, solutions), true),
      ...ranUnder,
      line(`Of ${only.checks.length} checks: ${holds} held, ${broken} broken, ${unchecked} unchecked.`),
      line(markLine(only), "heading"),
    ];
  }
  const details = brief
    ? []
    : solutions.flatMap((one) => solutionLines(one, titleAmong(one, solutions), false));
  return [...details, ...ranUnder, ...classTable(solutions), ...readingList(solutions)];
}
