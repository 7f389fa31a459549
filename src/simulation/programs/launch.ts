import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isRefusal } from "../../engine/refusal.ts";
import { causeOf } from "../../node/errors.ts";
import { pathsNamedIn } from "../../node/programs/installations.ts";
import { findJdk } from "../../node/programs/java.ts";
import type { CommandLine, ProgramOptions } from "../../node/programs/program.ts";
import { findPython } from "../../node/programs/python.ts";
import { type BotFault, isFault, machineFault } from "../failure.ts";
import type { Job } from "../job.ts";
import { type BotSource, type FunctionBot, kindOfFile } from "../players.ts";
import { compileBot } from "./java.ts";
import { filesInSharedFolder, foldersAbove } from "./own-files.ts";
import { JSON_LINES, MODULE_PROTOCOL, type Protocol } from "./protocol.ts";

/** How to start a bot that is a program, as often as is needed. */
export interface Launch extends ProgramOptions {
  readonly protocol: Protocol;
  readonly command: CommandLine;
  /** Removes what was compiled. */
  remove?(): void;
}

/** Where a bot's file runs, and how. */
interface Site {
  readonly file: string;
  /** True for an entry in a folder with other people's files. */
  readonly sharesFolder: boolean;
  /** `needed` is what its language needs to see, besides its own files. */
  options(...needed: string[]): ProgramOptions;
}

/** One's own bot runs as its author runs it. An entry runs in its folder, so that the current one cannot matter. */
function siteOf({ target, ownFolder }: BotSource, { league }: Job): Site {
  if (!league) return { file: target, sharesFolder: false, options: () => ({}) };
  const file = realpathSync(target);
  const own = (): string[] =>
    ownFolder ? [realpathSync(ownFolder)] : filesInSharedFolder(file, league.files);
  return {
    file,
    sharesFolder: !ownFolder,
    options: (...needed) => ({
      cwd: dirname(file),
      confinement: league.confined ? { readable: [...own(), ...needed] } : undefined,
    }),
  };
}

/**
 * Runs a file as `python FILE` would, but looks for modules in its folder last. Otherwise one student's random.py
 * would break every bot in the class's folder. A traceback starts below this code.
 */
const PYTHON_IN_SHARED_FOLDER = [
  "import sys",
  "sys.path[:] = [path for path in sys.path if path]",
  "sys.argv.pop(0)",
  "__file__ = sys.argv[0]",
  "sys.path.append(__import__('os').path.dirname(__file__))",
  "sys.excepthook = lambda kind, error, trace: sys.__excepthook__(kind, error.with_traceback(trace.tb_next), trace.tb_next)",
  "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))",
].join("; ");

async function python({ file, sharesFolder, options }: Site): Promise<Launch | BotFault> {
  const program = await findPython();
  if (isRefusal(program)) return machineFault(program.refusal);
  const start = sharesFolder ? ["-c", PYTHON_IN_SHARED_FOLDER] : ["--"];
  const env = { PYTHONIOENCODING: "utf-8" };
  return { protocol: JSON_LINES, command: [program, "-B", "-X", "utf8", ...start, file], env, ...options() };
}

async function java({ file, sharesFolder, options }: Site): Promise<Launch | BotFault> {
  const compiled = await compileBot(file, sharesFolder, options().confinement);
  if (isFault(compiled)) return compiled;
  const { command, classes } = compiled;
  return { protocol: JSON_LINES, command, remove: classes.remove, ...options(classes.folder) };
}

/** The packages that Node would find for a file. npm installs a clone of Hindsight as a link to it. */
function packagesFor(file: string): string[] {
  const real = (path: string): string[] => (existsSync(path) ? [realpathSync(path)] : []);
  return foldersAbove(file)
    .map((folder) => join(folder, "node_modules"))
    .flatMap((modules) => [
      modules,
      ...real(modules).filter((path) => basename(path) === "node_modules"),
      ...real(join(modules, "hindsight-games")).flatMap((root) => [
        join(root, "dist"),
        join(root, "package.json"),
      ]),
    ]);
}

function hostedModule({ file, sharesFolder, options }: Site): Launch {
  const host = fileURLToPath(new URL("./module-host.js", import.meta.url));
  const ourOwn = [dirname(host), join(host, "../../../package.json")];
  return {
    protocol: MODULE_PROTOCOL,
    command: [process.execPath, "--no-warnings", host, file, ...(sharesFolder ? ["shared"] : [])],
    ...options(...ourOwn, ...packagesFor(file)),
  };
}

/** A command's entry has what the command names, and what any bot's file among that would have. */
function command(line: string, { league }: Job): Launch {
  if (!league?.confined) return { protocol: JSON_LINES, command: line };
  const readable = pathsNamedIn(line, process.cwd())
    .filter((path) => kindOfFile(path))
    .map((path) => realpathSync(path))
    .flatMap((file) => [
      ...filesInSharedFolder(file, league.files),
      ...packagesFor(file),
      ...foldersAbove(file).map((folder) => join(folder, "package.json")),
    ]);
  return { protocol: JSON_LINES, command: line, confinement: { readable } };
}

/** Finds the language's tools, and compiles the bot if it needs that. Null for a bot that plays on a thread. */
export async function prepare(bot: BotSource | FunctionBot, job: Job): Promise<Launch | BotFault | null> {
  if ("bot" in bot || bot.kind === "built-in") return null;
  if (bot.kind === "module" && !job.league && !job.onMove) return null;
  try {
    if (bot.kind === "command") return command(bot.target, job);
    return await { module: hostedModule, python, java }[bot.kind](siteOf(bot, job));
  } catch (error) {
    return machineFault(`${causeOf(error)}.`);
  }
}

/** The JDK that runs these bots, as reports name it. Null if none does. */
export async function jdkOf(bots: readonly (BotSource | FunctionBot)[]): Promise<string | null> {
  const jdk = bots.some((bot) => "kind" in bot && bot.kind === "java") ? await findJdk() : null;
  return jdk && !isRefusal(jdk) ? jdk.name : null;
}
