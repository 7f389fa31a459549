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

const MOST_HELD = 64_000;
const LAST_LINES = 12;
/** How Python, Java and Node name an error that ends a program. */
const ERROR_LINE = /^(Exception in thread |Caused by: )|^[\w.]*(Error|Exception)\b/;
const LONGEST_QUOTED = 200;
const OUR_PYTHON_FRAME = '  File "<string>", line 1, in <module>';

/**
 * A program's standard error. It is passed on in whole lines, so that two programs' lines do not mix, and a moment
 * late, so that the last words of one that crashes are shown once, in the report of its crash.
 */
export class ProgramLog {
  private readonly shown: boolean;
  private held = "";
  private tail = "";

  constructor(shown: boolean) {
    this.shown = shown;
  }

  add(text: string): void {
    this.tail = (this.tail + text).slice(-MOST_HELD);
    if (!this.shown) return;
    this.held += text;
    if (this.held.length > MOST_HELD) this.passOn(this.held.lastIndexOf("\n") + 1 || this.held.length);
  }

  passOnLines(): void {
    this.passOn(this.held.lastIndexOf("\n") + 1);
  }

  passOnAll(): void {
    if (/[^\n]$/.test(this.held)) this.held += "\n";
    this.passOnLines();
  }

  /** The line that best says why it ended, or "". Python puts that after the calls that led to it, and Java before. */
  get cause(): string {
    const lines = this.tail.trimEnd().split("\n");
    return (lines.findLast((text) => ERROR_LINE.test(text)) ?? lines.at(-1) ?? "")
      .trim()
      .slice(0, LONGEST_QUOTED);
  }

  /** Its last lines, indented. Those that are not yet passed on now never will be. */
  takeLastLines(): string[] {
    const lines = this.tail.trimEnd().split("\n").slice(-LAST_LINES);
    this.passOn(Math.max(0, this.held.trimEnd().length - lines.join("\n").length));
    this.held = "";
    return lines
      .filter((text) => text.trim() !== "" && text.trimEnd() !== OUR_PYTHON_FRAME)
      .map((text) => `  ${text.trimEnd().replaceAll("\t", "  ").slice(0, LONGEST_QUOTED)}`);
  }

  private passOn(length: number): void {
    if (length > 0) writeLog(this.held.slice(0, length));
    this.held = this.held.slice(length);
  }
}
