import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Edition } from "../engine/edition.ts";
import { nthSeed } from "../engine/seeds.ts";
import { type Batch, blame, type Player, PULSE, playBatch, sharedNumbers } from "./batch.ts";
import type { BotSource } from "./players.ts";

/** Something that plays batches, one after another. */
export interface Lane {
  readonly backlog: number;
  /** Gives the milliseconds taken. A failure is a value, so that the earliest can be picked. */
  play(batch: Batch): Promise<number | Error>;
  close(): Promise<unknown>;
}

/** What a worker is told at its start. */
export interface Brief {
  readonly game: string;
  readonly rules: string;
  readonly seed: string;
  readonly bots: readonly BotSource[];
  readonly pulse: Int32Array;
}

const SECONDS_A_MOVE = 5;
/** A busy machine can be slow to start a thread and read the coach's tables. */
const SECONDS_TO_LOAD = 20;
const CHECKS_A_SECOND = 10;
const LOADING = -1;
/** A game's garbage dies at once. Left alone, V8 would grow this to 48 MB in a long run, for no speed. */
const YOUNG_HEAP_MB = 12;

/** A worker thread, watched from here: only another thread can stop a bot that is stuck in a loop. */
export class WorkerLane implements Lane {
  private readonly brief: Brief;
  private readonly worker: Worker;
  private readonly watch: NodeJS.Timeout;
  private readonly waiting: ((result: number | Error) => void)[] = [];
  private failure: Error | null = null;
  private lastPulse = "";
  /** Counted in checks rather than by the clock, so that a laptop's sleep is not blamed on the bot. */
  private stillFor = 0;

  constructor({ game, rules }: Edition, bots: readonly BotSource[], seed: string) {
    const pulse = sharedNumbers(PULSE.length);
    pulse[PULSE.game] = LOADING;
    this.brief = { game, rules, seed, bots, pulse };
    // The caller's own flags, such as --input-type, need not suit a worker.
    this.worker = new Worker(new URL("./worker.js", import.meta.url), {
      workerData: this.brief,
      execArgv: ["--no-warnings"],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    })
      .on("message", (milliseconds: number) => this.waiting.shift()?.(milliseconds))
      .on("error", (error: unknown) => this.fail(this.explain(error)))
      .on("exit", () => this.fail(this.blame("stopped its thread before the run was over.")));
    this.watch = setInterval(() => this.check(), 1000 / CHECKS_A_SECOND);
  }

  get backlog(): number {
    return this.waiting.length;
  }

  play(batch: Batch): Promise<number | Error> {
    if (this.failure) return Promise.resolve(this.failure);
    this.worker.postMessage(batch);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  close(): Promise<unknown> {
    clearInterval(this.watch);
    return this.worker.terminate();
  }

  private check(): void {
    const { pulse } = this.brief;
    const now = pulse.join();
    this.stillFor = now === this.lastPulse && this.backlog > 0 ? this.stillFor + 1 : 0;
    this.lastPulse = now;
    const [limit, task] =
      pulse[PULSE.game] === LOADING ? [SECONDS_TO_LOAD, "to load"] : [SECONDS_A_MOVE, "on one move"];
    if (this.stillFor >= limit * CHECKS_A_SECOND)
      this.fail(this.blame(`took over ${limit} seconds ${task}.`));
  }

  private explain(error: unknown): Error {
    if (!(error instanceof Error)) return this.blame(`threw: ${String(error)}`);
    return "code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY"
      ? this.blame("ran out of memory.")
      : error;
  }

  private blame(deed: string): Error {
    const { pulse, bots, seed } = this.brief;
    const game = pulse[PULSE.game] ?? LOADING;
    if (game === LOADING) return new Error(`A bot (${bots.map(({ name }) => name).join(", ")}) ${deed}`);
    return blame(bots[pulse[PULSE.bot] ?? 0]?.name ?? "", nthSeed(seed, game), deed);
  }

  private fail(failure: Error): void {
    this.failure ??= failure;
    for (const resolve of this.waiting.splice(0)) resolve(this.failure);
  }
}

/** This thread, for bots that are functions and so cannot be sent to a worker. */
export function localLane(edition: Edition, players: readonly Player[], seed: string): Lane {
  const pulse = new Int32Array(PULSE.length);
  let open = true;
  return {
    backlog: 0,
    async play(batch) {
      await setImmediate();
      try {
        return open ? playBatch(edition, players, seed, batch, pulse) : new Error("The run has ended.");
      } catch (error) {
        open = false;
        return error as Error;
      }
    },
    async close() {
      open = false;
    },
  };
}
