// From verdicts to marks, and to each file that carries them.
import { describe, expect, it } from "vitest";
import { EQUAL_WEIGHTS, marked, passes, readWeights } from "../../src/check/marks.ts";
import { CHECK_IDS } from "../../src/check/solution.ts";
import { broken, holds, unchecked } from "../../src/check/verdict.ts";
import { readWorksheet } from "../../src/check/worksheet.ts";
import { PLAIN, render } from "../../src/node/io/render.ts";
import { gradescopeResults, junitReport } from "../../src/terminal/reports/check/autograders.ts";
import { feedbackPage, pageNames } from "../../src/terminal/reports/check/feedback.ts";
import { gradebookFor, RESULTS } from "../../src/terminal/reports/check/tables.ts";
import { checkReport } from "../../src/terminal/reports/check/text.ts";

const HOSTILE = '<script>"&\u001b[2J\uffff';
const FAULT = broken({
  rule: "A rule.",
  shownBy: "a()",
  expected: "1",
  got: HOSTILE,
  where: "A.java:3",
  transcript: `Buy? 0\n${HOSTILE}`,
});
const WEIGHTS = readWeights('{ "uprising": 3, "seed": 0.2, "term": 0.1, "opening": 2, "others": 0 }');

function solutionWith(verdicts, weights = WEIGHTS, student = {}) {
  const checks = CHECK_IDS.map((id) => ({ id, ...(verdicts[id] ?? holds("It holds.")) }));
  const report = { files: ["A.java"], problem: null, notes: [], jdk: null, checks };
  return {
    name: "ada",
    id: "11",
    platform: null,
    late: false,
    folder: "ada",
    ...student,
    ...marked(report, weights),
  };
}
const ADA = solutionWith({ uprising: FAULT, opening: unchecked("It says nothing.") });

describe("a mark", () => {
  it("is the weight of the checks that hold", () => {
    expect(ADA).toMatchObject({ mark: 0.3, outOf: 5.3 });
    expect(solutionWith({ seed: FAULT }, EQUAL_WEIGHTS)).toMatchObject({
      mark: CHECK_IDS.length - 1,
      outOf: CHECK_IDS.length,
    });
  });

  it("passes only when every check that counts holds", () => {
    const verdicts = [{}, { harvest: unchecked("") }, { seed: unchecked("") }, { seed: FAULT }];
    expect(verdicts.map((some) => passes(solutionWith(some)))).toEqual([true, true, false, false]);
  });
});

describe("a weights file", () => {
  it.each([
    '{"uprising": 2.5}',
    '\ufeff{\r\n  // the hard one\r\n  Uprising: "2.5",\r\n}',
    "{\u201cuprising\u201d: 2.5}",
    Buffer.from('\ufeff{"UPRISING ": 2.5}', "utf16le"),
  ])("is read as people type it (%#)", (file) => {
    expect(["uprising", "seed"].map(readWeights(file))).toEqual([2.5, 1]);
  });

  it.each([
    ['{"uprsing": 2}', 'Did you mean "uprising"'],
    ['{"seed": -1}', "The weight of seed must be a number from 0"],
    ['{"seed": "1,5"}', 'not "1,5"'],
    ['{"seed": NaN}', "The weight of seed"],
    ['{"seed": null}', "The weight of seed"],
    ['{"seed": 1, "Seed": 2}', "given twice"],
    ['{"others": 0}', "every check the weight 0"],
    ["[1]", "names no check"],
    ["seed,2", 'Write it like { "uprising": 2'],
  ])("is refused as %s", (file, reason) => {
    expect(readWeights(file).refusal).toContain(reason);
  });
});

it("lists for the teacher what earned nothing yet", () => {
  const bo = solutionWith({}, WEIGHTS, { name: "bo", id: "12", late: true });
  expect(render(checkReport([ADA, bo], true), PLAIN).join("\n")).toMatch(
    /^Solution +Of 5.3 .*\nada \(11\) +0.3 +1 +1 +uprising\nbo \(12\), late +5.3 +0 +0\n\nTo read.*\n- ada \(11\), 2 marks: opening.$/,
  );
});

