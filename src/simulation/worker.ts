import { parentPort, workerData } from "node:worker_threads";
import { orThrow } from "../engine/refusal.ts";
import { findEdition } from "../games/index.ts";
import { type Batch, type Player, playBatch } from "./batch.ts";
import type { Brief } from "./lane.ts";
import { loadPlayer } from "./players.ts";

// Any error here ends the thread, and reaches the main one as the reason why the run stopped.
const { game, rules, seed, bots, pulse }: Brief = workerData;
const edition = orThrow(findEdition(game, rules));
// A bot's logging goes to standard error, so that it cannot spoil a report.
process.stdout.write = process.stderr.write.bind(process.stderr);
const players: Player[] = [];
for (const source of bots) players.push(await loadPlayer(edition, source));
parentPort?.on("message", (batch: Batch) =>
  parentPort?.postMessage(playBatch(edition, players, seed, batch, pulse)),
);
