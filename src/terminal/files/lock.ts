import { lstatSync, mkdirSync, rmdirSync } from "node:fs";
import { codeOf } from "../../node/errors.ts";
import { sleep } from "./disk.ts";

/** A lock is held for one write. One that lasts this long was left by a process that was killed. */
const STALE_MS = 2000;

/** Runs `work` while no other Hindsight can write the file. Making a folder is atomic on every system. */
export function withLock<Result>(path: string, work: () => Result): Result {
  const lock = `${path}.lock`;
  while (!tryToTake(lock)) {
    const takenAt = lstatSync(lock, { throwIfNoEntry: false })?.mtimeMs;
    if (takenAt !== undefined && Math.abs(Date.now() - takenAt) > STALE_MS) release(lock);
    else sleep(5);
  }
  try {
    return work();
  } finally {
    release(lock);
  }
}

function tryToTake(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

/** Only ever removes an empty folder, so a user's file of the same name is safe. */
function release(lock: string): void {
  try {
    rmdirSync(lock);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
  }
}
