import { join } from "node:path";
import { isRefusal, orThrow, type Refusal, refuse } from "../../engine/refusal.ts";
import { grouped } from "../../engine/wording.ts";
import { findJdk, type Jdk, javaCommand } from "../../node/programs/java.ts";
import { readJava } from "../../node/programs/java-source.ts";
import { BOUNDS } from "../bounds.ts";
import { type JavaMethod, methodsLike, methodsNamed, ROLES } from "../brief.ts";
import { Conversation } from "../conversation.ts";
import type { Place } from "../folder.ts";
import { type Compiled, type Compiler, compileHarness } from "./compiler.ts";
import { whyNoGame, whySeveralGames } from "./no-game.ts";
import { hasReply, replyIn, textBeforeReply } from "./replies.ts";
import { gameAmong, notesOnFiles, readSource, withSpareCalculations } from "./sources.ts";

/** Something that a solution did in place of answering. */
export interface Trouble {
  /** Words that can follow "it", such as "threw ArithmeticException: / by zero". */
  readonly what: string;
  readonly where?: string | undefined;
  /** The solution's methods that were running. */
  readonly methods?: readonly string[];
  /** It was waited for in vain, which is too slow to do often. */
  readonly timedOut?: boolean;
}

/** A place on the stack: the class, the method and the line, with spaces between. */
export type Frame = string;

export type Recorded =
  | {
      readonly call: number;
      readonly args: number[];
      readonly from?: Frame;
      readonly result?: number;
      readonly at?: Frame;
    }
  | { readonly site: number; readonly value: number; readonly from?: Frame }
  | { readonly draw: Frame[] };

/** What Runner.java says of all that has happened since its last reply. */
export interface Reply {
  readonly state: "asking" | "ended" | "exited" | "threw" | "looping" | "flooding" | "reading" | "stopped";
  readonly text: string;
  /** For each line of the text, what printed its numbers. */
  readonly printedAt: readonly (Frame | null)[];
  readonly events: readonly Recorded[];
  readonly frames: readonly Frame[];
  readonly thrown?: string;
  /** Where it closed the keyboard, if it has tried to read it since. */
  readonly closedAt?: Frame;
  readonly status?: number;
  readonly results?: readonly [result: number | null, times: number, seed: number][];
  readonly invented?: number;
  /** Unless it is asking or has ended. */
  readonly trouble?: Trouble | undefined;
}

export const methodIn = (frame: Frame): string => frame.split(" ")[1] ?? "";

/** A compiled Java solution, reached through Runner.java. Java is started again whenever the solution ends it. */
export class JavaSolution {
  readonly files: readonly string[];
  readonly notes: readonly string[];
  readonly jdk: string;
  /** In the order of `files`, so those of the class that starts the game come first. */
  readonly methods: readonly JavaMethod[];
  readonly sites: Compiled["sites"];
  private readonly compiled: Compiled;
  private readonly start: () => Conversation;
  private java: Conversation | undefined;

  private constructor(
    jdk: Jdk,
    files: string[],
    notes: string[],
    compiled: Compiled,
    start: () => Conversation,
  ) {
    this.jdk = jdk.name;
    this.files = files;
    this.notes = notes;
    this.compiled = compiled;
    this.start = start;
    this.methods = compiled.methods.map((method, index) => ({ ...method, index }));
    this.sites = compiled.sites;
  }

  /** Finds the game among the Java files of a folder, and compiles it. */
  static async open(
    place: Place,
    paths: readonly string[],
    compiler: Compiler,
  ): Promise<JavaSolution | Refusal> {
    const all = paths
      .filter((path) => path.endsWith(".java"))
      .map((path) => readSource(path, readJava(join(place.cwd, path))));
    const several = whySeveralGames(all);
    if (several) return refuse(several);
    const game = gameAmong(all);
    if (game.length === 0) return refuse(whyNoGame(paths));
    const jdk = await findJdk();
    if (isRefusal(jdk)) return jdk;
    let sources = withSpareCalculations(game, all);
    let compiled = await compiler.compile(jdk, sources);
    if (isRefusal(compiled) && sources.length > game.length) {
      sources = game;
      compiled = await compiler.compile(jdk, game);
    }
    if (isRefusal(compiled)) return compiled;
    const notes = [
      ...notesOnFiles(sources, all),
      ...[...new Set(compiled.dropped)].map(
        (name) =>
          `The import of ${name} was left out: this JDK does not offer it, and the game does not need it.`,
      ),
    ];
    const harness = orThrow(await compileHarness(jdk)).folder;
    return new JavaSolution(
      jdk,
      sources.map(({ path }) => path),
      notes,
      compiled,
      () => startRunner(jdk, harness, place),
    );
  }

