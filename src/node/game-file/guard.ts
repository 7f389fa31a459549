// An author's code may hang, or roll dice of its own. Here it runs where both are caught.
import { createContext, Script } from "node:vm";
import type { Work } from "../../games/one-file/solver/chain.ts";

const SLICE_MS = 50;

const CALL = new Script("task()");
const context = createContext({ task: null });

export class Hang extends Error {}

function noDice(): never {
  throw new Error(
    "Math.random() would make it give different answers. List what may happen with its chance, and Hindsight rolls the dice.",
  );
}

/** Runs `task` on this thread, and throws a `Hang` if it has not ended in time. */
export function guarded<Result>(task: () => Result, seconds: number): Result {
  const { random } = Math;
  // A handler of Ctrl-C cannot run until this thread is free.
  const breakOnSigint = process.listenerCount("SIGINT") > 0;
  context.task = task;
  Math.random = noDice;
  try {
    return CALL.runInContext(context, {
      timeout: Math.ceil(1000 * seconds),
      breakOnSigint,
      displayErrors: false,
    });
  } catch (error) {
    const code = Object(error).code;
    if (code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") process.emit("SIGINT");
    throw code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new Hang() : error;
  } finally {
    Math.random = random;
    context.task = null;
  }
}

/** Does work in slices, so that the limit is on each step of it and not on the whole. */
export function finish<Result>(work: Work<Result>, seconds: number, betweenSlices: () => void): Result {
  function slice(): IteratorResult<void, Result> {
    const until = performance.now() + SLICE_MS;
    for (;;) {
      const step = work.next();
      if (step.done || performance.now() > until) return step;
    }
  }
  for (;;) {
    const step = guarded(slice, seconds);
    if (step.done) return step.value;
    betweenSlices();
  }
}
