import { existsSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import envPaths from "env-paths";
import { codeOf } from "./errors.ts";

/** Where the history and the tables solved for rules files are kept. */
export function dataFolder(): string {
  return resolve(process.env.HINDSIGHT_HOME || envPaths("hindsight", { suffix: "" }).data);
}

/** Node's own recursive `mkdir` never returns under a folder such as /proc, so this makes one level at a time. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}
