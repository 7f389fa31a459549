import { Worker } from "node:worker_threads";
import type { Edition, RulesFile } from "../engine/edition.ts";
import { Progress } from "./io/progress.ts";

export interface SolverJob {
  readonly rulesFile: RulesFile | undefined;
  readonly rulesVersion: number;
  /** One number, which the worker writes: how much is done. In shared memory, so that no messages pile up. */
  readonly share: Float32Array;
}

const POLL_MS = 100;

/** A rules file being solved on a worker thread. It keeps the process alive only while somebody waits for it. */
export class Solving {
  /** Settles when the worker is done. */
  readonly table: Promise<Uint8Array>;
  private readonly began = performance.now();
  private readonly done = new Float32Array(new SharedArrayBuffer(4));
  private shown: Promise<Uint8Array> | undefined;

  constructor({ rulesFile, rulesVersion }: Edition) {
    const workerData: SolverJob = { rulesFile, rulesVersion, share: this.done };
    // The caller's own flags, such as --input-type, need not suit a worker.
    const worker = new Worker(new URL("./solver-worker.js", import.meta.url), { workerData, execArgv: [] });
    this.table = new Promise((resolve, reject) => {
      worker.once("message", resolve).once("error", reject);
      worker.once("exit", () => reject(new Error("The solver stopped early.")));
    });
    worker.unref();
  }

  /** From 0 to 1. */
  get share(): number {
    return this.done[0] ?? 0;
  }

  /** The table, with progress shown meanwhile by the command. */
  wait(): Promise<Uint8Array> {
    if (this.shown) return this.shown;
    const progress = new Progress(this.began);
    // This timer is what keeps the process alive.
    const timer = setInterval(() => progress.show(this.share, "the coach is solving these rules"), POLL_MS);
    this.shown = this.table.finally(() => {
      clearInterval(timer);
      progress.clear();
    });
    return this.shown;
  }
}
