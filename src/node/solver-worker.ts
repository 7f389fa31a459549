// Solves one rules file on a thread of its own, and keeps the table.
import { parentPort, workerData } from "node:worker_threads";
import { orThrow } from "../engine/refusal.ts";
import { CATALOG } from "../games/catalog.ts";
import { writeCache } from "./cache.ts";
import type { SolverJob } from "./solving.ts";

const { rulesFile, rulesVersion, share } = workerData as SolverJob;
const solver = await orThrow(CATALOG.readRules(rulesFile, rulesVersion)).loadSolver?.();
if (!solver) throw new Error("These rules need no table.");
const table = solver.solve((done) => {
  share[0] = done;
});
share[0] = 1;
writeCache(solver.key, table);
parentPort?.postMessage(table);
