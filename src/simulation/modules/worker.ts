// A worker thread. thread.ts is its other end.
import { parentPort, workerData } from "node:worker_threads";
import { orThrow } from "../../engine/refusal.ts";
import { findRules } from "../../games/catalog.ts";
import { sendOutputToLog, writeLog } from "../log.ts";
import { HEARTBEAT } from "./heartbeat.ts";
import { type Task, Tasks } from "./tasks.ts";
import type { WorkerSetup } from "./thread.ts";

const { game, rules, gameFile, seed, table, heartbeat }: WorkerSetup = workerData;
// A bot could import `workerData` too.
for (const name of Object.keys(workerData)) delete workerData[name];
const edition = gameFile
  ? (await import("../../node/game-file/code.ts")).editionFrom(gameFile)
  : orThrow(findRules(game, rules));
const tasks = new Tasks({ edition, seed, table }, heartbeat);

sendOutputToLog((text) => {
  Atomics.add(heartbeat, HEARTBEAT.writes, 1);
  writeLog(text);
  Atomics.add(heartbeat, HEARTBEAT.writes, 1);
});

// Replies must keep the order of the tasks.
let queue = Promise.resolve();
parentPort?.on("message", (task: Task) => {
  queue = queue.then(async () => parentPort?.postMessage(await tasks.run(task)));
});
