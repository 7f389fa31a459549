import { stripVTControlCharacters } from "node:util";
import { BOUNDS } from "../bounds.ts";
import { Conversation } from "../conversation.ts";
import { Bridge, type BridgeReply, type Trouble } from "../java/bridge.ts";

/** What a game printed after one answer, and what it did then. */
export interface Turn {
  readonly text: string;
  readonly state: "asking" | "ended" | "failed";
  readonly trouble?: Trouble | undefined;
}

/** How to tell that a program has finished printing, where nothing says so. */
export interface Cue {
  isComplete(text: string): boolean;
  /** The silence after which any text will do. */
  readonly seconds: number;
}

/** The screen and keyboard of a solution. It runs one game at a time. */
export interface GameConsole {
  start(cue: Cue): Promise<Turn>;
  type(line: string, cue: Cue): Promise<Turn>;
  close(): Promise<void>;
}

/** Games share one Java, and the bridge says exactly when each wants a line. */
export function javaConsole(bridge: Bridge): GameConsole | undefined {
  const entry =
    bridge.methods.find(({ name, takes }) => name === "main" && /^(String\[\])?$/.test(takes.join())) ??
    bridge.methods.find(({ name, takes }) => name === "playGame" && takes.length === 0);
  if (!entry) return undefined;
  const turn = ({ kind, printed, trouble }: BridgeReply): Turn => {
    const text = stripVTControlCharacters(printed);
    if (kind === "waiting") return { text, state: "asking" };
    return kind === "ok" || kind === "exited" ? { text, state: "ended" } : { text, state: "failed", trouble };
  };
  return {
    start: async () => turn(await bridge.ask(["play", ...Bridge.nameOf(entry)], BOUNDS.startSeconds)),
    type: async (line) => turn(await bridge.ask(["type", line])),
    close: async () => {},
  };
}

/** Text that looks complete must stay so for this long, since it may come in pieces. */
const SETTLE_MS = 5;
const CRASH = /error|exception|panic|fault|abort|not found|not recognized|no such file|denied/i;

/** Any program, started anew for each game. Only its text and its silences tell when it wants a line. */
export function commandConsole(command: string, folder: string): GameConsole {
  let program: Conversation | undefined;
  const hear = async (from: Conversation, cue: Cue): Promise<Turn> => {
    const heard = await from.hear(
      (raw) => cue.isComplete(stripVTControlCharacters(raw)),
      cue.seconds,
      SETTLE_MS,
    );
    const text = stripVTControlCharacters(heard.text);
    const failed = (what: string): Turn => ({ text, state: "failed", trouble: { what } });
    if (heard.stop === "stopped") return failed(heard.because);
    if (heard.stop === "ended") {
      // A game may well exit with status 1 after an uprising, so that alone is no crash.
      const { status, how } = heard.ending;
      const cause = heard.errors.split(/\r?\n/).findLast((line) => CRASH.test(line) && !/^\s+at /.test(line));
      if (status !== 0 && cause) return failed(`${how}: ${cause.trim().slice(0, 200)}`);
      return status === null || status > 128 ? failed(how) : { text, state: "ended" };
    }
    const hung = heard.stop === "silent" && text === "" && cue.seconds >= BOUNDS.silentSeconds;
    return hung
      ? failed(`hung for ${cue.seconds} seconds, or did not flush its standard output`)
      : { text, state: "asking" };
  };
  return {
    async start(cue) {
      await program?.close();
      program = new Conversation(command, { cwd: folder, env: { PYTHONUNBUFFERED: "1", PYTHONUTF8: "1" } });
      return hear(program, cue);
    },
    async type(line, cue) {
      if (!program) throw new Error("No game has been started.");
      program.tell(line);
      return hear(program, cue);
    },
    close: async () => program?.close(),
  };
}
