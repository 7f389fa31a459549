import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where the history and the tables solved for rules files are kept. */
export function dataFolder(): string {
  return resolve(process.env.HINDSIGHT_HOME || envPaths("hindsight", { suffix: "" }).data);
}
