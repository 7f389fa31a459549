// Results for programs that show them: Gradescope, and whatever reads JUnit's XML.
import type { Solution } from "../../../check/class.ts";
import { earnedBy, type MarkedCheck } from "../../../check/marks.ts";
import { escaped } from "../../../engine/markup.ts";
import { checkText, summaryText, titleAmong } from "./words.ts";

/** Each format is named, so that what a solution printed is never shown as HTML. */
export function gradescopeResults(solution: Solution): string {
  const tests = solution.checks
    .filter(({ weight }) => weight > 0)
    .map((check) => ({
      name: check.id,
      score: earnedBy(check),
      max_score: check.weight,
      status: check.result === "holds" ? "passed" : "failed",
      output: checkText(solution, check),
    }));
  const formats = { output_format: "text", test_output_format: "text", test_name_format: "text" };
  return `${JSON.stringify({ score: solution.mark, output: summaryText(solution), ...formats, tests }, null, 2)}\n`;
}

/** An unchecked result is an error: a build with skipped tests would count as passed. */
function outcomeOf({ result, weight }: MarkedCheck): "skipped" | "failure" | "error" | null {
  if (weight === 0) return "skipped";
  return result === "holds" ? null : result === "broken" ? "failure" : "error";
}

function totals(checks: readonly MarkedCheck[]): string {
  const so = (outcome: string): number => checks.filter((check) => outcomeOf(check) === outcome).length;
  return `tests="${checks.length}" failures="${so("failure")}" errors="${so("error")}"`;
}

function testSuite(solution: Solution, title: string): string[] {
  const { checks, mark, outOf } = solution;
  const cases = checks.map((check) => {
    const outcome = outcomeOf(check);
    const start = `<testcase classname="${escaped(title)}" name="${check.id}"`;
    if (outcome === null) return `${start}/>`;
    if (outcome === "skipped") return `${start}><skipped message="Its weight is 0."/></testcase>`;
    const message = escaped(check.detail.split("\n")[0] ?? "");
    return `${start}><${outcome} type="${check.result}" message="${message}">${escaped(checkText(solution, check))}</${outcome}></testcase>`;
  });
  const skipped = checks.filter(({ weight }) => weight === 0).length;
  return [
    `  <testsuite name="${escaped(title)}" ${totals(checks)} skipped="${skipped}">`,
    `    <properties><property name="mark" value="${mark}"/><property name="outOf" value="${outOf}"/></properties>`,
    ...cases.map((testCase) => `    ${testCase}`),
    `    <system-out>${escaped(summaryText(solution))}</system-out>`,
    "  </testsuite>",
  ];
}

/** A suite for each solution, and a test for each check. */
export function junitReport(solutions: readonly Solution[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="Hammurabi" ${totals(solutions.flatMap(({ checks }) => checks))}>`,
    ...solutions.flatMap((solution) => testSuite(solution, titleAmong(solution, solutions))),
    "</testsuites>\n",
  ].join("\n");
}
