import { availableParallelism } from "node:os";
import { basename, resolve } from "node:path";
import { CHECK_IDS, checkSolution, type Report } from "./solution.ts";

export interface Solution extends Report {
  /** The folder's own name. */
  readonly name: string;
  /** Its path, as it was given. */
  readonly folder: string;
}

export interface ClassOptions {
  readonly run?: string | undefined;
  /** How many solutions to check at a time. One for each core, unless given. */
  readonly workers?: number | undefined;
  onProgress?(checksDone: number, checks: number): void;
}

export const passes = ({ problem, checks }: Report): boolean =>
  problem === null && checks.every(({ result }) => result !== "broken");

/** Checks many solutions side by side, and gives their reports in the order of the folders. */
export async function checkClass(
  folders: readonly string[],
  { run, workers = availableParallelism(), onProgress }: ClassOptions = {},
): Promise<Solution[]> {
  const solutions: Solution[] = [];
  const waiting = folders.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [at, folder] of waiting) {
      let left = CHECK_IDS.length;
      const advance = (checks: number): void => {
        left -= checks;
        done += checks;
        onProgress?.(done, CHECK_IDS.length * folders.length);
      };
      const report = await checkSolution(folder, { run, onCheck: () => advance(1) });
      solutions[at] = { name: basename(resolve(folder)), folder, ...report };
      advance(left);
    }
  };
  await Promise.all(Array.from({ length: workers }, work));
  return solutions;
}
