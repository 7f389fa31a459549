import { Worker } from "node:worker_threads";
import type { RulesFile } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { rulesOf } from "../games/catalog.ts";
import { type Batch, LOADING, NO_BOT, type Played, PULSE, type Runner, sharedNumbers } from "./batch.ts";
import type { GameCosts } from "./costs.ts";
import {
  ENDLESS,
  type Failure,
  type Fault,
  fault,
  isFault,
  MOST_MOVES,
  SECONDS_A_MOVE,
  SECONDS_TO_LOAD,
} from "./failure.ts";
import { faultFrom } from "./modules.ts";
import type { BotSource } from "./players.ts";
import type { Setting } from "./setting.ts";
import { watchdog } from "./watchdog.ts";

/** What a worker is told at its start. */
export interface WorkerSetup {
  readonly game: string;
  readonly rules: string | RulesFile;
  readonly seed: string;
  readonly table: Uint8Array | undefined;
  readonly bots: readonly { source: BotSource; column: number }[];
  readonly pulse: Int32Array;
}

export type Request =
  | { readonly task: "play"; readonly batch: Batch }
  | { readonly task: "review"; readonly games: readonly { seed: string; moves: readonly string[] }[] }
  | { readonly task: "move" };

/** The reply to each task, unless it is a failure. */
export interface Reply {
  play: Played;
  review: GameCosts[];
  move: string;
}

/** A game's garbage dies at once. Left alone, V8 would grow this to 48 MB in a long run, for no speed. */
const YOUNG_HEAP_MB = 12;
const SECONDS_TO_STOP = 3;

/** A worker thread, watched from here: only another thread can stop a bot that is stuck in a loop. */
export class ThreadRunner implements Runner {
  private readonly pulse = sharedNumbers(PULSE.length);
  private readonly worker: Worker;
  private readonly stopWatching: () => void;
  private readonly waiting: ((reply: never) => void)[] = [];
  private failure: Failure | null = null;
  private lastWrites = 0;

  constructor({ edition, seed, table }: Setting, bots: WorkerSetup["bots"]) {
    const { pulse } = this;
    pulse[PULSE.game] = LOADING;
    pulse[PULSE.column] = bots[0]?.column ?? 0;
    // The caller's own flags, such as --input-type, need not suit a worker.
    this.worker = new Worker(new URL("./worker.js", import.meta.url), {
      workerData: {
        game: edition.game,
        rules: rulesOf(edition),
        seed,
        table,
        bots,
        pulse,
      } satisfies WorkerSetup,
      execArgv: ["--no-warnings"],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    })
      .on("message", (reply: unknown) => this.waiting.shift()?.(reply as never))
      .on("error", (error: unknown) => this.fail(explain(error)))
      .on("exit", () => this.fail(fault("crash", "stopped its thread before the run was over.")));
    this.stopWatching = watchdog(
      () => this.state(),
      (seconds) => {
        const [limit, task] = this.loading ? [SECONDS_TO_LOAD, "to load"] : [SECONDS_A_MOVE, "on one move"];
        if (seconds >= limit) this.fail(fault("hang", `took over ${limit} seconds ${task}.`));
      },
    );
  }

  play(batch: Batch): Promise<Played | Failure> {
    return this.request({ task: "play", batch });
  }

  review(games: readonly { seed: string; moves: readonly string[] }[]): Promise<GameCosts[] | Failure> {
    return this.request({ task: "review", games });
  }

  /** Lets the first bot make the next move of a game on the first seed. */
  async move(match: Match): Promise<Fault | null> {
    const move = match.actions.length < MOST_MOVES ? await this.request({ task: "move" }) : ENDLESS;
    if (isFault(move)) return move;
    match.play(move);
    return null;
  }

  async close(): Promise<void> {
    this.stopWatching();
    let stopWaiting = (): void => {};
    await new Promise((resolve) => {
      this.worker.terminate().then(resolve);
      stopWaiting = watchdog(
        () => "stopping",
        (seconds) => seconds >= SECONDS_TO_STOP && resolve(abandon(this.worker)),
      );
    });
    stopWaiting();
  }

  private request<Asked extends Request>(request: Asked): Promise<Reply[Asked["task"]] | Failure> {
    if (this.failure) return Promise.resolve(this.failure);
    this.worker.postMessage(request);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private get loading(): boolean {
    return this.pulse[PULSE.game] === LOADING;
  }

  /** Changes with every move. Null while no bot is to blame for a wait, as when its log has a slow reader. */
  private state(): string | null {
    const { pulse } = this;
    const writes = pulse[PULSE.writes] ?? 0;
    const heldUp = writes % 2 !== 0 && writes === this.lastWrites;
    this.lastWrites = writes;
    if (this.waiting.length === 0 || pulse[PULSE.game] === NO_BOT || heldUp) return null;
    return pulse.subarray(0, PULSE.writes).join();
  }

  private fail(cause: Fault): void {
    const { pulse } = this;
    this.failure ??= {
      ...cause,
      kind: this.loading ? "start" : cause.kind,
      column: pulse[PULSE.column] ?? 0,
      game: Math.max(0, pulse[PULSE.game] ?? 0),
      moves: null,
    };
    for (const resolve of this.waiting.splice(0)) resolve(this.failure as never);
  }
}

function explain(error: unknown): Fault {
  const outOfMemory = error instanceof Error && "code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY";
  return outOfMemory ? fault("crash", "ran out of memory.") : faultFrom(error, "crash", "threw");
}

/**
 * A thread that waits in a call to the system, such as a read of the keyboard, cannot be stopped. Node would wait
 * for it for ever at the end of the process, so the process then has to kill itself.
 */
function abandon(worker: Worker): void {
  const die = (): boolean => process.kill(process.pid, "SIGKILL");
  process.once("exit", die);
  worker.once("exit", () => process.off("exit", die)).unref();
}
