import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, vi } from "vitest";
import { checkSolution } from "../../src/check/solution.ts";
import { need } from "../support/tools.ts";
import { writeFiles } from "./solutions.ts";

export function withJava() {
  vi.setConfig({ maxConcurrency: 3 });
  beforeEach((test) => need("a JDK", test));
}

/** Checks a solution that is made of these files. */
export async function checkFiles(files, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hindsight-"));
  try {
    return await checkSolution(writeFiles(folder, files), options);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export const idsThat = (result, { checks }) =>
  checks.filter((one) => one.result === result).map(({ id }) => id);

/** All that keeps a solution from full marks, in words. */
export function failures({ problem, checks }) {
  if (problem) return [problem];
  return checks
    .filter(({ result }) => result !== "holds")
    .map(({ id, result, detail }) => `${id} is ${result}: ${detail}`);
}