describe("Moodle's worksheet", () => {
  /** Each submission's mark is its number. */
  function marks(worksheet, ...named) {
    const solutions = named.map(([name, id]) => ({
      ...ADA,
      name,
      id: String(id),
      mark: id,
      platform: "moodle",
    }));
    const { rows } = gradebookFor(solutions, readWorksheet(Buffer.from(worksheet)));
    return rows(solutions).map((row) => row.slice(0, 3).join());
  }
  const ALONE = "\ufeffIdentifier,Full name,Grade\nParticipant 7,Zoë O'Neil,\nParticipant 8,Bo,\n";
  const GROUPS =
    "Identifier;Full name;Group\n;;\nParticipant 7;Zoë;Red\nParticipant 8;Bo;Blue\nParticipant 9;Cy;Blue";

  it("takes a mark only where the number and the name agree", () => {
    expect(marks(ALONE, ["Zoë ONeil", 7], ["Blue", 8])).toEqual(["Participant 7,Zoë O'Neil,7"]);
    expect(marks("Identifier,Grade\nParticipant 7,", ["Participant", 7])).toEqual(["Participant 7,,7"]);
  });

  it("gives a group's mark to its members, and not to the participant with its number", () => {
    expect(marks(GROUPS, ["Blue", 7])).toEqual(["Participant 8,Bo,7", "Participant 9,Cy,7"]);
    expect(marks(GROUPS, ["Blue-Bo", 8])).toEqual(["Participant 8,Bo,8"]);
    expect(marks(GROUPS, ["Blue", 7], ["blue", 8])).toEqual([]);
  });

  it.each(["100.00", '"100,00"'])("scales a mark to a maximum of %s", (maximum) => {
    const worksheet = `Identifier,Full name,Grade,Maximum Grade\nParticipant 2,Bo,,${maximum}`;
    expect(marks(worksheet, ["Bo", 2])).toEqual(["Participant 2,Bo,37.74"]);
  });

  it("is told from another table", () => {
    expect(readWorksheet(Buffer.from("name,id\nada,1")).refusal).toContain('no column "Identifier"');
  });
});

it("writes the table that each gradebook imports", () => {
  const tableFor = (platform) => {
    const { columns, rows } = gradebookFor([{ ...ADA, platform }]);
    return [columns, ...rows([ADA])].map((row) => row.join());
  };
  expect(["canvas", "moodle", "github"].map(tableFor)).toEqual([
    ["Student,ID,SIS User ID,SIS Login ID,Section,Hammurabi", "Points Possible,,,,,5.3", "ada,11,,,,0.3"],
    ["name,id,mark,outOf,toRead", "ada,11,0.3,5.3,2"],
    ["name,id,mark,outOf,toRead", "ada,11,0.3,5.3,2"],
  ]);
  const [row] = RESULTS.rows([ADA]);
  expect(Object.fromEntries(RESULTS.columns.map((column, at) => [column, row[at]]))).toMatchObject({
    name: "ada",
    id: "11",
    uprising: "broken",
    mark: 0.3,
    outOf: 5.3,
    toRead: 2,
  });
});

it("gives Gradescope the same mark, as plain text", () => {
  const results = JSON.parse(gradescopeResults(ADA));
  expect(results).toMatchObject({ score: 0.3, output_format: "text", test_output_format: "text" });
  expect(
    results.tests.map(({ name, score, max_score, status }) => [name, score, max_score, status].join()),
  ).toEqual(["uprising,0,3,failed", "opening,0,2,failed", "seed,0.2,0.2,passed", "term,0.1,0.1,passed"]);
  expect(results.tests[0].output).toContain("Where: A.java:3\n\nBuy? 0");
});

it("fails an unchecked result in JUnit's XML too", () => {
  const xml = junitReport([ADA]);
  expect(xml).toContain(
    `<testsuite name="ada (11)" tests="${CHECK_IDS.length}" failures="1" errors="1" skipped="${CHECK_IDS.length - 4}">`,
  );
  expect(xml).toMatch(/name="uprising"><failure type="broken".*name="opening"><error type="unchecked"/s);
});

it("keeps a student's name and output as text", () => {
  const solution = { ...ADA, name: HOSTILE, notes: [HOSTILE], files: [HOSTILE], problem: HOSTILE };
  for (const text of [feedbackPage(solution), junitReport([solution])]) {
    expect(["<script", "\u001b", "\uffff"].filter((raw) => text.includes(raw))).toEqual([]);
    expect(text).toContain("&#60;script&#62;&#34;&#38;\\u001b");
  }
});

it("gives every student a page of their own", () => {
  const names = [
    ["Zoë O'Neil", "7"],
    ["ada", null],
    ["Ada", null],
    ["../..", null],
    ["con", null],
    ["bo", "bo"],
  ];
  expect(pageNames(names.map(([name, id]) => ({ name, id })))).toEqual([
    "Zoë-O-Neil_7.html",
    "ada.html",
    "Ada_2.html",
    "student.html",
    "con_.html",
    "bo.html",
  ]);
});
