import { type Edition, rulesKey } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { toSave } from "../../engine/save.ts";
import { Signal } from "../shell/signal.ts";
import type { Answers, Details, Job } from "./jobs.ts";
import type { Request } from "./worker.ts";

/** How long the coach's script may take to arrive, in milliseconds. */
const PATIENCE = 20_000;
const NOT_LOADED = refuse(
  "The coach could not be loaded. Check the connection and try again, or reload the page.",
);

interface Thread {
  readonly worker: Worker;
  /** How to answer each question that is still open, and which job it is. */
  readonly open: Map<(failure: Refusal) => void, Job>;
}

/** Solving holds up a thread, so each rules file has its own. The presets share one. */
const threads = new Map<string, Thread>();
export const threadKey = (edition: Edition): string => (edition.rulesFile ? rulesKey(edition) : "");

/** The percentage done, for each thread that is solving. */
export const solving = new Signal<Readonly<Record<string, number | null>>>({});

function stop(key: string): void {
  const thread = threads.get(key);
  threads.delete(key);
  thread?.worker.terminate();
  for (const fail of thread?.open.keys() ?? []) fail(NOT_LOADED);
  solving.set({ ...solving.value, [key]: null });
}

function start(key: string): Thread {
  // Rules that the player has left would go on taking memory and a core.
  for (const [other, { open }] of threads)
    if (key && other && [...open.values()].every((job) => job === "prepare")) stop(other);
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const fail = (): void => void (threads.get(key)?.worker === worker && stop(key));
  const timer = setTimeout(fail, PATIENCE);
  worker.onerror = fail;
  worker.onmessage = ({ data }: MessageEvent<number | null>) => {
    clearTimeout(timer);
    solving.set({ ...solving.value, [key]: data });
  };
  const thread = { worker, open: new Map() };
  threads.set(key, thread);
  return thread;
}

/** Gives the coach one of the jobs in jobs.ts. It is started at the first one, and again after a failure. */
export function askCoach<Name extends Job>(
  job: Name,
  match: Match,
  ...details: Details<Name>
): Promise<Answers[Name] | Refusal> {
  const key = threadKey(match.edition);
  const { worker, open } = threads.get(key) ?? start(key);
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    function finish(answer: Answers[Name] | Refusal): void {
      open.delete(finish);
      port1.close();
      resolve(answer);
    }
    open.set(finish, job);
    port1.onmessage = ({ data }) => finish(data);
    worker.postMessage({ job, save: toSave(match), details } satisfies Request, [port2]);
  });
}
