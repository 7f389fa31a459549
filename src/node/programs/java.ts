import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { cleanUpLater } from "./cleanup.ts";
import type { Confinement } from "./confinement.ts";
import { onPath } from "./installations.ts";
import { runProgram } from "./program.ts";

export interface Jdk {
  readonly java: string;
  readonly javac: string;
  readonly home: string;
  /** Such as 8 or 25. */
  readonly version: number;
  /** For reports, such as "JDK 25.0.1 (from JAVA_HOME)". */
  readonly name: string;
}

export interface JavaSource {
  /** The compiler's messages name this path. Its last part must suit the file's public class. */
  readonly path: string;
  readonly text: string;
}

export interface Classes {
  /** For `java -cp`. */
  readonly folder: string;
  /** Removes the folder, which otherwise goes when this process ends. */
  remove(): void;
}

/** The compiler's messages. */
export interface CompileRefusal extends Refusal {
  /** False when the compiler itself could not run. */
  readonly inSource: boolean;
}

const EXE = process.platform === "win32" ? ".exe" : "";
const SECONDS_TO_COMPILE = 60;
/** These make a short run of Java start sooner. */
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

let found: Promise<Jdk | Refusal> | undefined;

const GET_ONE = "Get one from https://adoptium.net.";

/** As Maven and Gradle choose: JAVA_HOME if it is set, and otherwise the PATH. */
async function search(): Promise<Jdk | Refusal> {
  const { JAVA_HOME } = process.env;
  const compiler = JAVA_HOME ? join(JAVA_HOME, "bin", `javac${EXE}`) : onPath(`javac${EXE}`);
  if (!compiler)
    return refuse(
      `A JDK (Java with its compiler, javac) is not installed, or is not on the PATH or in JAVA_HOME. ${GET_ONE}`,
    );
  if (!existsSync(compiler))
    return refuse(
      `JAVA_HOME is ${JAVA_HOME}, which holds no JDK (Java with its compiler). Correct it, or unset it.`,
    );
  // The compiler may be a link or a version manager's script, and the `java` on the PATH may be older than it.
  const probe = [
    ...QUICK_START,
    "-Dfile.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-XshowSettings:properties",
  ];
  const { status, how, output } = await runProgram(
    [compiler, ...probe.map((flag) => `-J${flag}`), "-version"],
    SECONDS_TO_COMPILE,
  );
  const [, runtime] = /^ *java\.home = (.+)$/m.exec(output) ?? [];
  const [, release = ""] = /^ *java\.version = (.+)$/m.exec(output) ?? [];
  if (status !== 0 || !runtime)
    return refuse(
      `The JDK of ${compiler} does not run: ${output.trim().split("\n")[0] || `it ${how}.`} ${GET_ONE}`,
    );
  // JDK 8 keeps its runtime in a folder of its own, and calls itself 1.8.
  const home = basename(runtime) === "jre" ? dirname(runtime) : runtime;
  return {
    java: join(home, "bin", `java${EXE}`),
    javac: join(home, "bin", `javac${EXE}`),
    home,
    version: Number.parseInt(release.replace(/^1\./, ""), 10),
    name: `JDK ${release} (from ${JAVA_HOME ? "JAVA_HOME" : "the PATH"})`,
  };
}

export function findJdk(): Promise<Jdk | Refusal> {
  found ??= search();
  return found;
}

/** The start of a command that runs compiled classes, with UTF-8 on its pipes. Add the class's name. */
export function javaCommand({ java }: Jdk, classPath: string): [string, ...string[]] {
  const encodings = ["file", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`);
  // A Java that is killed would leave its performance counters behind in the temporary folder.
  // A small first heap grows as needed, where the usual one would fill hundreds of megabytes with garbage.
  return [java, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms32m", ...encodings, "-cp", classPath];
}

/**
 * Compiles copies of the sources in a temporary folder, so that nothing is written beside the user's files.
 * A refusal holds the compiler's messages, in English. `flags` are passed to `javac`.
 */
export async function compileJava(
  { javac }: Jdk,
  sources: readonly JavaSource[],
  flags: readonly string[] = [],
  confinement?: Confinement,
): Promise<Classes | CompileRefusal> {
  const root = mkdtempSync(join(tmpdir(), "hindsight-java-"));
  const remove = cleanUpLater(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const folder = join(root, "classes");
  mkdirSync(folder);
  const originals = new Map<string, string>();
  for (const { path, text } of sources) {
    const copy = join(`source-${originals.size}`, basename(path));
    mkdirSync(join(root, dirname(copy)));
    writeFileSync(join(root, copy), text);
    originals.set(copy, path);
  }
  const jvm = [...QUICK_START, "-Duser.language=en", "-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
  const options = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", "classes", "-d", "classes"];
  const { status, how, output, timedOut } = await runProgram(
    [javac, ...jvm.map((flag) => `-J${flag}`), ...options, ...flags, ...originals.keys()],
    SECONDS_TO_COMPILE,
    { cwd: root, confinement: confinement && { ...confinement, writable: [root] } },
  );
  if (status === 0) return { folder, remove };
  remove();
  if (timedOut) return { refusal: `The compiler took over ${SECONDS_TO_COMPILE} seconds.`, inSource: true };
  const messages = output.replace(/source-\d+[\\/].+?\.java/gi, (copy) => originals.get(copy) ?? copy);
  const refusal = messages.replaceAll("\r", "").trim() || `The compiler ${how}.`;
  return { refusal, inSource: /: error: (?!error while writing)|^error: /m.test(refusal) };
}
