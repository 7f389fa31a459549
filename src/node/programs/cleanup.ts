import { onExit } from "signal-exit";

/** Latest first, so that a program ends before the folder that it runs from is removed. */
const pending: (() => void)[] = [];
let stopListening = (): void => {};

/** Gives a function that does `work` once. If it is never called, the work is done when this process ends. */
export function cleanUpLater(work: () => void): () => void {
  function cleanUp(): void {
    if (!pending.includes(cleanUp)) return;
    pending.splice(pending.indexOf(cleanUp), 1);
    if (pending.length === 0) stopListening();
    work();
  }
  if (pending.length === 0)
    stopListening = onExit(() => {
      for (const each of [...pending]) each();
    });
  pending.unshift(cleanUp);
  return cleanUp;
}
