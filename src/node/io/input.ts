import { Keyboard } from "./keyboard.ts";
import { Pipe } from "./pipe.ts";

/** Where typed lines come from. */
export interface Input {
  /** True for a person at a terminal, who gets suggestions and is asked to confirm. */
  readonly interactive: boolean;
  /** Shows the prompt and gives the next line, or null at the end of the input. */
  read(prompt: string, complete?: (typed: string) => string[]): Promise<string | null>;
  /** Lets go of standard input, so that the process can end. A later `read` takes it up again. */
  release(): void;
}

export function onTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

let shared: Input | undefined;

/** The process's one reader of standard input, so that no line read ahead is lost between games. */
export function standardInput(interactive: boolean = onTerminal()): Input {
  shared ??= interactive ? new Keyboard() : new Pipe();
  return shared;
}

export function releaseInput(): void {
  shared?.release();
}
