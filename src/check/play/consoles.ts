import { stripVTControlCharacters } from "node:util";
import { BOUNDS } from "../bounds.ts";
import { fits, isCalculation, type JavaMethod, type Role, TOPICS, type Topic } from "../brief.ts";
import type { Cast } from "../calls/required.ts";
import { Conversation } from "../conversation.ts";
import type { Place } from "../folder.ts";
import { type Frame, JavaSolution, methodIn, type Reply, type Trouble } from "../java/solution.ts";

/** A call of one of the exercise's methods. True and false come as 1 and 0. */
export interface Call {
  readonly role: Role;
  readonly method: JavaMethod;
  readonly args: readonly number[];
  readonly result: number | undefined;
  readonly where: string | undefined;
}

/** A number that was put in a variable. */
export interface Store {
  readonly variable: string;
  readonly value: number;
  readonly where: string;
}

export interface Line {
  readonly text: string;
  /** What printed it. */
  readonly where?: string | undefined;
}

/** What a game did after one answer. Only Java shows more than its text. */
export interface Turn {
  readonly text: string;
  readonly lines: readonly Line[];
  readonly events: readonly (Call | Store)[];
  readonly state: "asking" | "ended" | "failed";
  readonly trouble?: Trouble | undefined;
  /** The lines through which it has come to the keyboard, innermost first. */
  readonly stack: readonly string[];
  /** The question whose method is among them. */
  readonly topic?: Topic | undefined;
  /** The line of the game's loop that asks, and the line of the question's own method that reads. */
  readonly askedAt?: string | undefined;
  readonly readAt?: string | undefined;
}

/** A seed for the draws of each method, and for all the rest. */
export type Seeds = Partial<Record<Role | "rest", number>>;

/** How to tell that a program has finished printing, where nothing says so. */
export interface Cue {
  isComplete(text: string): boolean;
  /** The silence after which any text will do. */
  readonly seconds: number;
  /** An answer that is no good may be met with no text at all. */
  readonly mayBeSilent: boolean;
}

/** The screen and keyboard of a solution. It runs one game at a time. */
export interface GameConsole {
  /** Its calls and variables are seen, and its luck is ours. */
  readonly watched: boolean;
  start(cue: Cue, seeds: Seeds): Promise<Turn>;
  type(line: string, cue: Cue, seeds: Seeds): Promise<Turn>;
  close(): Promise<void>;
}

function shown(raw: string, whereOf: (line: number) => string | undefined): Pick<Turn, "text" | "lines"> {
  const text = stripVTControlCharacters(raw).replaceAll("\r\n", "\n");
  return { text, lines: text.split("\n").map((line, at) => ({ text: line, where: whereOf(at) })) };
}

