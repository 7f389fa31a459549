import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isRefusal } from "../../engine/refusal.ts";
import { messageOf } from "../../engine/wording.ts";
import { compileJava, findJdk, javaCommand } from "../../node/programs/java.ts";
import { outlineOf, readJava } from "../../node/programs/java-source.ts";
import type { CommandLine } from "../../node/programs/program.ts";
import { findPython } from "../../node/programs/python.ts";
import { type BotFault, fault } from "../failure.ts";
import type { Job } from "../job.ts";
import type { BotSource, FunctionBot } from "../players.ts";
import { JSON_LINES, MODULE_PROTOCOL, type Protocol } from "./protocol.ts";

/** How to start a bot that is a program, as often as is needed. */
export interface Launch {
  readonly protocol: Protocol;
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

async function python({ target }: BotSource): Promise<Launch | BotFault> {
  const program = await findPython();
  if (isRefusal(program)) return fault("start", `cannot be run: ${program.refusal}`);
  return { protocol: JSON_LINES, command: [program, "-X", "utf8", "-c", PYTHON_START, target] };
}

async function java({ target }: BotSource): Promise<Launch | BotFault> {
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
  return {
    protocol: JSON_LINES,
    command: [...command, [...packages, mainClass].join(".")],
    remove: classes.remove,
  };
}

function hostedModule({ target }: BotSource): Launch {
  const host = fileURLToPath(new URL("./module-host.js", import.meta.url));
  return { protocol: MODULE_PROTOCOL, command: [process.execPath, "--no-warnings", host, target] };
}

/** Finds the language's tools, and compiles the bot if it needs that. Null for a bot that plays on a thread. */
export async function prepare(bot: BotSource | FunctionBot, job: Job): Promise<Launch | BotFault | null> {
  if ("bot" in bot || bot.kind === "built-in") return null;
  if (bot.kind === "module") return job.modulesApart ? hostedModule(bot) : null;
  if (bot.kind === "command") return { protocol: JSON_LINES, command: bot.target };
  try {
    return await (bot.kind === "python" ? python(bot) : java(bot));
  } catch (error) {
    return fault("start", `cannot be run: ${messageOf(error)}`);
  }
}
