import { LONGEST_LINE } from "../../engine/typed-input.ts";
import { printable, quoted } from "../../engine/wording.ts";
import type { Input } from "./line-source.ts";
import { LineSplitter } from "./line-splitter.ts";
import { drained } from "./screen.ts";

/** Lines from a pipe or a file. Each is shown after its prompt, so that the output reads as a game. */
export class Pipe implements Input {
  readonly interactive = false;
  private readonly splitter = new LineSplitter();
  /** In reverse, so that the next line is the cheap one to take. */
  private waiting: string[] = [];
  private ended = false;

  async read(prompt: string): Promise<string | null> {
    if (prompt !== "") process.stdout.write(prompt);
    await drained();
    while (this.waiting.length === 0 && !this.ended) {
      const bytes = await nextChunk();
      this.ended = bytes === null;
      this.waiting = this.splitter.push(bytes).reverse();
    }
    const typed = this.waiting.pop() ?? null;
    if (prompt !== "") process.stdout.write(`${echoOf(typed ?? "")}\n`);
    return typed;
  }

  /** Standard input is let go of after each read. */
  release(): void {}
}

function echoOf(typed: string): string {
  return typed.length > LONGEST_LINE ? quoted(typed) : printable(typed.replace(/\s+/g, " ").trim());
}

function nextChunk(): Promise<Buffer | null> {
  const { stdin } = process;
  if (stdin.readableEnded || stdin.destroyed) return Promise.resolve(null);
  return new Promise((resolve) => {
    const end = (): void => take(null);
    function take(chunk: Buffer | string | null): void {
      stdin.pause().off("data", take).off("end", end).off("error", end);
      // A paused pipe still reads ahead, and would keep the process alive. A file has no `unref`, and needs none.
      stdin.unref?.();
      resolve(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
    }
    stdin.ref?.();
    stdin.on("data", take).on("end", end).on("error", end).resume();
  });
}
