import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { cleanUpLater } from "./cleanup.ts";
import { runProgram } from "./program.ts";

export interface Jdk {
  readonly java: string;
  readonly javac: string;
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

const EXE = process.platform === "win32" ? ".exe" : "";
const SECONDS_TO_COMPILE = 60;
/** These make a short run of Java start sooner. */
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

let found: Promise<Jdk | Refusal> | undefined;

async function search(): Promise<Jdk | Refusal> {
  const { JAVA_HOME, PATH = "" } = process.env;
  for (const folder of [...PATH.split(delimiter), JAVA_HOME ? join(JAVA_HOME, "bin") : ""]) {
    const link = join(folder, `javac${EXE}`);
    if (folder === "" || !existsSync(link)) continue;
    // The `java` on the PATH may be older than the compiler, so the one beside the compiler is used.
    const beside = join(dirname(realpathSync(link)), `java${EXE}`);
    const java = existsSync(beside) ? beside : join(folder, `java${EXE}`);
    // macOS comes with stand-ins that only offer to install Java.
    const { status } = await runProgram([java, "-version"], SECONDS_TO_COMPILE);
    if (status === 0) return { java, javac: link };
  }
  return refuse(
    "A JDK (Java with its compiler, javac) is not installed, or is not on the PATH or in JAVA_HOME. Get one from https://adoptium.net.",
  );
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
): Promise<Classes | Refusal> {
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
    { cwd: root },
  );
  if (status === 0) return { folder, remove };
  remove();
  if (timedOut) return refuse(`The compiler took over ${SECONDS_TO_COMPILE} seconds.`);
  const messages = output.replace(/source-\d+[\\/].+?\.java/gi, (copy) => originals.get(copy) ?? copy);
  return refuse(messages.replaceAll("\r", "").trim() || `The compiler ${how}.`);
}
