import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { cleanUpLater } from "./cleanup.ts";
import { type Confinement, confine, type Environment } from "./confinement.ts";
import { killGroup, killWindowsTree, megabytesOf, withOffspring } from "./process-tree.ts";

/** A program and its arguments, which no shell sees; or a line that the user typed for the system's shell. */
export type CommandLine = readonly [program: string, ...args: string[]] | string;

export interface ProgramOptions {
  readonly cwd?: string | undefined;
  /** Added to this process's environment. */
  readonly env?: Readonly<Record<string, string>> | undefined;
  /** Without one, it runs with the user's own rights. */
  readonly confinement?: Confinement | undefined;
}

export interface Ending {
  /** Null when a signal ended it, or it never started. */
  readonly status: number | null;
  /** Words that can follow the program's name, such as "ended with status 1". */
  readonly how: string;
  /** True when the system could not start it, which is no fault of the program's. */
  readonly neverStarted?: boolean;
}

const WINDOWS = process.platform === "win32";
/** How long the last output may take to arrive, when something that the program started still holds its pipes. */
const LAST_OUTPUT_MS = 500;

/** Options that the machine adds to every Java. They can clash with ours, or write to the program's output. */
const JAVA_OPTIONS = /^(JAVA_TOOL_OPTIONS|_JAVA_OPTIONS|JDK_JAVAC?_OPTIONS|CLASSPATH)$/i;

function startOf(
  command: CommandLine,
  { cwd, env, confinement }: ProgramOptions,
): { command: CommandLine; env: Environment } {
  // Python holds back what it writes to a pipe, as it does not for its author at a terminal.
  const added = { PYTHONUNBUFFERED: "1", ...env };
  if (confinement) return confine(command, confinement, cwd ?? process.cwd(), added);
  const typed = typeof command === "string";
  const inherited = Object.entries(process.env).filter(([name]) => typed || !JAVA_OPTIONS.test(name));
  return { command, env: { ...Object.fromEntries(inherited), ...added } };
}

/** bubblewrap reports a signal as a shell does: 128 and its number. */
function signalIn(status: number | null): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => 128 + number === status)?.[0];
}

/** Another program, with its three pipes. It and all that it starts end when this process does, at the latest. */
export class Program {
  readonly input: Writable;
  readonly output: Readable;
  readonly errors: Readable;
  /** Settles once it has ended and its output has been read. Never rejects. */
  readonly ended: Promise<Ending>;
  /** Ends it at once, with everything that it started. */
  readonly kill: () => void;
  private readonly child: ChildProcessWithoutNullStreams;
  /** True once it has been ended from here, and not by itself. */
  wasKilled = false;
  private groups: number[];

  constructor(asked: CommandLine, options: ProgramOptions = {}) {
    const { command, env } = startOf(asked, options);
    const shell = typeof command === "string";
    const [program, ...args] = shell ? [command] : command;
    // A process group of its own can be ended as one. On Windows, `detached` would open a console instead.
    const child = spawn(program, args, {
      cwd: options.cwd,
      env,
      shell,
      detached: !WINDOWS,
      windowsHide: true,
    });
    this.child = child;
    this.groups = child.pid === undefined ? [] : [child.pid];
    // Writing to a program that has ended is no error of ours: `ended` tells what happened.
    this.input = child.stdin.on("error", () => {});
    this.output = child.stdout;
    this.errors = child.stderr;
    this.kill = cleanUpLater(() => this.killTree());
    this.ended = new Promise((resolve) => {
      child.on("error", (error) => {
        this.kill();
        const missing = "code" in error && error.code === "ENOENT";
        resolve({
          status: null,
          neverStarted: true,
          how: `could not be started: ${missing ? `there is no ${program}` : error.message}`,
        });
      });
      child.on("exit", (code, killedBy) => {
        const signal = killedBy ?? (options.confinement && signalIn(code));
        const status = signal ? null : code;
        this.kill();
        const timer = setTimeout(() => {
          child.stdout.destroy();
          child.stderr.destroy();
        }, LAST_OUTPUT_MS);
        child.on("close", () => {
          clearTimeout(timer);
          resolve({ status, how: signal ? `was ended by ${signal}` : `ended with status ${status}` });
        });
      });
    });
  }

  /** Ends its input, gives it this long to end by itself, and then kills it. */
  async finish(milliseconds: number): Promise<Ending> {
    // Once it has ended, nothing shows any more which other groups it started.
    if (!WINDOWS && this.running) this.groups = withOffspring(this.groups);
    this.input.end();
    const timer = setTimeout(this.kill, milliseconds);
    return this.ended.finally(() => clearTimeout(timer));
  }

  /** Undefined if it could not be started. */
  get pid(): number | undefined {
    return this.child.pid;
  }

  /** The memory that it and all that it started are using. It reads the system's list of processes. 0 on Windows. */
  get megabytes(): number {
    return WINDOWS || !this.running ? 0 : megabytesOf(this.groups);
  }

  private get running(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  private killTree(): void {
    const { pid } = this;
    if (pid === undefined) return;
    this.wasKilled = this.running;
    if (!WINDOWS) withOffspring(this.groups).forEach(killGroup);
    else if (this.running) killWindowsTree(pid);
  }
}

export interface Finished extends Ending {
  /** The start of what it wrote, on both streams. */
  readonly output: string;
  readonly timedOut: boolean;
}

const MOST_OUTPUT = 100_000;

/** Runs a program that needs no input to its end, or for `seconds` at most. */
export async function runProgram(
  command: CommandLine,
  seconds: number,
  options?: ProgramOptions,
): Promise<Finished> {
  const program = new Program(command, options);
  let output = "";
  let timedOut = false;
  for (const stream of [program.output, program.errors]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output += text.slice(0, MOST_OUTPUT - output.length);
    });
  }
  program.input.end();
  const timer = setTimeout(() => {
    timedOut = true;
    program.kill();
  }, 1000 * seconds);
  const ending = await program.ended;
  clearTimeout(timer);
  return { ...ending, output, timedOut };
}
