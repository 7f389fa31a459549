// One compiler serves all the solutions that are being checked: once warm, it is ten times as quick as a new javac.
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import {
  type Classes,
  compileJava,
  type JavaSource,
  type Jdk,
  javaCommand,
} from "../../node/programs/java.ts";
import { BOUNDS } from "../bounds.ts";
import type { JavaMethod } from "../brief.ts";
import { Conversation } from "../conversation.ts";
import { hasReply, replyIn } from "./replies.ts";

/** A solution with its probes in. */
export interface Compiled {
  /** The bytes of each class, in Base64. */
  readonly classes: Readonly<Record<string, string>>;
  /** The file of each class. */
  readonly paths: Readonly<Record<string, string>>;
  readonly methods: readonly Omit<JavaMethod, "index">[];
  /** The places where a number is stored. */
  readonly sites: readonly { readonly variable: string; readonly where: string }[];
  /** Imports of what this JDK does not have. */
  readonly dropped: readonly string[];
}

const HARNESS = ["Compiler", "Console", "Json", "Luck", "Probes", "Run", "Runner", "Watch"];
const COMPILER_LINES = 12;
/** Long enough for the next solution of a class to come. */
const IDLE_MS = 50;

/** Up to Java 8, the compiler's classes lie apart. */
const toolsOf = ({ home }: Jdk): string => join(home, "lib", "tools.jar");

let harness: Promise<Classes | Refusal> | undefined;

/** Our own Java classes, compiled by the JDK at hand. They stay until this process ends. */
export function compileHarness(jdk: Jdk): Promise<Classes | Refusal> {
  const read = (name: string): JavaSource => ({
    path: `${name}.java`,
    text: readFileSync(new URL(`harness/${name}.java`, import.meta.url), "utf8"),
  });
  harness ??= compileJava(jdk, HARNESS.map(read), ["-cp", toolsOf(jdk)]);
  return harness;
}

export class Compiler {
  private static readonly shared = new Map<boolean, Compiler>();
  private readonly confined: boolean;
  private java: Conversation | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private users = 0;
  private idle: NodeJS.Timeout | undefined;

  private constructor(confined: boolean) {
    this.confined = confined;
  }

  /** The compiler keeps running for as long as some work is using it. */
  static async using<Result>(
    confined: boolean,
    work: (compiler: Compiler) => Promise<Result>,
  ): Promise<Result> {
    const compiler = Compiler.shared.get(confined) ?? new Compiler(confined);
    Compiler.shared.set(confined, compiler);
    compiler.users++;
    clearTimeout(compiler.idle);
    try {
      return await work(compiler);
    } finally {
      if (--compiler.users === 0 && compiler.java)
        compiler.idle = setTimeout(() => compiler.java?.close(), IDLE_MS);
    }
  }

  compile(jdk: Jdk, sources: readonly JavaSource[]): Promise<Compiled | Refusal> {
    const compiled = this.queue.then(() => this.request(jdk, sources));
    this.queue = compiled.catch(() => {});
    return compiled;
  }

  private async request(jdk: Jdk, sources: readonly JavaSource[]): Promise<Compiled | Refusal> {
    const ours = await compileHarness(jdk);
    if (isRefusal(ours))
      return refuse(`Hindsight cannot use this JDK. It needs one from 8 on.\n${ours.refusal}`);
    const { folder } = ours;
    if (!this.java?.running) {
      const command = javaCommand(jdk, folder + delimiter + toolsOf(jdk));
      this.java = new Conversation(
        [
          ...command,
          "-XX:TieredStopAtLevel=1",
          "-Xmx512m",
          "-Duser.language=en",
          "hindsightcheck.Compiler",
          folder,
        ],
        // The sources come through the pipe, so it sees no solution's files.
        { cwd: folder, confinement: this.confined ? { readable: [folder] } : undefined },
        { turnSeconds: BOUNDS.compileSeconds, characters: Number.POSITIVE_INFINITY },
      );
    }
    this.java.tell(
      sources
        .flatMap(({ path, text }) => [path, text].map((word) => Buffer.from(word).toString("base64")))
        .join("\t"),
    );
    const heard = await this.java.hear(hasReply, BOUNDS.compileSeconds);
    if (heard.stop !== "done") {
      await this.java.close();
      if (heard.stop !== "ended") return refuse(`The compiler took over ${BOUNDS.compileSeconds} seconds.`);
      return refuse(`The compiler ${heard.ending.how}. ${heard.errors.trim().split("\n")[0]}`.trim());
    }
    const reply = replyIn<Compiled | { errors: string } | { unwatchable: string }>(heard.text) ?? {
      unwatchable: "its compiler gave no reply",
    };
    if ("errors" in reply)
      return refuse(`It does not compile.\n${reply.errors.split(/\r?\n/, COMPILER_LINES).join("\n")}`);
    if ("unwatchable" in reply)
      return refuse(
        `Hindsight cannot watch this program, which is its own limit and no fault of the solution: ${reply.unwatchable}`,
      );
    return reply;
  }
}
