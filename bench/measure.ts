import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { grouped } from "../src/engine/wording.ts";
import type { Simulation } from "../src/simulation/simulate.ts";

/** One line of the report. A figure without a target is only reported. */
export type Finding = readonly [what: string, figure: string, target?: string, met?: boolean];

export const COMMAND: string = fileURLToPath(new URL("../dist/node/hindsight.js", import.meta.url));
export const SCRATCH: string = mkdtempSync(join(tmpdir(), "hindsight-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

// Extra certificates add a fixed delay to every start of Node, which would flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;
process.env.HINDSIGHT_HOME = join(SCRATCH, "empty");

/** Runs a program to its end, and gives its output. */
export function run(program: string, words: readonly string[], cwd: string = SCRATCH): string {
  const { status, stdout, stderr, error } = spawnSync(program, words, {
    cwd,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? stderr}`);
  return stdout;
}

export function node(...words: string[]): string {
  return run(process.execPath, words);
}

export function simulation(call: string): Simulation {
  return JSON.parse(node(COMMAND, "simulate", ...call.split(" "), "--seed", "bench", "--json"));
}

export function peakMegabytes(call: string): number {
  const probe = join(SCRATCH, "probe.mjs");
  writeFileSync(
    probe,
    'import { writeFileSync } from "node:fs"; process.on("exit", () => writeFileSync("peak", String(process.resourceUsage().maxRSS)));',
  );
  node("--import", pathToFileURL(probe).href, COMMAND, ...call.split(" "));
  return Number(readFileSync(join(SCRATCH, "peak"), "utf8")) / 1024;
}

export function milliseconds(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** The median of each measure. They take turns, so that a busy moment of the machine falls on all alike. */
export async function sideBySide<Name extends string>(
  rounds: number,
  measures: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const series = Object.entries<() => number | Promise<number>>(measures).map(([name, measure]) => ({
    name,
    measure,
    values: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { measure, values } of series) values.push(await measure());
  }
  const medians = series.map(({ name, values }) => [name, values.sort((a, b) => a - b)[rounds >> 1]]);
  return Object.fromEntries(medians);
}

export const whole = (value: number): string => grouped(Math.round(value));
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
