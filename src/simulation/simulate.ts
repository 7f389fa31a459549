import { availableParallelism } from "node:os";
import { nthSeed } from "../engine/seeds.ts";
import type { Batch } from "./batch.ts";
import { CostTally } from "./costs.ts";
import { BotError } from "./failure.ts";
import type { Job } from "./job.ts";
import { withThreads } from "./modules/thread.ts";
import { type BotSource, type FunctionBot, isCoach } from "./players.ts";
import { jdkOf } from "./programs/launch.ts";
import { schedule } from "./scheduler.ts";
import { hasCoach, type Setting, settingFor } from "./setting.ts";
import { type BotReport, Tally } from "./tally.ts";

export const MOST_WORKERS = 64;
const USUAL_GAMES = 10_000;
/** The coach takes far longer over a game than a bot does. */
const USUAL_GAMES_TO_REVIEW = 200;

/** @internal */
export interface Run {
  readonly edition: Setting["edition"];
  readonly bots: readonly (BotSource | FunctionBot)[];
  readonly seed: string;
  readonly games?: number | undefined;
  readonly workers?: number | undefined;
  /** Lets the coach weigh every game. */
  readonly review?: boolean;
  /** Also gives each mean with the luck taken out. */
  readonly adjust?: boolean | undefined;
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
  /** The JDK that ran its Java bots, if it has any. */
  jdk: string | null;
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

/**
 * Lets every bot play the same seeds. Rejects with a `BotError` when one fails.
 * @internal
 */
export async function runSimulation(run: Run): Promise<Simulation> {
  const { edition, bots, seed, review, adjust = false } = run;
  const signal = signalFrom(run.signal);
  const { games = review ? USUAL_GAMES_TO_REVIEW : USUAL_GAMES, workers = usualWorkers() } = run;
  const began = performance.now();
  const measuresLuck = adjust && (await hasCoach(edition));
  const setting = await settingFor(edition, seed, review || measuresLuck || bots.some(isCoach));
  run.onStart?.();
  const entrants = bots.map(({ name }, botIndex) => ({
    name,
    tally: new Tally(botIndex),
    costs: new CostTally(edition),
  }));
  let played = 0;
  const job: Job = {
    setting,
    bots,
    games,
    signal,
    measures: [...(review ? (["costs"] as const) : []), ...(measuresLuck ? (["luck"] as const) : [])],
    onBatch(batch) {
      for (const [botIndex, { tally, costs }] of entrants.entries()) {
        tally.add(batch);
        for (const [index, measured] of batch.measured[botIndex]?.entries() ?? [])
          if (measured.costs) costs.add(measured.costs, nthSeed(seed, batch.from + index));
      }
      played = batch.to;
      run.onBatch?.(batch, games);
    },
  };
  const local = bots.some((bot) => "bot" in bot);
  const failure = await withThreads(setting, local ? "local" : Math.min(workers, games), (threads) =>
    schedule(job, threads),
  );
  if (failure) throw new BotError(edition, bots, seed, failure);
  return {
    game: edition.game,
    rules: edition.rules,
    seed,
    games: played,
    gamesPerSecond: Number(((1000 * played * bots.length) / (performance.now() - began)).toPrecision(4)),
    interrupted: played < games,
    jdk: await jdkOf(bots),
    bots: entrants.map(({ name, tally, costs }) => ({
      ...tally.report(name, edition, seed, entrants[0]?.tally ?? tally, adjust),
      ...(setting.coach && review && { lessons: costs.lessons(setting.coach) }),
    })),
  };
}
