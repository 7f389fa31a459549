import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { checkClass, type Solution } from "../../check/class.ts";
import { Intake, type Submission } from "../../check/intake/submissions.ts";
import { passes, readWeights } from "../../check/marks.ts";
import { type Participant, readWorksheet, whoseWork } from "../../check/worksheet.ts";
import { csvRows, csvText } from "../../engine/csv.ts";
import { isRefusal, orThrow, type Refusal } from "../../engine/refusal.ts";
import { lookUp } from "../../engine/typed-input.ts";
import { causeOf } from "../../node/errors.ts";
import { Progress } from "../../node/io/progress.ts";
import { complain, show, showJson } from "../../node/io/screen.ts";
import { findJdk } from "../../node/programs/java.ts";
import type { Call, Command } from "../arguments/call.ts";
import { FORCE, JSON_REPORT } from "../arguments/flags.ts";
import { orWrongCall, WrongCall } from "../arguments/wrong-call.ts";
import { readUpTo } from "../files/disk.ts";
import { type Output, outputFor, outputsAt } from "../files/output.ts";
import { gradescopeResults, junitReport } from "../reports/check/autograders.ts";
import { feedbackPage, pageNames } from "../reports/check/feedback.ts";
import { gradebookFor, RESULTS } from "../reports/check/tables.ts";
import { checkReport } from "../reports/check/text.ts";
import { confineOrAsk, TRUST } from "../trust.ts";

const MOST_WORKERS = 64;
const OUTPUTS = ["csv", "gradebook", "feedback", "gradescope", "junit"];

/** The shells of Windows leave the star of `class/*` to the program. */
function expanded(path: string): string[] {
  if (basename(path) !== "*" || existsSync(path) || !existsSync(dirname(path))) return [path];
  const names = readdirSync(dirname(path)).filter((name) => !name.startsWith("."));
  return names.sort().map((name) => join(dirname(path), name));
}

function pathsOf(call: Call): string[] {
  const paths = call.operands.slice(1).flatMap(expanded);
  if (paths.length === 0)
    throw call.wrong('Name the folder of a solution, such as "." for this one, or a class\'s zip.');
  for (const path of paths) {
    try {
      statSync(path);
    } catch (error) {
      throw new Error(`Cannot read ${path}: ${causeOf(error)}.`);
    }
  }
  return paths;
}

/** What `read` makes of the file that a flag names. */
function fileOf<Content>(
  call: Call,
  flag: string,
  read: (bytes: Uint8Array) => Content | Refusal,
): Content | undefined {
  const path = call.text(flag);
  if (path === undefined) return undefined;
  let bytes: Uint8Array;
  try {
    bytes = readUpTo(path);
  } catch (error) {
    throw new WrongCall(`Cannot open ${path}: ${causeOf(error)}.`);
  }
  const content = read(bytes);
  if (isRefusal(content)) throw new WrongCall(`Cannot use ${path}. ${content.refusal}`);
  return content;
}

/** Says whose marks Moodle will not get. */
function tellUnmatched(submissions: readonly Submission[], worksheet?: readonly Participant[]): void {
  if (worksheet) {
    const matched = new Set(whoseWork(worksheet, submissions).map(([, submission]) => submission));
    for (const { name } of submissions.filter((submission) => !matched.has(submission)))
      complain(`No row of the worksheet is clearly for ${name}, so enter that mark by hand.`);
  } else if (submissions.some(({ platform }) => platform === "moodle"))
    complain("For a table that Moodle imports, download its grading worksheet and add --worksheet FILE.");
}

async function pagesFor(call: Call, submissions: readonly Submission[]): Promise<Output[]> {
  const folder = call.text("feedback");
  if (folder === undefined) return [];
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new Error(
      `Cannot make the folder ${folder}: ${existsSync(folder) ? "a file has that name" : causeOf(error)}.`,
    );
  }
  return outputsAt(
    call,
    pageNames(submissions).map((name) => join(folder, name)),
  );
}

