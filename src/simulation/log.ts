import { writeSync } from "node:fs";

const PAUSE = new Int32Array(new SharedArrayBuffer(4));

/**
 * Writes to standard error, and waits for a slow reader. A stream would queue the text in memory instead, and
 * lose it if the bot then hung.
 */
export function writeLog(text: string | Uint8Array): void {
  const bytes = typeof text === "string" ? Buffer.from(text) : text;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(2, bytes, written);
    } catch (error) {
      // Any other error means that nobody is reading.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return;
      Atomics.wait(PAUSE, 0, 0, 1);
    }
  }
}

/** Makes all that a module prints its log, so that it cannot spoil a report or pass for a move. */
export function sendOutputToLog(write: typeof writeLog): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (text: string | Uint8Array, ...rest: unknown[]): boolean => {
      write(text);
      const done = rest.at(-1);
      if (typeof done === "function") done();
      return true;
    };
  }
}
