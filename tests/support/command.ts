import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import pty from "@lydell/node-pty";
import { expect, onTestFinished, vi } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const COMMAND = join(ROOT, "dist", "node", "hindsight.js");
const CLOCK = new URL("clock.js", import.meta.url).href;

export const jsonLines = (text) => text.trimEnd().split("\n").map(JSON.parse);
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** A user with an empty folder and an empty history, both removed when the test ends. */
export class User {
  folder = realpathSync(mkdtempSync(join(tmpdir(), "hindsight-")));
  home = this.path("data");
  env = { ...process.env, HINDSIGHT_HOME: this.home, TERM: "xterm-256color" };

  constructor() {
    for (const name of ["NO_COLOR", "FORCE_COLOR", "CI", "NODE_EXTRA_CA_CERTS"]) delete this.env[name];
    onTestFinished(() => rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 }));
  }

  path(name) {
    return join(this.folder, name);
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }

  /** The saves in one folder of the history. */
  history(kind) {
    const names = readdirSync(join(this.home, kind)).filter((name) => name.endsWith(".json"));
    return names.sort().map((name) => JSON.parse(this.read(join("data", kind, name))));
  }

  setClock(instant, zone = "UTC") {
    Object.assign(this.env, { NODE_OPTIONS: `--import ${CLOCK}`, TEST_NOW: instant, TZ: zone });
  }

  /** Runs the command to its end, through pipes. */
  run(call, input = "") {
    return this.exec(process.execPath, [COMMAND, ...words(call)], input);
  }

  exec(program, args, input = "") {
    const options = {
      cwd: this.folder,
      env: this.env,
      input,
      encoding: "utf8",
      maxBuffer: 1e8,
      timeout: 170_000,
    };
    const { status, stdout, stderr } = spawnSync(program, args, options);
    return { status, stdout, stderr };
  }

  /** Starts the command, with its pipes left open. */
  start(call, command = COMMAND) {
    const child = spawn(process.execPath, [command, ...words(call)], { cwd: this.folder, env: this.env });
    const running = {
      child,
      stdout: "",
      stderr: "",
      exit: new Promise((resolve) => child.on("close", resolve)),
    };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        running[stream] += text;
      });
    }
    child.stdin.on("error", () => {});
    onTestFinished(() => void child.kill("SIGKILL"));
    return running;
  }

  /** Starts the command on a real pseudo-terminal. */
  terminal(call, cols = 200) {
    return new Terminal(
      pty.spawn(process.execPath, [COMMAND, ...words(call)], { cwd: this.folder, env: this.env, cols }),
    );
  }

  /** Bash on a pseudo-terminal, running a script or else interactive. In it, `"$NODE" "$COMMAND"` is the command. */
  shell(script) {
    const env = { ...this.env, PS1: "shell> ", NODE: process.execPath, COMMAND, HISTFILE: "" };
    return new Terminal(
      pty.spawn("bash", script ? ["-c", script] : ["--norc", "-i"], { cwd: this.folder, env, cols: 200 }),
    );
  }
}

const words = (call) => (Array.isArray(call) ? call : call.split(" ").filter(Boolean));

class Terminal {
  raw = "";
  seen = 0;

  constructor(child) {
    this.child = child;
    child.onData((text) => {
      this.raw += text;
    });
    let ended = false;
    this.exit = new Promise((resolve) => child.onExit(({ exitCode }) => resolve(exitCode))).finally(() => {
      ended = true;
    });
    onTestFinished(() => void (ended || child.kill()));
  }

  get text() {
    return stripVTControlCharacters(this.raw).replaceAll("\r", "");
  }

  /** Waits for words that come after those last waited for. */
  async see(wanted) {
    await eventually(() => expect(this.text.slice(this.seen)).toContain(wanted));
    this.seen = this.text.indexOf(wanted, this.seen) + wanted.length;
  }

  press(keys) {
    this.child.write(keys);
  }

  async answer(prompt, typed) {
    await this.see(prompt);
    this.press(`${typed}\r`);
  }
}

export const asInput = (moves) => `${moves.join("\n")}\n`;
