import { basename, dirname, join, resolve } from "node:path";
import { isRefusal } from "../../engine/refusal.ts";
import type { Confinement } from "../../node/programs/confinement.ts";
import {
  type Classes,
  type CompileRefusal,
  compileJava,
  findJdk,
  type JavaSource,
  type Jdk,
  javaCommand,
} from "../../node/programs/java.ts";
import { outlineOf, readJava } from "../../node/programs/java-source.ts";
import { type BotFault, fault, machineFault } from "../failure.ts";
import { isPlainFile } from "./own-files.ts";

const COMPILER_LINES = 12;
const MISSING_NAME =
  /^ +symbol: +(?:class|variable) ([\p{L}\p{N}_$]+)|: error: package ([\p{L}\p{N}_$]+) does not exist/gmu;

export interface CompiledBot {
  readonly command: [string, ...string[]];
  readonly classes: Classes;
}

/**
 * In a folder that is shared, a file is taken in only for a name that the compiler finds nowhere else, and never one
 * that is a program itself. So a classmate's Random.java cannot stand in for Java's own.
 */
async function compileApart(
  jdk: Jdk,
  sources: readonly [JavaSource, ...JavaSource[]],
  confinement: Confinement | undefined,
): Promise<Classes | CompileRefusal> {
  const classes = await compileJava(jdk, sources, [], confinement && {});
  if (!isRefusal(classes)) return classes;
  const missing = [...classes.refusal.matchAll(MISSING_NAME)].map(
    ([, name, other]) => `${name ?? other}.java`,
  );
  const helpers = [...new Set(missing)]
    .map((name) => join(dirname(sources[0].path), name))
    .filter((path) => isPlainFile(path) && sources.every((source) => source.path !== path))
    .map((path) => ({ path, text: readJava(path) }))
    .filter(({ text }) => !outlineOf(text).hasMain);
  return helpers.length === 0 ? classes : compileApart(jdk, [...sources, ...helpers], confinement);
}

/** Compiles a bot in a temporary folder. Unless it `sharesFolder`, it is compiled as `javac` would at its author's. */
export async function compileBot(
  target: string,
  sharesFolder: boolean,
  confinement: Confinement | undefined,
): Promise<CompiledBot | BotFault> {
  const jdk = await findJdk();
  if (isRefusal(jdk)) return machineFault(jdk.refusal);
  const text = readJava(target);
  const { packageName, publicClass, mainClass = "Main", hasMain } = outlineOf(text);
  const packages = packageName ? packageName.split(".") : [];
  const root = resolve(dirname(target), ...packages.map(() => ".."));
  // A file that was handed in is often named after the student, and not after its class.
  const path = join(dirname(target), `${publicClass ?? mainClass}.java`);
  const classes = await (sharesFolder
    ? compileApart(jdk, [{ path, text }], confinement)
    : compileJava(jdk, [{ path, text }], ["-sourcepath", root], confinement));
  if (isRefusal(classes)) {
    const lines = classes.refusal
      .replaceAll(path, () => target)
      .replaceAll("\t", " ")
      .split("\n");
    if (!classes.inSource) return machineFault(`${jdk.name} failed: ${lines.slice(0, 2).join(" ")}`);
    const first = lines.find((line) => line.includes("error: "))?.replace(target, () => basename(target));
    const details = lines.slice(0, COMPILER_LINES).map((line) => `  ${line.slice(0, 200)}`);
    return fault("start", `does not compile: ${first ?? lines[0]}`, [
      ...details,
      `The compiler is that of ${jdk.name}.`,
    ]);
  }
  if (hasMain)
    return { command: [...javaCommand(jdk, classes.folder), [...packages, mainClass].join(".")], classes };
  classes.remove();
  return fault("start", "has no main method.");
}
