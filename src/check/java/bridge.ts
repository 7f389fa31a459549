import { join } from "node:path";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { type Classes, compileJava, findJdk, type Jdk, javaCommand } from "../../node/programs/java.ts";
import { readJava } from "../../node/programs/java-source.ts";
import { BOUNDS } from "../bounds.ts";
import { Conversation } from "../conversation.ts";
import { BRIDGE_CLASS, BRIDGE_SOURCE, EXIT, MARK } from "./bridge-source.ts";
import { whyNoGame, whySeveralGames } from "./no-game.ts";
import {
  forCompiling,
  gameAmong,
  lineOf,
  readSource,
  type Source,
  withSpareCalculations,
} from "./sources.ts";

export interface JavaMethod {
  readonly owner: string;
  readonly name: string;
  readonly returns: string;
  readonly takes: readonly string[];
}

/** Something that a solution did in place of answering. */
export interface Trouble {
  /** Words that can follow "it", such as "threw ArithmeticException: / by zero". */
  readonly what: string;
  readonly where?: string | undefined;
  /** The solution's own method in which it happened. */
  readonly method?: string | undefined;
}

export const isHang = ({ what }: Trouble): boolean => /^(hung|went on)/.test(what);

export interface BridgeReply {
  readonly kind: "ok" | "waiting" | "exited" | "silent" | "failed";
  /** What the game printed first. */
  readonly printed: string;
  readonly fields: readonly string[];
  /** For every kind but the first two. */
  readonly trouble?: Trouble;
}

const COMPILER_LINES = 12;

const hasReply = (text: string): boolean => text.includes(MARK) && text.includes("\n", text.indexOf(MARK));

/** A compiled Java solution, reached through the bridge. Java is started again whenever the solution ends it. */
export class Bridge {
  readonly sources: readonly Source[];
  /** In the order of `sources`, so those of the class that starts the game come first. */
  methods: readonly JavaMethod[] = [];
  private readonly jdk: Jdk;
  private readonly classes: Classes;
  private readonly folder: string;
  private java: Conversation | undefined;

  private constructor(jdk: Jdk, classes: Classes, sources: readonly Source[], folder: string) {
    this.jdk = jdk;
    this.classes = classes;
    this.sources = sources;
    this.folder = folder;
  }

  /** Finds the game among the Java files of a folder, and compiles it. */
  static async open(folder: string, paths: readonly string[]): Promise<Bridge | Refusal> {
    const javaPaths = paths.filter((path) => path.endsWith(".java"));
    const all = javaPaths.map((path) => readSource(path, readJava(join(folder, path))));
    const several = whySeveralGames(all);
    if (several) return refuse(several);
    const game = gameAmong(all);
    if (game.length === 0) return refuse(whyNoGame(paths));
    const jdk = await findJdk();
    if (isRefusal(jdk)) return jdk;
    const compile = (files: readonly Source[]): Promise<Classes | Refusal> =>
      compileJava(jdk, [...files.map(forCompiling), { path: `${BRIDGE_CLASS}.java`, text: BRIDGE_SOURCE }]);
    let sources = withSpareCalculations(game, all);
    let classes = await compile(sources);
    if (isRefusal(classes) && sources.length > game.length) {
      sources = game;
      classes = await compile(game);
    }
    if (isRefusal(classes))
      return refuse(
        `It does not compile.\n${classes.refusal.replaceAll(EXIT, "System.exit").split("\n", COMPILER_LINES).join("\n")}`,
      );
    const bridge = new Bridge(jdk, classes, sources, folder);
    const { fields, trouble } = await bridge.ask(["list", ...sources.flatMap((file) => file.classes)]);
    if (trouble) {
      await bridge.close();
      return refuse(`Java could not load it: it ${trouble.what}.`);
    }
    bridge.methods = fields.map((field) => {
      const [owner = "", name = "", returns = "", ...takes] = field.split(" ");
      return { owner, name, returns, takes };
    });
    return bridge;
  }

  /** How a request names a method. */
  static nameOf({ owner, name, returns, takes }: JavaMethod): string[] {
    return [owner, [name, returns, ...takes].join(" ")];
  }

  /** The file and line of a method. */
  where(method: string, owner?: string): string | undefined {
    for (const source of this.sources) {
      const line = owner === undefined || source.classes.includes(owner) ? lineOf(source, method) : undefined;
      if (line !== undefined) return `${source.path}:${line}`;
    }
    return undefined;
  }

  async ask(words: readonly string[], seconds: number = BOUNDS.silentSeconds): Promise<BridgeReply> {
    const starting = !this.java?.running;
    const java = this.java?.running ? this.java : this.start();
    const patience = starting ? Math.max(seconds, BOUNDS.startSeconds) : seconds;
    java.tell(words.join("\t"));
    const heard = await java.hear(hasReply, patience);
    const [printed = "", reply = ""] = heard.text.split(MARK);
    const failure = (kind: BridgeReply["kind"], trouble: Trouble): BridgeReply => ({
      kind,
      printed,
      fields: [],
      trouble,
    });
    if (heard.stop === "stopped") return failure("failed", { what: heard.because });
    if (heard.stop === "ended") return failure("exited", { what: heard.ending.how });
    if (heard.stop === "silent") {
      await java.close();
      return failure("silent", { what: `hung for ${patience} seconds` });
    }
    const [first = "", ...fields] = reply.split("\n", 1).join().split("\t");
    if (first === "ok" || first === "waiting") return { kind: first, printed, fields };
    const outOfMemory = first.includes("OutOfMemoryError");
    if (outOfMemory) await java.close();
    const what = outOfMemory
      ? `took over ${BOUNDS.javaHeapMegabytes} MB of memory`
      : first
          .replace(/java\.\w+\./, "")
          .replace(/ +/g, " ")
          .replace(/[. ]+$/, "")
          .slice(0, 200);
    return failure("failed", { what, ...this.ownFrame(fields) });
  }

  async close(): Promise<void> {
    await this.java?.close();
    this.classes.remove();
  }

  /** The innermost frame of a stack that lies in the solution. */
  private ownFrame(frames: readonly string[]): Pick<Trouble, "where" | "method"> {
    for (const [owner = "", method, line] of frames.map((frame) => frame.split(" "))) {
      const source = this.sources.find(({ classes }) => classes.includes(owner.replace(/\$.*/, "")));
      if (source) return { where: `${source.path}:${line}`, method };
    }
    return {};
  }

  private start(): Conversation {
    const { folder } = this.classes;
    const flags = [
      `-Xmx${BOUNDS.javaHeapMegabytes}m`,
      "-XX:TieredStopAtLevel=1",
      "-XX:-OmitStackTraceInFastThrow",
    ];
    const resources = join(this.folder, "src", "main", "resources");
    const english = ["-Duser.language=en", "-Duser.country=US"];
    this.java = new Conversation(
      [...javaCommand(this.jdk, folder), ...flags, ...english, BRIDGE_CLASS, folder, resources],
      { cwd: this.folder },
    );
    return this.java;
  }
}
