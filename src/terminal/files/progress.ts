// What games cost, and how puzzles went, for the command.
import { costOf, type GameCost } from "../../coach/cost.ts";
import type { PuzzleTry } from "../../coach/puzzle-position.ts";
import type { TableSource } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { Costs, type OwnMistake } from "../../history/costs.ts";
import { RECENT_GAMES } from "../../history/progress.ts";
import * as tries from "../../history/puzzle-tries.ts";
import { newestFirst } from "../../history/stats.ts";
import { readCache, writeCache } from "../../node/cache.ts";
import { dataFolder } from "../../node/data-folder.ts";
import { causeOf } from "../../node/errors.ts";
import { complain } from "../../node/io/screen.ts";
import { tableAtHand } from "../../node/tables.ts";
import { HISTORY } from "./history.ts";
import { allResults, type FileResult, matchOf } from "./results.ts";

/** How long a command may spend on grading, in seconds of processor time: on recent games, and on older ones. */
const SECONDS_FOR_RECENT = 2;
const SECONDS_FOR_OLDER = 0.5;

/** Null when the coach cannot grade the game. Unless given other `tables`, it waits for no rules to be solved. */
export async function costOrNull(match: Match, tables: TableSource = tableAtHand): Promise<GameCost | null> {
  const cost = await costOf(match, tables).catch(() => null);
  return isRefusal(cost) ? null : cost;
}

export function openCosts(tables?: TableSource): Promise<Costs<FileResult>> {
  const cache = { read: readCache, write: writeCache };
  return Costs.open({ cache, matchOf, costOf: (match) => costOrNull(match, tables) });
}

/** Says whether there is time to grade another game. A busy machine does not shorten that time. */
function budgetOf(seconds: number): () => boolean {
  const start = process.cpuUsage();
  return () => process.cpuUsage(start).user < seconds * 1e6;
}

/**
 * Grades some of the games under one set of rules. Loading a coach is slow, so older games are graded only
 * along with recent ones: once those are done, the stats are as quick as without a coach.
 */
export async function gradeSome(costs: Costs<FileResult>, games: readonly FileResult[]): Promise<void> {
  const recent = newestFirst(games).slice(0, RECENT_GAMES);
  if (recent.every((game) => costs.of(game))) return;
  await costs.grade(recent, budgetOf(SECONDS_FOR_RECENT));
  if (recent.every((game) => costs.of(game))) await costs.grade(games, budgetOf(SECONDS_FOR_OLDER));
}

/** For puzzles, newest first. `game` narrows them to one game. */
export async function ownMistakes(game?: string): Promise<OwnMistake[]> {
  const results = allResults().filter((result) => game === undefined || result.game === game);
  return (await openCosts()).mistakes(results, budgetOf(SECONDS_FOR_RECENT));
}

export function puzzleTries(): PuzzleTry[] {
  return tries.puzzleTries(HISTORY);
}

/** Runs what writes a record. A disk that fails is reported, and play goes on. */
export function recording(write: () => void): void {
  try {
    write();
  } catch (error) {
    complain(`This cannot be recorded in ${dataFolder()}: ${causeOf(error)}.`);
  }
}

export function notePuzzleTry(id: string, solved: boolean): void {
  recording(() => tries.notePuzzleTry(HISTORY, id, solved));
}
