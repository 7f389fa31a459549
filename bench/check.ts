import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { orThrow } from "../src/engine/refusal.ts";
import { findJdk } from "../src/node/programs/java.ts";
import { solution } from "../tests/check/solutions.ts";
import { COMMAND, type Finding, milliseconds, node, percent, run, SCRATCH, sideBySide } from "./measure.ts";

const CLASS_SIZE = 30;

function coreTimes(): { busy: number; all: number }[] {
  return cpus().map(({ times }) => {
    const all = Object.values(times).reduce((sum, time) => sum + time, 0);
    return { busy: all - times.idle, all };
  });
}

/** The time that a class takes, and how many cores were busy for it on average. */
async function wholeClass(folder: string): Promise<{ seconds: number; cores: number }> {
  const students = join(SCRATCH, "class");
  for (let student = 1; student <= CLASS_SIZE; student++)
    cpSync(folder, join(students, `student-${student}`), { recursive: true });
  const [before, began] = [coreTimes(), performance.now()];
  const words = [COMMAND, "check", "hammurabi", students, "--class"];
  const [status] = await once(spawn(process.execPath, words, { stdio: "ignore" }), "exit");
  if (status !== 0) throw new Error("A correct solution did not pass.");
  const shares = coreTimes().map(
    ({ busy, all }, core) => (busy - (before[core]?.busy ?? 0)) / (all - (before[core]?.all ?? 0)),
  );
  return {
    seconds: (performance.now() - began) / 1000,
    cores: shares.reduce((sum, share) => sum + share, 0),
  };
}

export async function check(): Promise<Finding[]> {
  const { javac } = orThrow(await findJdk());
  const folder = solution("plain");
  const time = await sideBySide(3, {
    compile: () => milliseconds(() => run(javac, ["-d", SCRATCH, join(folder, "Hammurabi.java")])),
    check: () => milliseconds(() => node(COMMAND, "check", "hammurabi", folder)),
  });
  const { seconds, cores } = await wholeClass(folder);
  const ratio = time.check / time.compile;
  const use = cores / availableParallelism();
  return [
    ["javac on one correct solution", `${time.compile.toFixed(0)} ms`],
    ["check on the same", `${time.check.toFixed(0)} ms, ${ratio.toFixed(1)}x`, "at most 10x", ratio <= 10],
    [`A class of ${CLASS_SIZE}, confined`, `${seconds.toFixed(1)} s`],
    [`Its use of ${availableParallelism()} cores`, percent(use), "at least 85%", use >= 0.85],
  ];
}
