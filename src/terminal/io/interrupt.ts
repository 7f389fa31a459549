import { INTERRUPTED } from "../../node/errors.ts";

/** The first Ctrl-C asks for the report so far. A second ends the process at once. */
export function stopOnCtrlC(stop: AbortController): void {
  process.removeAllListeners("SIGINT").on("SIGINT", () => {
    // npm passes on the Ctrl-C that the terminal has already sent, so one press can arrive twice.
    if (!stop.signal.aborted)
      setTimeout(() => process.on("SIGINT", () => process.exit(INTERRUPTED)), 500).unref();
    stop.abort();
  });
}
