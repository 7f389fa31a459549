// The records beside the saves, in the data folder: what games cost, and how puzzles went.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { costOf, type GameCost } from "../../coach/cost.ts";
import type { PuzzleTry } from "../../coach/puzzle-position.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { Costs, type OwnMistake } from "../../history/costs.ts";
import * as records from "../../history/records.ts";
import { dataFolder, makeFolder } from "../../node/data-folder.ts";
import { tableAtHand } from "../../node/tables.ts";
import { writeWhole } from "./disk.ts";
import { allResults, type FileResult, matchOf } from "./results.ts";

/** How long a command grades games before it goes on without the rest, in seconds of processor time. */
const GRADING_SECONDS = 1;

const fileOf = (name: string): string => join(dataFolder(), `${name}.cache`);

const RECORDS: records.RecordStore = {
  read: (name) => readFile(fileOf(name), "utf8"),
  async write(name, text) {
    makeFolder(dataFolder());
    writeWhole(fileOf(name), text);
  },
};

/** Null when the coach cannot grade the game, or would have to solve its rules first. */
export async function costAtOnce(match: Match): Promise<GameCost | null> {
  const cost = await costOf(match, tableAtHand).catch(() => null);
  return isRefusal(cost) ? null : cost;
}

export function openCosts(): Promise<Costs<FileResult>> {
  return Costs.open({ records: RECORDS, matchOf, costOf: costAtOnce });
}

/** Says whether there is time to grade another game. A busy machine does not shorten that time. */
export function gradingBudget(): () => boolean {
  const start = process.cpuUsage();
  return () => process.cpuUsage(start).user < GRADING_SECONDS * 1e6;
}

/** For puzzles, newest first. `game` narrows them to one game. */
export async function ownMistakes(game?: string): Promise<OwnMistake[]> {
  const results = allResults().filter((result) => game === undefined || result.game === game);
  return (await openCosts()).mistakes(results, gradingBudget());
}

export function puzzleTries(): Promise<PuzzleTry[]> {
  return records.puzzleTries(RECORDS);
}

export function notePuzzleTry(id: string, solved: boolean): Promise<void> {
  return records.notePuzzleTry(RECORDS, { id, solved, at: new Date().toISOString() });
}
