import { basename, dirname, join, resolve } from "node:path";
import { isRefusal } from "../engine/refusal.ts";
import { messageOf } from "../engine/wording.ts";
import { compileJava, findJdk, javaCommand } from "../node/programs/java.ts";
import { outlineOf, readJava } from "../node/programs/java-source.ts";
import type { CommandLine } from "../node/programs/program.ts";
import { findPython } from "../node/programs/python.ts";
import { type Fault, fault } from "./failure.ts";
import type { BotSource } from "./players.ts";

/** How to start a bot that is a program, as often as is needed. */
export interface Launch {
  readonly name: string;
  readonly command: CommandLine;
  /** Removes what was compiled. */
  remove?(): void;
}

const COMPILER_LINES = 12;

/**
 * Runs a file as `python FILE` would, but looks for modules in its folder last. Otherwise one student's
 * random.py or json.py would break every bot in the class's folder.
 */
const PYTHON_START = [
  "import os, sys",
  "sys.argv.pop(0)",
  "__file__ = os.path.abspath(sys.argv[0])",
  "sys.path[:] = [path for path in sys.path if path] + [os.path.dirname(__file__)]",
  "sys.dont_write_bytecode = True",
  "exec(compile(open(__file__, 'rb').read(), sys.argv[0], 'exec'))",
].join("; ");

async function python({ name, target }: BotSource): Promise<Launch | Fault> {
  const program = await findPython();
  if (isRefusal(program)) return fault("start", `cannot be run: ${program.refusal}`);
  return { name, command: [program, "-X", "utf8", "-c", PYTHON_START, target] };
}

async function java({ name, target }: BotSource): Promise<Launch | Fault> {
  const jdk = await findJdk();
  if (isRefusal(jdk)) return fault("start", `cannot be run: ${jdk.refusal}`);
  const text = readJava(target);
  const { packageName, publicClass, mainClass = "Main", hasMain } = outlineOf(text);
  const packages = packageName ? packageName.split(".") : [];
  // The classes that it uses are compiled too, from its own folder or its package's root.
  const root = resolve(dirname(target), ...packages.map(() => ".."));
  // A file that was handed in is often named after the student, and not after its class.
  const path = join(dirname(target), `${publicClass ?? mainClass}.java`);
  const classes = await compileJava(jdk, [{ path, text }], ["-sourcepath", root]);
  if (isRefusal(classes)) {
    const lines = classes.refusal
      .replaceAll(path, () => target)
      .replaceAll("\t", " ")
      .split("\n");
    const first = lines.find((line) => line.includes("error: "))?.replace(target, () => basename(target));
    const details = lines.slice(0, COMPILER_LINES).map((line) => `  ${line.slice(0, 200)}`);
    return fault("start", `does not compile: ${first ?? lines[0]}`, details);
  }
  if (!hasMain) {
    classes.remove();
    return fault("start", "has no main method.");
  }
  const command = javaCommand(jdk, classes.folder);
  return { name, command: [...command, [...packages, mainClass].join(".")], remove: classes.remove };
}

/** Finds the language's tools, and compiles the bot if it needs that. */
export async function prepare(source: BotSource): Promise<Launch | Fault> {
  try {
    if (source.kind === "python") return await python(source);
    return source.kind === "java" ? await java(source) : { name: source.name, command: source.target };
  } catch (error) {
    return fault("start", `cannot be run: ${messageOf(error)}`);
  }
}
