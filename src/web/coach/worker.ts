// The coach thinks here, on a thread of its own, so that the page never freezes.
import { fromSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { orThrow, refuse } from "../../engine/refusal.ts";
import type { Save } from "../../engine/save.ts";
import { CATALOG } from "../../games/catalog.ts";
import { addOwnGame } from "../shell/own-game.ts";
import { JOBS, type Job } from "./jobs.ts";

export interface Request {
  readonly job: Job;
  readonly save: Save;
  readonly details: readonly unknown[];
}

async function answer({ job, save, details }: Request): Promise<unknown> {
  if (save.gameFile) await addOwnGame();
  const match = orThrow(fromSave(save, CATALOG));
  const objection = match.edition.rulesFile && (await match.edition.loadSolver?.())?.objection;
  if (objection) return refuse(objection);
  return (JOBS[job] as (match: Match, ...details: unknown[]) => unknown)(match, ...details);
}

addEventListener("message", async ({ data, ports }: MessageEvent<Request>) => {
  const failed = (error: Error): unknown => refuse(`The coach could not be loaded: ${error.message}`);
  ports[0]?.postMessage(await answer(data).catch(failed));
});
// Besides answers, the page is told what percentage is solved, or null when nothing is being solved.
// This first null also shows that the coach has started.
postMessage(null);
