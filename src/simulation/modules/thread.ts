import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { onExit } from "signal-exit";
import type { GameFile } from "../../engine/edition.ts";
import { rulesOf } from "../../games/catalog.ts";
import { codeOf } from "../../node/errors.ts";
import { type BotFault, type Failure, fault, STOPPED, tookOver } from "../failure.ts";
import type { MeasureName } from "../measures.ts";
import type { BotSource, FunctionBot } from "../players.ts";
import type { Played, Runner } from "../runner.ts";
import type { Setting } from "../setting.ts";
import { watchdog } from "../watchdog.ts";
import { HEARTBEAT, LOADING, NO_BOT, newHeartbeat } from "./heartbeat.ts";
import { faultFrom } from "./import.ts";
import { type Measurements, type Task, Tasks } from "./tasks.ts";

/** What a worker is told at its start. */
export interface WorkerSetup {
  readonly game: string;
  readonly rules: ReturnType<typeof rulesOf>;
  readonly gameFile: GameFile | undefined;
  readonly seed: string;
  readonly table: Uint8Array | undefined;
  readonly heartbeat: Int32Array;
}

/** A game's garbage dies at once. Left alone, V8 would grow this to 48 MB in a long run, for no speed. */
const YOUNG_HEAP_MB = 12;

/**
 * Where functions play and games are measured. It is a worker thread, started when it is first needed and watched
 * from here: only another thread can stop a bot that is stuck in a loop.
 */
export class Thread {
  private readonly setting: Setting;
  private readonly heartbeat = newHeartbeat();
  private readonly local: Tasks | null;
  private readonly waiting: ((reply: Played | Measurements | Failure) => void)[] = [];
  private worker: Worker | undefined;
  private stopWatching = (): void => {};
  private failure: Failure | null = null;
  private lastWrites = 0;

  /** `local` does the work on the caller's own thread, for what cannot be sent to a worker, such as a function. */
  constructor(setting: Setting, local = false) {
    this.setting = setting;
    this.local = local ? new Tasks(setting, this.heartbeat) : null;
  }

  runnerFor(bot: BotSource | FunctionBot, onMove?: (move: string) => Promise<void>): Runner {
    return {
      play: async (asked) => {
        const assignment = { ...asked, keepMoves: asked.keepMoves || onMove !== undefined };
        const reply = (await this.run({ bot, assignment })) as Played | Failure;
        const played = "reason" in reply ? { failure: reply, moves: [] } : reply;
        if (onMove)
          for (const move of [...played.moves, played.failure?.moves ?? []].flat()) await onMove(move);
        return played;
      },
    };
  }

  /** `games` has the moves of game `from`, and of each after it. */
  measure(
    measures: readonly MeasureName[],
    from: number,
    games: readonly (readonly string[])[],
  ): Promise<Measurements | Failure> {
    return this.run({ measures, from, games }) as Promise<Measurements | Failure>;
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.stopWatching();
    this.fail(STOPPED);
    if (!worker) return;
    const seconds = Math.min(3, this.setting.limits.secondsAMove);
    await new Promise((resolve) => {
      worker.terminate().then(resolve);
      this.stopWatching = watchdog(
        () => "stopping",
        (waited) => waited >= seconds && resolve(abandon(worker)),
      );
    });
    this.stopWatching();
  }

  private async run(task: Task): Promise<Played | Measurements | Failure> {
    if (this.local) await setImmediate();
    if (this.failure) return this.failure;
    if (this.local) return this.local.run(task);
    this.worker ??= this.start();
    this.worker.postMessage(task);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private start(): Worker {
    const { heartbeat } = this;
    const { edition, seed, table, limits } = this.setting;
    this.stopWatching = watchdog(
      () => this.state(),
      (seconds) => {
        const limit = this.loading ? limits.secondsToStart : limits.secondsAMove;
        if (seconds >= limit)
          this.fail(fault("hang", `${tookOver(limit, this.loading ? "to load" : "on one move")}.`));
      },
    );
    // The caller's own flags, such as --input-type, need not suit a worker.
    return new Worker(new URL("./worker.js", import.meta.url), {
      workerData: {
        game: edition.game,
        rules: rulesOf(edition),
        gameFile: edition.gameFile,
        seed,
        table,
        heartbeat,
      } satisfies WorkerSetup,
      execArgv: ["--no-warnings"],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    })
      .on("message", (reply: Played | Measurements) => this.waiting.shift()?.(reply))
      .on("error", (error: unknown) => this.fail(explain(error)))
      .on("exit", () => this.fail(fault("crash", "stopped its thread before the run was over.")));
  }

  private get loading(): boolean {
    return this.heartbeat[HEARTBEAT.game] === LOADING;
  }

  /** Changes with every move. Null while no bot is to blame for a wait, as when its log has a slow reader. */
  private state(): string | null {
    const { heartbeat } = this;
    const writes = heartbeat[HEARTBEAT.writes] ?? 0;
    const heldUp = writes % 2 !== 0 && writes === this.lastWrites;
    this.lastWrites = writes;
    if (this.waiting.length === 0 || heartbeat[HEARTBEAT.game] === NO_BOT || heldUp) return null;
    return heartbeat.subarray(0, HEARTBEAT.writes).join();
  }

  private fail(cause: BotFault): void {
    const { heartbeat } = this;
    this.failure ??= {
      ...cause,
      kind: this.loading ? "start" : cause.kind,
      botIndex: heartbeat[HEARTBEAT.botIndex] ?? 0,
      game: Math.max(0, heartbeat[HEARTBEAT.game] ?? 0),
      moves: null,
    };
    for (const resolve of this.waiting.splice(0)) resolve(this.failure);
  }
}

/** Lends `work` that many threads, and ends them afterwards. */
export async function withThreads<Result>(
  setting: Setting,
  workers: number | "local",
  work: (threads: readonly Thread[]) => Promise<Result>,
): Promise<Result> {
  // A game that was handed over as an object has no code to send.
  const { gameFile } = setting.edition;
  const local = workers === "local" || (gameFile !== undefined && !gameFile.code);
  const threads = Array.from({ length: local ? 1 : workers }, () => new Thread(setting, local));
  try {
    return await work(threads);
  } finally {
    await Promise.all(threads.map((thread) => thread.close()));
  }
}

function explain(error: unknown): BotFault {
  const outOfMemory = codeOf(error) === "ERR_WORKER_OUT_OF_MEMORY";
  return outOfMemory ? fault("crash", "ran out of memory.") : faultFrom(error, "crash", "threw");
}

/**
 * A thread that waits in a call to the system, such as a read of the keyboard, cannot be stopped. Node would wait
 * for it for ever at the end of the process, even in `process.exit`. WASI's exit is the one that does not wait.
 */
function abandon(worker: Worker): void {
  const cancel = onExit(
    (status) => {
      if (typeof status !== "number") return;
      const { WASI } = process.getBuiltinModule("node:wasi");
      const wasi = new WASI({ version: "preview1", returnOnExit: false });
      wasi.initialize({ exports: { memory: new WebAssembly.Memory({ initial: 1 }) } });
      wasi.wasiImport.proc_exit(status);
    },
    { alwaysLast: true },
  );
  worker.once("exit", cancel).unref();
}
