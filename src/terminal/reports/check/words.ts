// What every report of a check says alike.
import type { Solution } from "../../../check/class.ts";
import { type MarkedCheck, toRead, weightOf } from "../../../check/marks.ts";
import type { Check, Finding } from "../../../check/verdict.ts";
import { count, listed } from "../../../engine/wording.ts";

type Named = Pick<Solution, "name" | "id">;

export function titleOf({ name, id }: Named): string {
  return id === null || id === name ? name : `${name} (${id})`;
}

/** A solution's title, or its path where another has the same. */
export function titleAmong(solution: Solution, all: readonly Solution[]): string {
  const title = titleOf(solution);
  return all.filter((other) => titleOf(other) === title).length > 1 ? solution.folder : title;
}

export function markLine(solution: Solution): string {
  const open = solution.problem === null ? toRead(solution) : [];
  const rest = `, and up to ${weightOf(open)} more once a teacher has read what ${count(open.length, "check")} could not decide`;
  return `Mark: ${solution.mark} of ${solution.outOf}${open.length > 0 ? rest : ""}.`;
}

export function findingRows({ rule, shownBy, expected, got }: Finding): [label: string, text: string][] {
  return [
    ["Rule", rule],
    ["See it", shownBy],
    ["Expected", expected],
    ["Got", got],
  ];
}

/** The cause is told once, and not again under each check that it stopped. */
export const isStopped = ({ problem }: Solution, { result, detail }: MarkedCheck): boolean =>
  result === "unchecked" && problem !== null && detail.endsWith(problem);

/** Checks that have no finding of their own and the same reason are told together. */
export function byReason(checks: readonly Check[]): [ids: string, reason: string][] {
  const bare = checks.filter(({ findings }) => findings.length === 0);
  return [...new Set(bare.map(({ detail }) => detail))].map((reason) => [
    listed(
      bare.filter(({ detail }) => detail === reason).map(({ id }) => id),
      "and",
    ),
    reason,
  ]);
}

/** One check's result as plain text, for an autograder. */
export function checkText(solution: Solution, check: MarkedCheck): string {
  if (isStopped(solution, check)) return "Not checked, since the solution cannot be run.";
  if (check.result === "unchecked") return `Not checked, so it earns nothing yet. ${check.detail}`;
  const findings = check.findings.map((finding) =>
    [
      ...findingRows(finding).map(([label, text]) => `${label}: ${text}`),
      ...(finding.where ? [`Where: ${finding.where}`] : []),
      ...(finding.transcript ? ["", finding.transcript] : []),
    ].join("\n"),
  );
  return findings.join("\n\n") || check.detail;
}

/** What holds for a whole solution, as plain text. */
export function summaryText(solution: Solution): string {
  const problem = solution.problem === null ? [] : [`Cannot be run. ${solution.problem}`];
  return [markLine(solution), ...problem, ...solution.notes].join("\n");
}
