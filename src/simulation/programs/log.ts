import { writeLog } from "../log.ts";

const MOST_HELD = 64_000;
const LAST_LINES = 12;
/** How Python, Java and Node name an error that ends a program. */
const ERROR_LINE = /^(Exception in thread |Caused by: )|^[\w.]*(Error|Exception)\b/;
const LONGEST_QUOTED = 200;
/** How Python, Java and Node begin their account of a crash, which is never longer than `LONGEST_TRACE`. */
const TRACE = /^(Traceback \(most recent call last\)|Exception in thread |file:.*:\d+$)/m;
const LONGEST_TRACE = 4000;

/**
 * A program's standard error. It is passed on in whole lines, so that two programs' lines do not mix. The last
 * words of one that crashes are held back, so that they are shown once, in the report of its crash.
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

  passOnUpToTrace(): void {
    this.passOn(this.traceStart ?? this.held.lastIndexOf("\n") + 1);
  }

  dropTrace(): void {
    this.held = this.held.slice(0, this.traceStart);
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
    const last = this.tail.trimEnd().split("\n").slice(-LAST_LINES).join("\n");
    this.passOn(Math.max(0, this.held.trimEnd().length - last.length));
    this.held = "";
    return last
      .split("\n")
      .filter((text) => text.trim() !== "")
      .map((text) => `  ${text.trimEnd().replaceAll("\t", "  ").slice(0, LONGEST_QUOTED)}`);
  }

  /** Where what is held ends with the account of a crash, its start. */
  private get traceStart(): number | undefined {
    const at = this.held.search(TRACE);
    return at >= 0 && this.held.length - at < LONGEST_TRACE ? at : undefined;
  }

  private passOn(length: number): void {
    if (length > 0) writeLog(this.held.slice(0, length));
    this.held = this.held.slice(length);
  }
}
