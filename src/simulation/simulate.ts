import { availableParallelism } from "node:os";
import type { Edition } from "../engine/edition.ts";
import type { Batch, Player } from "./batch.ts";
import { type Lane, localLane, WorkerLane } from "./lane.ts";
import { type BotSource, loadPlayer } from "./players.ts";
import { batchesOf } from "./pool.ts";
import { type BotReport, Tally } from "./tally.ts";

export const MOST_WORKERS = 64;
const USUAL_GAMES = 10_000;

/** @internal */
export interface Run {
  readonly edition: Edition;
  readonly bots: readonly (BotSource | Player)[];
  readonly seed: string;
  readonly games?: number | undefined;
  readonly workers?: number | undefined;
  /** Ends the run early, with a report on the games so far. */
  readonly signal?: AbortSignal | undefined;
  /** Sees each batch, in order. Its memory is used again afterwards. */
  onBatch?(batch: Batch, games: number): void;
}

export interface Simulation {
  game: string;
  rules: string;
  /** The first seed. The second is this with `_2` added, and so on. */
  seed: string;
  /** How many each bot played. */
  games: number;
  /** All the bots' games together, start-up included. */
  gamesPerSecond: number;
  /** True when the run was ended early. */
  interrupted: boolean;
  bots: BotReport[];
}

async function lanesFor({ edition, bots, seed }: Run, workers: number): Promise<Lane[]> {
  if (!bots.some((source) => "bot" in source))
    return Array.from({ length: workers }, () => new WorkerLane(edition, bots, seed));
  const players = await Promise.all(
    bots.map((source) => ("bot" in source ? source : loadPlayer(edition, source))),
  );
  return [localLane(edition, players, seed)];
}

/**
 * Lets every bot play the same seeds.
 * @internal
 */
export async function runSimulation(run: Run): Promise<Simulation> {
  const {
    edition,
    bots,
    seed,
    games = USUAL_GAMES,
    workers = Math.min(MOST_WORKERS, availableParallelism()),
  } = run;
  const began = performance.now();
  const entrants = bots.map(({ name }, column) => ({ name, tally: new Tally(column) }));
  let played = 0;
  const lanes = await lanesFor(run, Math.min(workers, games));
  for await (const batch of batchesOf(lanes, games, bots.length, run.signal)) {
    for (const { tally } of entrants) tally.add(batch);
    played = batch.to;
    run.onBatch?.(batch, games);
  }
  return {
    game: edition.game,
    rules: edition.rules,
    seed,
    games: played,
    gamesPerSecond: Number(((1000 * played * bots.length) / (performance.now() - began)).toPrecision(4)),
    interrupted: played < games,
    bots: entrants.map(({ name, tally }) => tally.report(name, edition, seed)),
  };
}
