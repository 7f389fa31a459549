import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { listed, messageOf } from "../engine/wording.ts";
import { cleanUpLater } from "../node/programs/cleanup.ts";
import { type Called, checkCalculation } from "./calls/calls.ts";
import { castOf, checkMethods } from "./calls/required.ts";
import { copySolution, type Place } from "./folder.ts";
import { Compiler } from "./java/compiler.ts";
import { JavaSolution } from "./java/solution.ts";
import { checkByPlaying } from "./judge/judge.ts";
import { commandConsole, javaConsole } from "./play/consoles.ts";
import { Player } from "./play/player.ts";
import {
  CALCULATIONS,
  type Calculation,
  type Check,
  type CheckId,
  OTHER_CHECKS,
  unchecked,
  type Verdict,
} from "./verdict.ts";

export const CHECK_IDS: readonly CheckId[] = [...CALCULATIONS, ...OTHER_CHECKS];

export interface Report {
  /** The Java files that were taken for the game. */
  readonly files: readonly string[];
  /** The JDK that compiled and ran them. */
  readonly jdk: string | null;
  /** Why the solution cannot be run, if it cannot. */
  readonly problem: string | null;
  /** What a teacher may want to know, and that costs no marks. */
  readonly notes: readonly string[];
  readonly checks: readonly Check[];
}

export interface CheckOptions {
  /** A command line that starts the game in its folder, in place of its Java. */
  readonly run?: string | undefined;
  /** Compile and run it where it sees only its own files. */
  readonly confined?: boolean | undefined;
  onCheck?(): void;
}

const NO_JAVA = unchecked("Methods are seen only in Java that compiles with an installed JDK.");

function report(
  verdicts: ReadonlyMap<CheckId, Verdict>,
  problem?: Refusal,
  java?: JavaSolution,
  notes: string[] = [],
): Report {
  const rest = unchecked(`The solution cannot be run. ${problem?.refusal}`);
  const checks = CHECK_IDS.map((id) => ({ id, ...(verdicts.get(id) ?? rest) }));
  return {
    files: java?.files ?? [],
    jdk: java?.jdk ?? null,
    problem: problem?.refusal ?? null,
    notes,
    checks,
  };
}

async function checkCopy(
  place: Place,
  java: JavaSolution | undefined,
  { run, onCheck = () => {} }: CheckOptions,
): Promise<Report> {
  const called = new Map<Calculation, Called>();
  for (const id of CALCULATIONS) {
    called.set(id, java ? await checkCalculation(java, id) : { verdict: NO_JAVA });
    onCheck();
  }
  const cast = castOf(java?.methods ?? [], called);
  const verdicts = new Map<CheckId, Verdict>([...called].map(([id, { verdict }]) => [id, verdict]));
  verdicts.set("methods", java ? checkMethods(cast, java.methods) : NO_JAVA);
  onCheck();
  const notes = [...(java?.notes ?? [])];
  const printing = [...called.values()].flatMap(({ prints, method }) =>
    prints && method ? method.name : [],
  );
  if (printing.length > 0)
    notes.push(`A calculation should print nothing, but ${listed(printing, "and")} can print.`);
  const console = run === undefined ? java && javaConsole(java, cast) : commandConsole(run, place);
  if (!console) return report(verdicts, refuse("It has no main method."), java, notes);
  const player = new Player(console, console.watched ? cast : new Map(), called);
  const played = await checkByPlaying(player, notes, onCheck).finally(() => console.close());
  return isRefusal(played)
    ? report(verdicts, played, java, notes)
    : report(new Map([...verdicts, ...played]), undefined, java, notes);
}

/** Checks the solution in a folder. It works on a copy, and whatever the solution does is in the report. */
export function checkSolution(folder: string, options: CheckOptions = {}): Promise<Report> {
  const { run, confined = false } = options;
  return Compiler.using(confined, async (compiler) => {
    const copy = mkdtempSync(join(tmpdir(), "hindsight-check-"));
    const remove = cleanUpLater(() => rmSync(copy, { recursive: true, force: true, maxRetries: 5 }));
    let java: JavaSolution | Refusal | undefined;
    try {
      const copied = await copySolution(folder, copy).catch((error) =>
        refuse(`The folder cannot be read: ${messageOf(error)}.`),
      );
      if (isRefusal(copied)) return report(new Map(), copied);
      const place = { cwd: copy, confinement: confined ? copied.confinement : undefined };
      java = await JavaSolution.open(place, copied.files, compiler);
      if (!isRefusal(java)) return await checkCopy(place, java, options);
      return run === undefined ? report(new Map(), java) : await checkCopy(place, undefined, options);
    } finally {
      if (!isRefusal(java)) await java?.close();
      remove();
    }
  });
}
