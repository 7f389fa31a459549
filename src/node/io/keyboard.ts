import { createInterface, type Interface } from "node:readline";
import { PassThrough } from "node:stream";
import { LONGEST_LINE } from "../../engine/typed-input.ts";
import { printable } from "../../engine/wording.ts";
import { INTERRUPTED } from "../errors.ts";
import { cleanUpLater } from "../programs/cleanup.ts";
import type { Input } from "./line-source.ts";

/** Long enough for a stop signal to arrive. */
const STOPPING_MS = 50;

/** A person at a terminal, with line editing, history and Tab completion. */
export class Keyboard implements Input {
  readonly interactive = true;
  private readonly history: string[] = [];
  /** Lines typed or pasted before their prompts. */
  private readonly ahead: string[] = [];
  private editor: Interface | null = null;
  private waiter: ((typed: string | null) => void) | null = null;
  private complete: (typed: string) => string[] = () => [];
  private ended = false;

  read(prompt: string, complete: (typed: string) => string[] = () => []): Promise<string | null> {
    const early = this.ahead.shift();
    if (early !== undefined || this.ended) {
      process.stdout.write(`${prompt}${printable(early ?? "")}\n`);
      return Promise.resolve(early ?? null);
    }
    this.complete = complete;
    this.editor ??= this.open();
    this.editor.setPrompt(prompt);
    this.editor.prompt(true);
    return new Promise((resolve) => {
      this.waiter = resolve;
    });
  }

  release(): void {
    const { editor } = this;
    this.editor = null;
    editor?.close();
  }

  private open(): Interface {
    const { stdin, stdout } = process;
    // Readline echoes whatever it is given, so the keys pass through `screened` first.
    const keys = Object.assign(new PassThrough(), { setRawMode: (raw: boolean) => stdin.setRawMode(raw) });
    const editor = createInterface({
      input: keys,
      output: stdout,
      // A dumb terminal cannot redraw a line, so the system's own line editing is left on there.
      terminal: process.env.TERM !== "dumb",
      history: this.history,
      historySize: 200,
      removeHistoryDuplicates: true,
      completer: (typed: string) => [this.complete(typed), typed],
    });
    const pass = (text: string): void => void keys.write(screened(text, editor.line?.length ?? 0));
    const restore = cleanUpLater(() => stdin.setRawMode(false));
    const hangUp = (): void => editor.close();
    stdin.setEncoding("utf8").on("data", pass).on("end", hangUp).on("error", hangUp).resume();
    editor.on("line", (typed) => {
      editor.setPrompt("");
      if (this.waiter) this.deliver(typed);
      else this.ahead.push(typed);
    });
    editor.on("SIGTSTP", () => suspend(editor));
    editor.on("SIGINT", () => {
      stdout.write("\n");
      process.exit(INTERRUPTED);
    });
    editor.on("close", () => {
      stdin.off("data", pass).off("end", hangUp).off("error", hangUp).pause();
      restore();
      if (this.editor !== editor) return;
      this.ended = true;
      if (this.waiter) stdout.write("\n");
      this.deliver(null);
    });
    return editor;
  }

  private deliver(typed: string | null): void {
    const { waiter } = this;
    this.waiter = null;
    waiter?.(typed);
  }
}

/** Ctrl-Z. Readline would stop this process alone, and the shell would go on waiting for `npm start` around it. */
function suspend(editor: Interface): void {
  process.stdin.setRawMode(false);
  process.kill(0, "SIGTSTP");
  // Not on SIGCONT, which never comes where there is no job control.
  setTimeout(() => {
    process.stdin.setRawMode(true);
    editor.prompt(true);
  }, STOPPING_MS);
}

/** Lets the editing keys through, spells out other unprintables, and stops filling a line that is too long. */
function screened(keys: string, lineLength: number): string {
  const text = lineLength > LONGEST_LINE ? keys.replace(/^[ -~\u0080-\uffff]+/, "") : keys;
  return text.replace(/[\u0080-\uffff]+/g, printable);
}
