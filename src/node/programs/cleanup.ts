const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const pending = new Set<() => void>();

/** Latest first, so that a program ends before the folder that it runs from is removed. */
function cleanUpAll(): void {
  for (const cleanUp of [...pending].reverse()) cleanUp();
}

/** A signal that nobody else handles would end the process without an `exit` event. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  cleanUpAll();
  process.kill(process.pid, signal);
}

/** Gives a function that does `work` once. If it is never called, the work is done when this process ends. */
export function cleanUpLater(work: () => void): () => void {
  const cleanUp = (): void => {
    if (!pending.delete(cleanUp)) return;
    if (pending.size === 0) {
      process.off("exit", cleanUpAll);
      for (const signal of SIGNALS) process.off(signal, onSignal);
    }
    work();
  };
  if (pending.size === 0) {
    process.on("exit", cleanUpAll);
    // First in line, or a listener added with `once` would be gone before it is counted.
    for (const signal of SIGNALS) process.prependListener(signal, onSignal);
  }
  pending.add(cleanUp);
  return cleanUp;
}
