import { Keyboard } from "./keyboard.ts";
import type { Input } from "./line-source.ts";
import { Pipe } from "./pipe.ts";

export type { Input };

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
