import { availableParallelism } from "node:os";
import { isRefusal } from "../engine/refusal.ts";
import { scratchFolder } from "./intake/files.ts";
import { gather } from "./intake/gather.ts";
import type { Student } from "./intake/platforms.ts";
import type { Submission } from "./intake/submissions.ts";
import { EQUAL_WEIGHTS, type Marked, marked, type Weights } from "./marks.ts";
import { CHECK_IDS, type CheckOptions, checkSolution, type Report } from "./solution.ts";
import { unchecked } from "./verdict.ts";

export interface Solution extends Student, Marked {
  /** Its path as it was given, and on into any archive. */
  readonly folder: string;
}

export interface ClassOptions extends Omit<CheckOptions, "onCheck"> {
  readonly weights?: Weights | undefined;
  /** How many solutions to check at a time. One for each core, unless given. */
  readonly workers?: number | undefined;
  /** `share` is from 0 to 1. */
  onProgress?(share: number, solutionsDone: number): void;
}

async function checkSubmission({ parts }: Submission, options: CheckOptions): Promise<Report> {
  const scratch = scratchFolder();
  try {
    const gathered = await gather(parts, scratch.path, options.run);
    if (isRefusal(gathered)) {
      const verdict = unchecked(`The solution cannot be run. ${gathered.refusal}`);
      const checks = CHECK_IDS.map((id) => ({ id, ...verdict }));
      return { files: [], problem: gathered.refusal, notes: [], jdk: null, checks };
    }
    const report = await checkSolution(gathered.folder, options);
    return { ...report, notes: [...gathered.notes, ...report.notes] };
  } finally {
    scratch.remove();
  }
}

/** Checks and marks many submissions side by side, and gives them back in their order. */
export async function checkClass(
  submissions: readonly Submission[],
  { weights = EQUAL_WEIGHTS, workers = availableParallelism(), onProgress, ...options }: ClassOptions = {},
): Promise<Solution[]> {
  const solutions: Solution[] = [];
  const waiting = submissions.entries();
  let [checksDone, solutionsDone] = [0, 0];
  const work = async (): Promise<void> => {
    for (const [at, submission] of waiting) {
      let left = CHECK_IDS.length;
      const advance = (checks: number): void => {
        left -= checks;
        checksDone += checks;
        onProgress?.(checksDone / (CHECK_IDS.length * submissions.length), solutionsDone);
      };
      const report = await checkSubmission(submission, { ...options, onCheck: () => advance(1) });
      const { name, id, platform, late, source } = submission;
      solutions[at] = { name, id, platform, late, folder: source, ...marked(report, weights) };
      solutionsDone++;
      advance(left);
    }
  };
  await Promise.all(Array.from({ length: workers }, work));
  return solutions;
}
