import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { checkClass, passes, type Solution } from "../../check/class.ts";
import { CHECK_IDS } from "../../check/solution.ts";
import { lookUp } from "../../engine/typed-input.ts";
import { causeOf } from "../../node/errors.ts";
import { Progress } from "../../node/io/progress.ts";
import { complain, show, showJson } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { FORCE, JSON_REPORT } from "../arguments/flags.ts";
import { orWrongCall } from "../arguments/wrong-call.ts";
import { type Cell, csvFor } from "../files/csv.ts";
import { checkReport } from "../reports/check.ts";

const MOST_WORKERS = 64;
const COLUMNS = ["name", ...CHECK_IDS, "problem", "findings"];

function rowOf({ name, checks, problem }: Solution): Cell[] {
  const findings = checks
    .filter(({ result }) => result === "broken")
    .map(({ id, detail }) => `${id}: ${detail}`);
  return [
    name,
    ...checks.map(({ result }) => result),
    problem?.replace(/\s+/g, " ") ?? null,
    findings.join(" "),
  ];
}

/** The shells of Windows leave the star of `class/*` to the program. */
function expanded(path: string): string[] {
  if (basename(path) !== "*" || existsSync(path) || !existsSync(dirname(path))) return [path];
  const names = readdirSync(dirname(path)).filter((name) => !name.startsWith("."));
  return names.sort().map((name) => join(dirname(path), name));
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

function foldersOf(call: Call): string[] {
  const paths = call.operands.slice(1).flatMap(expanded);
  const files = paths.filter((path) => !isFolder(path));
  if (files.length === paths.length)
    throw call.wrong(
      `Name the folder of a solution, such as ${files[0] ? `${dirname(files[0])}, and not a file in it` : '"." for this one'}.`,
    );
  for (const file of files) complain(`${file} is not a folder, so it is left out.`);
  return paths.filter((path) => !files.includes(path));
}

async function check(call: Call): Promise<void> {
  const advice = "Name it before the folders: check hammurabi FOLDER.";
  if (call.operand === undefined) throw call.wrong("Name the game and a folder: check hammurabi FOLDER.");
  orWrongCall(lookUp(call.operand, [{ name: "hammurabi" }], "a game that can be checked", advice));
  const run = call.text("run");
  if (run?.trim() === "") throw call.wrong("--run needs a value: COMMAND.");
  const workers = call.number("workers", 1, MOST_WORKERS);
  const folders = foldersOf(call);
  const csv = await csvFor(call, COLUMNS);
  const progress = new Progress();
  const solutions = await checkClass(folders, {
    run,
    workers,
    onProgress: (done, total) => progress.update(done, total, "checks"),
  }).finally(() => progress.clear());
  if (!solutions.every(passes)) process.exitCode = 1;
  if (call.has("json")) showJson({ solutions });
  else show(checkReport(solutions));
  csv?.write(solutions.map(rowOf));
}

export const COMMAND: Command = {
  flags: [
    { name: "run", value: "COMMAND", summary: "Start the game with this, in its folder. For any language." },
    JSON_REPORT,
    { name: "csv", value: "FILE", summary: "Write a row for each solution." },
    FORCE,
    { name: "workers", value: "N", summary: "How many solutions to check at a time (one for each core)." },
  ],
  notes: [
    "Each folder holds one solution of the Hammurabi exercise. Java is found and compiled with your JDK, its seven calculations are called, and the game is played.",
    "The exit status is 1 if a check is broken or a solution cannot be run. What cannot be found or read is unchecked, and does not fail.",
    "A solution runs in a temporary copy, but with your own rights. Check only code that you would run yourself.",
  ],
  run: check,
};