/** Asks about every file before the long work, and gives a function that writes them all. */
async function prepareFiles(
  call: Call,
  submissions: readonly Submission[],
  worksheet?: readonly Participant[],
): Promise<(solutions: readonly Solution[]) => void> {
  if (call.has("gradescope") && submissions.length > 1)
    throw new WrongCall(`--gradescope holds one solution's result, and here are ${submissions.length}.`);
  // A machine without Java must not put a 0 beside every name.
  if (!call.has("run") && OUTPUTS.some((flag) => call.has(flag))) orThrow(await findJdk());
  const sheet = gradebookFor(submissions, worksheet);
  if (call.has("gradebook")) tellUnmatched(submissions, worksheet);
  const results = await outputFor(call, "csv", csvRows([RESULTS.columns]));
  const gradebook = await outputFor(call, "gradebook", csvRows([sheet.columns]));
  const gradescope = await outputFor(call, "gradescope", "{");
  const junit = await outputFor(call, "junit", "<?xml");
  const pages = await pagesFor(call, submissions);
  return (solutions) => {
    results?.write(csvText(RESULTS.columns, RESULTS.rows(solutions)));
    gradebook?.write(csvText(sheet.columns, sheet.rows(solutions)));
    junit?.write(junitReport(solutions));
    for (const [at, solution] of solutions.entries()) {
      gradescope?.write(gradescopeResults(solution));
      pages[at]?.write(feedbackPage(solution));
    }
  };
}

async function check(call: Call): Promise<void> {
  const advice = "Name it before the folders: check hammurabi FOLDER.";
  if (call.operand === undefined) throw call.wrong("Name the game and a folder: check hammurabi FOLDER.");
  orWrongCall(lookUp(call.operand, [{ name: "hammurabi" }], "a game that can be checked", advice));
  call.forbidTogether("gradescope", "class", "Gradescope checks one solution at a time");
  const run = call.text("run");
  if (run?.trim() === "") throw call.wrong("--run needs a value: COMMAND.");
  const workers = call.number("workers", 1, MOST_WORKERS);
  const weights = fileOf(call, "weights", readWeights);
  if (call.has("worksheet") && !call.has("gradebook"))
    throw call.wrong("--worksheet needs --gradebook FILE, for the marks.");
  const worksheet = fileOf(call, "worksheet", readWorksheet);
  const holds = call.has("class") ? "class" : call.has("gradescope") ? "solution" : undefined;
  const intake = new Intake({
    holds,
    run,
    except: [...OUTPUTS, "weights", "worksheet"].flatMap((flag) => call.all(flag)),
  });
  const progress = new Progress();
  try {
    await intake.read(pathsOf(call));
    const { submissions, leftOut } = intake;
    for (const file of leftOut) complain(`${file} is not a folder, a zip or a Java file, so it is left out.`);
    if (submissions.length === 0) throw call.wrong("There is no solution to check.");
    const confined = await confineOrAsk({ trust: call.has("trust"), several: submissions.length > 1 });
    const writeFiles = await prepareFiles(call, submissions, worksheet);
    const solutions = await checkClass(submissions, {
      run,
      confined,
      weights,
      workers,
      onProgress: (share, done) => progress.show(share, `${done} of ${submissions.length} checked`),
    });
    progress.clear();
    if (!solutions.every(passes)) process.exitCode = 1;
    // The files come first: a reader such as `head` ends this process once it has seen enough.
    writeFiles(solutions);
    if (call.has("json")) showJson({ confined, solutions });
    else show(checkReport(solutions, call.has("feedback")));
  } finally {
    progress.clear();
    intake.close();
  }
}

export const COMMAND: Command = {
  flags: [
    { name: "class", summary: "Each path holds many students, though its layout does not show it." },
    {
      name: "weights",
      value: "FILE",
      summary: 'What the checks are worth, as in {"uprising": 2, "others": 1}.',
    },
    { name: "run", value: "COMMAND", summary: "Start the game with this, in its folder. For any language." },
    JSON_REPORT,
    { name: "csv", value: "FILE", summary: "Write each solution's results, findings and mark." },
    {
      name: "gradebook",
      value: "FILE",
      summary: "Write the marks as a table that Canvas or Moodle imports.",
    },
    {
      name: "worksheet",
      value: "FILE",
      summary: "Moodle's grading worksheet, which says who gets each mark.",
    },
    { name: "feedback", value: "FOLDER", summary: "Write a web page for each student." },
    { name: "gradescope", value: "FILE", summary: "Write Gradescope's results.json, for one solution." },
    { name: "junit", value: "FILE", summary: "Write JUnit's XML." },
    FORCE,
    TRUST,
    { name: "workers", value: "N", summary: "How many solutions to check at a time (one for each core)." },
  ],
  notes: [
    "A PATH is a solution of the Hammurabi exercise, as a folder, a zip or Java files, or a whole class as Canvas, Moodle or GitHub Classroom gives it.",
    "A check that holds earns its weight. The exit status is 0 only when all that have a weight hold.",
    "Several solutions are each confined to their own files. A single one runs in a copy, with your own rights.",
  ],
  run: check,
};
