import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { messageOf } from "../engine/wording.ts";
import { cleanUpLater } from "../node/programs/cleanup.ts";
import { type Called, checkCalculation } from "./calls/calls.ts";
import { copySolution } from "./folder.ts";
import { Bridge } from "./java/bridge.ts";
import { commandConsole, javaConsole } from "./play/consoles.ts";
import { checkByPlaying } from "./play/play.ts";
import type { Known } from "./play/player.ts";
import { CALCULATIONS, type Check, type CheckId, PLAYED, unchecked, type Verdict } from "./verdict.ts";

export const CHECK_IDS: readonly CheckId[] = [...CALCULATIONS, ...PLAYED];

export interface Report {
  /** The Java files that were taken for the game. */
  readonly files: readonly string[];
  /** Why the solution cannot be run, if it cannot. */
  readonly problem: string | null;
  readonly notes: readonly string[];
  readonly jdk: string | null;
  readonly checks: readonly Check[];
}

export interface CheckOptions {
  /** A command line that starts the game in its folder, in place of its Java. */
  readonly run?: string | undefined;
  onCheck?(): void;
}

const NO_JAVA = unchecked("Methods are called only in Java that compiles with an installed JDK.");

function report(
  verdicts: ReadonlyMap<CheckId, Verdict>,
  problem: Refusal | undefined,
  files: string[] = [],
): Report {
  const rest = unchecked(`The solution cannot be run. ${problem?.refusal}`);
  const checks = CHECK_IDS.map((id) => ({ id, ...(verdicts.get(id) ?? rest) }));
  return { files, problem: problem?.refusal ?? null, notes: [], jdk: null, checks };
}

async function checkCopy(
  copy: string,
  java: Bridge | Refusal,
  { run, onCheck = () => {} }: CheckOptions,
): Promise<Report> {
  const verdicts = new Map<CheckId, Verdict>();
  if (isRefusal(java) && run === undefined) return report(verdicts, java);
  const bridge = isRefusal(java) ? undefined : java;
  const files = bridge?.sources.map(({ path }) => path);
  const called = new Map<CheckId, Called>();
  for (const id of CALCULATIONS) {
    const result = bridge ? await checkCalculation(bridge, id) : { verdict: NO_JAVA };
    called.set(id, result);
    verdicts.set(id, result.verdict);
    onCheck();
  }
  const known: Known = {
    broken: new Set(CALCULATIONS.filter((id) => verdicts.get(id)?.result === "broken")),
    wrongCalls: new Set([...called.values()].flatMap(({ wrongCalls = [] }) => wrongCalls)),
    harvestCalled: verdicts.get("harvest")?.result !== "unchecked",
    hanging: CALCULATIONS.find((id) => called.get(id)?.hangs),
    where: (method) => bridge?.where(method) ?? bridge?.where("playGame") ?? bridge?.where("main"),
  };
  const console = run === undefined ? bridge && javaConsole(bridge) : commandConsole(run, copy);
  if (!console) return report(verdicts, refuse("It has no main method."), files);
  const played = await checkByPlaying(console, known, onCheck).finally(() => console.close());
  return isRefusal(played)
    ? report(verdicts, played, files)
    : report(new Map([...verdicts, ...played]), undefined, files);
}

/** Checks the solution in a folder. It works on a copy, and whatever the solution does is in the report. */
export async function checkSolution(folder: string, options: CheckOptions = {}): Promise<Report> {
  const copy = mkdtempSync(join(tmpdir(), "hindsight-check-"));
  const remove = cleanUpLater(() => rmSync(copy, { recursive: true, force: true, maxRetries: 5 }));
  let java: Bridge | Refusal;
  try {
    java = await Bridge.open(copy, await copySolution(folder, copy));
  } catch (error) {
    remove();
    return report(new Map(), refuse(`The folder cannot be read: ${messageOf(error)}.`));
  }
  try {
    return await checkCopy(copy, java, options);
  } finally {
    if (!isRefusal(java)) await java.close();
    remove();
  }
}