/** Games share one Java, which says exactly when each wants a line. */
export function javaConsole(solution: JavaSolution, cast: Cast): GameConsole | undefined {
  const entry = cast.get("main")?.[0] ?? cast.get("playGame")?.find(({ takes }) => takes.length === 0);
  if (!entry) return undefined;
  const parts = new Map(
    [...cast].flatMap(([role, methods]) => methods.map((method) => [method.index, { role, method }])),
  );
  const luck = (seeds: Seeds): string =>
    [[-1, seeds.rest], ...[...parts].map(([index, { role }]) => [index, seeds[role]])]
      .flatMap((pair) => (pair[1] === undefined ? [] : pair.join("=")))
      .join(" ");
  const topicOf = (frame: Frame): Topic | undefined =>
    TOPICS.find((topic) => cast.get(topic)?.some(({ name }) => name === methodIn(frame)));
  const placeIn = (frames: readonly Frame[]): Pick<Turn, "stack" | "topic" | "askedAt" | "readAt"> => {
    const stack = frames.map((frame) => solution.where(frame) ?? "");
    const at = frames.findIndex(topicOf);
    if (at >= 0)
      return { stack, topic: topicOf(frames[at] ?? ""), readAt: stack[at], askedAt: stack[at + 1] };
    const askedAt =
      stack[frames.findIndex((frame) => methodIn(frame) === "playGame")] ?? stack.at(-2) ?? stack[0];
    return { stack, askedAt, readAt: askedAt };
  };
  const eventsIn = (recorded: Reply["events"]): (Call | Store)[] => {
    const isInner = (from: Frame | undefined, { name }: JavaMethod): boolean => methodIn(from ?? "") === name;
    // One overload that hands on to another is one call: the outer one's, unless only the inner is as the exercise has it.
    const fitting = { inner: new Set<Role>(), outer: new Set<Role>() };
    for (const event of recorded) {
      const part = "call" in event && parts.get(event.call);
      if (part && (!isCalculation(part.role) || fits(part.role, part.method)))
        fitting[isInner(event.from, part.method) ? "inner" : "outer"].add(part.role);
    }
    const innerCounts = (role: Role): boolean => fitting.inner.has(role) && !fitting.outer.has(role);
    return recorded.flatMap((event): (Call | Store)[] => {
      const site = "site" in event && solution.sites[event.site];
      if (site) return [{ ...site, value: event.value, where: solution.where(event.from) ?? site.where }];
      const part = "call" in event && parts.get(event.call);
      if (!part || isInner(event.from, part.method) !== innerCounts(part.role)) return [];
      const isFlag = part.role !== "uprising" && /^boolean$/i.test(part.method.returns);
      const result = isFlag ? undefined : event.result;
      return [{ ...part, args: event.args, result, where: solution.where(event.from) }];
    });
  };
  const turn = ({ state, text, printedAt, events, frames, trouble }: Reply): Turn => ({
    ...shown(text, (line) => solution.where(printedAt[line])),
    events: eventsIn(events),
    ...(state === "asking"
      ? { state }
      : state === "ended" || state === "exited"
        ? { state: "ended" }
        : { state: "failed", trouble }),
    ...placeIn(frames),
  });
  return {
    watched: true,
    start: async (_, seeds) =>
      turn(await solution.ask(["play", JavaSolution.nameOf(entry), luck(seeds)], BOUNDS.startSeconds)),
    type: async (line, _, seeds) => turn(await solution.ask(["type", line, luck(seeds)])),
    close: async () => {},
  };
}

/** Text that looks complete must stay so for this long, since it may come in pieces. */
const SETTLE_MS = 5;
const CRASH = /error|exception|panic|fault|abort|not found|not recognized|no such file|denied/i;

/** Any program, started anew for each game. Only its text and its silences tell when it wants a line. */
export function commandConsole(command: string, place: Place): GameConsole {
  let program: Conversation | undefined;
  const hear = async (from: Conversation, cue: Cue, patience: number): Promise<Turn> => {
    let heard = await from.hear((raw) => raw !== "", patience, SETTLE_MS);
    const first = heard.text;
    const isComplete = (raw: string): boolean => cue.isComplete(stripVTControlCharacters(first + raw));
    const more = heard.stop === "done" && !isComplete("");
    if (more) heard = await from.hear(isComplete, cue.seconds, SETTLE_MS);
    const turn = { ...shown(more ? first + heard.text : first, () => undefined), events: [], stack: [] };
    const failed = (what: string, timedOut = false): Turn => ({
      ...turn,
      state: "failed",
      trouble: { what, timedOut },
    });
    if (heard.stop === "stopped") return failed(heard.because, true);
    if (heard.stop === "ended") {
      // A game may well exit with status 1 after an uprising, so that alone is no crash.
      const { status, how } = heard.ending;
      const cause = heard.errors.split(/\r?\n/).findLast((line) => CRASH.test(line) && !/^\s+at /.test(line));
      if (status !== 0 && cause) return failed(`${how}: ${cause.trim().slice(0, 200)}`);
      return status === null || status > 128 ? failed(how) : { ...turn, state: "ended" };
    }
    if (turn.text !== "" || patience < BOUNDS.silentSeconds) return { ...turn, state: "asking" };
    return failed(`hung for ${patience} seconds, or did not flush its standard output`, true);
  };
  return {
    watched: false,
    async start(cue) {
      await program?.close();
      program = new Conversation(command, { ...place, env: { PYTHONUTF8: "1" } });
      return hear(program, cue, BOUNDS.startSeconds);
    },
    async type(line, cue) {
      if (!program) throw new Error("No game has been started.");
      program.tell(line);
      return hear(program, cue, cue.mayBeSilent ? cue.seconds : BOUNDS.silentSeconds);
    },
    close: async () => program?.close(),
  };
}
