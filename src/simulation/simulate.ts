import { availableParallelism } from "node:os";
import type { Bot } from "../engine/edition.ts";
import { nthSeed } from "../engine/seeds.ts";
import type { Batch, Runner } from "./batch.ts";
import { CostTally } from "./costs.ts";
import { BotError, type Fault, isFault } from "./failure.ts";
import { type Launch, prepare } from "./launch.ts";
import { localRunner } from "./local-runner.ts";
import { MixedRunner, type Reviewed } from "./mixed-runner.ts";
import { type BotSource, isCoach, isProgram, loadBot, type Player } from "./players.ts";
import { batchesOf } from "./pool.ts";
import { ProgramRunner } from "./program-runner.ts";
import { type Setting, settingFor, tablesOf } from "./setting.ts";
import { type BotReport, Tally } from "./tally.ts";
import { ThreadRunner } from "./thread-runner.ts";

export const MOST_WORKERS = 64;
const USUAL_GAMES = 10_000;
/** The coach takes far longer over a game than a bot does. */
const USUAL_GAMES_TO_REVIEW = 200;

/** @internal */
export interface Run {
  readonly edition: Setting["edition"];
  readonly bots: readonly (BotSource | Player)[];
  readonly seed: string;
  readonly games?: number | undefined;
  readonly workers?: number | undefined;
  /** Lets the coach weigh every game. Not for bots that are functions. */
  readonly review?: boolean;
  /** Ends the run early, with a report on the games so far. */
  readonly signal?: AbortSignal | undefined;
  /** Called once the coach is ready, which can take a while under a rules file. */
  onStart?(): void;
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

/** @internal */
export function usualWorkers(): number {
  return Math.min(MOST_WORKERS, availableParallelism());
}

/** A plain JavaScript caller can hand over anything, and must hear of it before any worker starts. */
function signalFrom(given: Run["signal"]): AbortSignal | undefined {
  if (given === undefined || given === null || typeof given.addEventListener === "function") return given;
  const slip = given instanceof AbortController ? " For an AbortController, pass controller.signal." : "";
  throw new TypeError(`signal must be an AbortSignal.${slip}`);
}

/** A runner for each worker, each of which plays all the bots. `launches` gains what must be removed afterwards. */
async function runnersFor(
  run: Run,
  setting: Setting,
  workers: number,
  launches: Map<number, Launch>,
): Promise<Runner[]> {
  const { edition, bots, seed, review } = run;
  const orStop = <Ready>(result: Ready | Fault, column: number): Ready => {
    if (isFault(result)) throw new BotError(edition, bots, seed, { ...result, column, game: 0, moves: null });
    return result;
  };
  const local = bots.some((bot) => "bot" in bot);
  const functions: { bot: Bot; column: number }[] = [];
  const sources: { source: BotSource; column: number }[] = [];
  for (const [column, source] of bots.entries()) {
    if ("bot" in source) functions.push({ bot: source.bot, column });
    else if (isProgram(source)) launches.set(column, orStop(await prepare(source), column));
    else if (local)
      functions.push({ bot: orStop(await loadBot(edition, source, tablesOf(setting)), column), column });
    else sources.push({ source, column });
  }
  return Array.from({ length: local ? 1 : workers }, () => {
    const thread = sources.length > 0 || review ? new ThreadRunner(setting, sources) : null;
    const own = local ? localRunner(setting, functions) : thread;
    // On its own, a thread can have the next batch waiting while it plays one.
    if (own && launches.size === 0 && !review) return own;
    const programs = [...launches].map(
      ([column, launch]) => new ProgramRunner(setting, launch, { column, showLog: true }),
    );
    return new MixedRunner(seed, own ? [own, ...programs] : programs, review ? thread : null);
  });
}

/**
 * Lets every bot play the same seeds. Rejects with a `BotError` when one fails.
 * @internal
 */
export async function runSimulation(run: Run): Promise<Simulation> {
  const { edition, bots, seed, review } = run;
  const signal = signalFrom(run.signal);
  const { games = review ? USUAL_GAMES_TO_REVIEW : USUAL_GAMES, workers = usualWorkers() } = run;
  const began = performance.now();
  const setting = await settingFor(edition, seed, review || bots.some(isCoach));
  run.onStart?.();
  const entrants = bots.map(({ name }, column) => ({
    name,
    tally: new Tally(column),
    costs: new CostTally(edition),
  }));
  const launches = new Map<number, Launch>();
  let runners: Runner[] = [];
  let played = 0;
  try {
    runners = await runnersFor(run, setting, Math.min(workers, games), launches);
    for await (const [batch, result] of batchesOf<Reviewed>(runners, games, bots.length, signal)) {
      if (isFault(result)) throw new BotError(edition, bots, seed, result);
      for (const { tally } of entrants) tally.add(batch);
      result.costs?.forEach((costs, entry) => {
        entrants[entry % bots.length]?.costs.add(
          costs,
          nthSeed(seed, batch.from + Math.floor(entry / bots.length)),
        );
      });
      played = batch.to;
      run.onBatch?.(batch, games);
    }
  } finally {
    await Promise.all(runners.map((runner) => runner.close()));
    for (const launch of launches.values()) launch.remove?.();
  }
  return {
    game: edition.game,
    rules: edition.rules,
    seed,
    games: played,
    gamesPerSecond: Number(((1000 * played * bots.length) / (performance.now() - began)).toPrecision(4)),
    interrupted: played < games,
    bots: entrants.map(({ name, tally, costs }) => ({
      ...tally.report(name, edition, seed, entrants[0]?.tally ?? tally),
      ...(setting.coach && review && { lessons: costs.lessons(setting.coach) }),
    })),
  };
}
