// One student's page of feedback. It needs no other file and no script, and tells of nobody else.
import type { Solution } from "../../../check/class.ts";
import type { Student } from "../../../check/intake/platforms.ts";
import { earnedBy, type MarkedCheck } from "../../../check/marks.ts";
import type { Finding } from "../../../check/verdict.ts";
import { escaped } from "../../../engine/markup.ts";
import { byReason, findingRows, isStopped, markLine, titleOf } from "./words.ts";

const LONGEST_STEM = 60;

const STYLE = `
:root { color-scheme: light dark }
body { max-width: 46rem; margin: auto; padding: 1rem; font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { font-size: 1.5rem } h2 { margin-top: 2rem; font-size: 1.25rem } h3 { margin-bottom: .3rem; font-size: 1rem }
.mark { font-size: 1.2rem; font-weight: bold }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .2rem .8rem; margin: .3rem 0 }
dt { font-weight: bold } dd { margin: 0 }
pre { padding: .6rem; background: #8882; border-radius: 6px; font-size: .85rem; white-space: pre-wrap }
table { width: 100%; border-collapse: collapse }
th, td { padding: .3rem; border-top: 1px solid #8886; text-align: left } tr > :last-child { text-align: right }
`;

/** A file name for each student that every system takes, and that no two share on a disk that ignores case. */
export function pageNames(students: readonly Student[]): string[] {
  const taken = new Set<string>();
  return students.map(({ name, id }) => {
    const plain = (text: string): string =>
      [
        ...text
          .replace(/[^\p{L}\p{M}\p{N}_-]+/gu, " ")
          .trim()
          .replaceAll(" ", "-"),
      ]
        .slice(0, LONGEST_STEM)
        .join("");
    const stem = [plain(name) || "student", ...(id === null || id === name ? [] : [plain(id)])]
      .join("_")
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, "$1_");
    let unique = stem;
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${stem}_${copy}`;
    taken.add(unique.toLowerCase());
    return `${unique}.html`;
  });
}

function findingPart(finding: Finding): string {
  const rows = [...findingRows(finding), ...(finding.where ? [["Where", finding.where]] : [])];
  const terms = rows.map(([label, text = ""]) => `<dt>${label}</dt><dd>${escaped(text)}</dd>`);
  return `<dl>${terms.join("")}</dl>${finding.transcript ? `<pre>${escaped(finding.transcript)}</pre>` : ""}`;
}

function section(heading: string, parts: readonly string[]): string[] {
  return parts.length > 0 ? [`<h2>${heading}</h2>`, ...parts] : [];
}

function reasonParts(checks: readonly MarkedCheck[]): string[] {
  return byReason(checks).map(([ids, reason]) => `<h3>${ids}</h3><p>${escaped(reason)}</p>`);
}

export function feedbackPage(solution: Solution): string {
  const { problem, notes, files, jdk } = solution;
  const title = escaped(`Hammurabi: feedback for ${titleOf(solution)}`);
  const checks = solution.checks.filter(({ weight }) => weight > 0);
  const broken = checks.filter(({ result }) => result === "broken");
  const open = checks.filter((check) => check.result === "unchecked" && !isStopped(solution, check));
  const rows = checks.map(
    (check) =>
      `<tr><th scope="row">${check.id}</th><td>${check.result}</td><td>${earnedBy(check)} of ${check.weight}</td></tr>`,
  );
  const read = files.length > 0 ? [`${files.join(", ")}${jdk ? `, run with ${jdk}` : ""}.`] : [];
  const body = [
    `<h1>${title}</h1>`,
    `<p class="mark">${markLine(solution)}</p>`,
    ...section("It cannot be run", problem === null ? [] : [`<pre>${escaped(problem)}</pre>`]),
    ...section(
      "What is broken",
      broken.flatMap(({ id, findings }) =>
        findings.length > 0 ? `<h3>${id}</h3>${findings.map(findingPart).join("")}` : [],
      ),
    ),
    ...section("What is broken as a result", reasonParts(broken)),
    ...section("What could not be checked", reasonParts(open)),
    ...section("Every check", [
      '<table><thead><tr><th scope="col">Check</th><th scope="col">Result</th><th scope="col">Marks</th></tr></thead><tbody>',
      ...rows,
      "</tbody></table>",
    ]),
    ...section(
      "What was checked",
      [...read, ...notes].map((text) => `<p>${escaped(text)}</p>`),
    ),
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${body.join("\n")}
</main>
</body>
</html>
`;
}