  /** How a request names a method. */
  static nameOf({ owner, name, takes }: JavaMethod): string {
    return [owner, name, ...takes].join(" ");
  }

  /** Such as `src/Hammurabi.java:42`. */
  where(frame: Frame | null | undefined): string | undefined {
    const [owner = "", , line] = frame?.split(" ") ?? [];
    const path = this.compiled.paths[owner] ?? this.compiled.paths[owner.replace(/\$.*/, "")];
    return path && `${path}:${line}`;
  }

  async ask(words: readonly string[], seconds: number = BOUNDS.silentSeconds): Promise<Reply> {
    const patience = this.java?.running ? seconds : Math.max(seconds, BOUNDS.startSeconds);
    const java = this.java?.running ? this.java : this.load();
    java.tell(words.join("\t"));
    const heard = await java.hear(hasReply, patience);
    if (heard.stop !== "done") {
      const text = textBeforeReply(heard.text);
      if (heard.stop === "ended") return this.stopped(text, { what: heard.ending.how });
      const what = heard.stop === "stopped" ? heard.because : `hung for ${patience} seconds`;
      return this.stopped(text, { what, timedOut: true });
    }
    const reply = replyIn<Reply>(heard.text);
    if (!reply) return this.stopped("", { what: "wrote over the checker's own messages" });
    if (reply.thrown?.includes("OutOfMemoryError")) await java.close();
    const what = troubleIn(reply);
    const trouble =
      what === undefined
        ? undefined
        : {
            what: what + (reply.closedAt ? ", reading input that it had closed" : ""),
            where: this.where(reply.closedAt ?? reply.frames[0]),
            methods: reply.frames.map(methodIn),
          };
    return { ...reply, text: reply.text + textBeforeReply(heard.text), trouble };
  }

  async close(): Promise<void> {
    await this.java?.close();
  }

  private async stopped(text: string, trouble: Trouble): Promise<Reply> {
    await this.close();
    return { state: "stopped", text, printedAt: [], events: [], frames: [], trouble };
  }

  private load(): Conversation {
    const watched = ROLES.flatMap((role) => [
      ...methodsNamed(role, this.methods),
      ...methodsLike(role, this.methods),
    ]);
    this.java = this.start();
    this.java.tell(
      [
        "load",
        watched.map(({ index }) => index).join(" "),
        ...Object.entries(this.compiled.classes).flat(),
      ].join("\t"),
    );
    return this.java;
  }
}

function troubleIn({ state, thrown = "", status }: Reply): string | undefined {
  if (thrown.includes("OutOfMemoryError")) return `took over ${BOUNDS.javaHeapMegabytes} MB of memory`;
  if (state === "threw")
    return `threw ${thrown
      .replace(/java\.\w+\./, "")
      .replace(/\s+/g, " ")
      .replace(/[. ]+$/, "")
      .slice(0, 200)}`;
  if (state === "exited") return `ended with status ${status}`;
  if (state === "looping") return "hung in an endless loop";
  if (state === "flooding")
    return `printed over ${grouped(BOUNDS.characters)} characters without asking anything`;
  return state === "reading" ? "reads the keyboard" : undefined;
}

function startRunner(jdk: Jdk, harness: string, { cwd, confinement }: Place): Conversation {
  const flags = [
    `-Xmx${BOUNDS.javaHeapMegabytes}m`,
    "-XX:TieredStopAtLevel=1",
    "-XX:-OmitStackTraceInFastThrow",
  ];
  const settings = ["-Duser.language=en", "-Duser.country=US", "-Djava.awt.headless=true"];
  const resources = [join(cwd, "src", "main", "resources"), join(cwd, "src"), cwd];
  return new Conversation(
    [...javaCommand(jdk, harness), ...flags, ...settings, "hindsightcheck.Runner", ...resources],
    { cwd, confinement: confinement && { ...confinement, readable: [harness] } },
    // A reply spells out each character that was printed, and what printed it.
    { characters: 20 * BOUNDS.characters },
  );
}
