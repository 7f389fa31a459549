import type { Solution } from "../../check/class.ts";
import { CHECK_IDS } from "../../check/solution.ts";
import type { Check, Finding } from "../../check/verdict.ts";
import { drawing, GAP, line, type Passage, table } from "../../engine/passage.ts";
import { count, listed } from "../../engine/wording.ts";

const withResult = ({ checks }: Solution, result: Check["result"]): Check[] =>
  checks.filter((check) => check.result === result);
const idsOf = (checks: readonly Check[]): string[] => checks.map(({ id }) => id);

function findingLines(id: string, { rule, shownBy, expected, got, where }: Finding): Passage {
  const rows = [
    ["  Rule:", rule],
    ["  See it:", shownBy],
    ["  Expected:", expected],
    ["  Got:", got],
  ];
  return [GAP, line(`Broken: ${id}${where ? ` (${where})` : ""}`, "bad"), table([], "ll", rows)];
}

/** Checks that are left for the same reason share one line. */
function uncheckedLines(solution: Solution): Passage {
  const checks = withResult(solution, "unchecked").filter(
    ({ detail }) => !solution.problem || !detail.endsWith(solution.problem),
  );
  const lines = [...new Set(checks.map(({ detail }) => detail))].map((reason) =>
    line(`- ${listed(idsOf(checks.filter(({ detail }) => detail === reason)), "and")}: ${reason}`),
  );
  return lines.length > 0 ? [GAP, line("Unchecked", "warning"), ...lines] : [];
}

function solutionLines(solution: Solution, title: string): Passage {
  const { files, problem } = solution;
  const [cause, ...compilerLines] = problem?.split("\n") ?? [];
  const holding = idsOf(withResult(solution, "holds"));
  const more = files.length > 1 ? ` and ${count(files.length - 1, "more file")}` : "";
  return [
    line(files[0] ? `${title}: ${files[0]}${more}` : title, "heading"),
    ...(cause
      ? [
          GAP,
          line(`Cannot be run. ${cause}`, "bad"),
          drawing(compilerLines.map((text) => text.replaceAll("\t", "  "))),
        ]
      : []),
    ...solution.checks.flatMap(({ id, findings }) =>
      findings.flatMap((finding) => findingLines(id, finding)),
    ),
    ...uncheckedLines(solution),
    ...(holding.length > 0 ? [GAP, line(`Holds: ${holding.join(", ")}`, "good")] : []),
  ];
}

/** Each solution's findings, and then the sum of it: a line for one solution, and a table for a class. */
export function checkReport(solutions: readonly Solution[]): Passage {
  const titleOf = ({ name, folder }: Solution): string =>
    solutions.filter((other) => other.name === name).length > 1 ? folder : name;
  const counts = (solution: Solution): string[] =>
    (["holds", "broken", "unchecked"] as const).map((result) => String(withResult(solution, result).length));
  const details = solutions.flatMap((solution) => [...solutionLines(solution, titleOf(solution)), GAP]);
  const [only] = solutions;
  if (only && solutions.length === 1) {
    const [holds, broken, unchecked] = counts(only);
    return [
      ...details,
      line(
        `Of ${CHECK_IDS.length} checks: ${holds} held, ${broken} broken, ${unchecked} unchecked.`,
        "heading",
      ),
    ];
  }
  const rows = solutions.map((solution) => [
    titleOf(solution),
    ...counts(solution),
    [...(solution.problem ? ["cannot be run"] : []), ...idsOf(withResult(solution, "broken"))].join(", "),
  ]);
  return [...details, table(["Solution", "Holds", "Broken", "Unchecked", "What is broken"], "lrrrl", rows)];
}
