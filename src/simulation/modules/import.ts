// Bots that are JavaScript or TypeScript files: loading them, and saying where in them an error lies.
import nodeModule from "node:module";
import { relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import type { Bot } from "../../engine/edition.ts";
import { messageOf } from "../../engine/wording.ts";
import { type BotFault, fault } from "../failure.ts";

const OUR_FOLDER = new URL(".", import.meta.url).href;
const MOST_FRAMES = 3;
const LONGEST_QUOTED = 200;
const SHAPE = "export default (view, prompt, random) => move";

const REMEDIES: readonly (readonly [symptom: RegExp, remedy: string])[] = [
  [
    /Unexpected token 'export'|Cannot use import statement/,
    "Node reads this file as CommonJS. Give it the ending .mjs, or write module.exports = in place of export default.",
  ],
  [
    /(module|exports|require) is not defined in ES module/,
    "Node reads this file as an ES module. Give it the ending .cjs, or use import and export default.",
  ],
  [
    /Unknown file extension/,
    "A bot file ends in .js, .mjs, .cjs, .ts, .py or .java. For any other program, give its command to --run.",
  ],
];

let hooked: Promise<void> | undefined;

async function addHooks(sharesFolder: boolean): Promise<void> {
  const hooks = new URL(`./module-hooks.js${sharesFolder ? "?shared" : ""}`, import.meta.url).href;
  // `registerHooks` came with Node 22.15, and replaces `register`.
  const { registerHooks } = nodeModule as { registerHooks?: (hooks: unknown) => void };
  if (registerHooks) registerHooks(await import(hooks));
  else nodeModule.register(hooks);
}

function shortPath(place: string): string {
  const path = place.startsWith("file:") ? fileURLToPath(place) : place;
  return path.startsWith(process.cwd() + sep) ? relative(".", path) : path;
}

/** The innermost calls in the user's own files. */
function framesOf(stack: string): string[] {
  const frames = [...stack.matchAll(/^ +at (?:.*? \()?((?:file:|\/|[A-Z]:\\).*):(\d+):\d+\)?$/gm)];
  return frames
    .filter(([, place = ""]) => !place.startsWith(OUR_FOLDER))
    .slice(0, MOST_FRAMES)
    .map(([, place = "", line], depth) => `  ${depth ? "called from" : "in"} ${shortPath(place)}:${line}`);
}

/** Where a syntax error is, with the line itself. */
function syntaxPlaceOf(error: SyntaxError): string[] {
  try {
    // Node knows the place of a module's syntax error, but adds it to the stack only when a script throws it.
    if (!/^.+:\d+\n/.test(error.stack ?? "")) runInNewContext("throw error", { error });
  } catch {}
  const [, place, line, quote = ""] =
    /^((?:file:|\/|[A-Z]:\\).*):(\d+)\n([\s\S]*?)\n\n/.exec(error.stack ?? "") ?? [];
  if (!place) return [];
  const quoted = quote.split("\n").map((text) => `    ${text.replaceAll("\t", " ").trimEnd()}`);
  return [`  in ${shortPath(place)}:${line}`, ...(quote.length < 2 * LONGEST_QUOTED ? quoted : [])];
}

/** `did` leads up to the error's message, as "threw" does. */
export function faultFrom(error: unknown, kind: BotFault["kind"], did: string): BotFault {
  const message = (messageOf(error).split("\n")[0] ?? "").slice(0, 2 * LONGEST_QUOTED);
  const frames = error instanceof Error ? framesOf(String(error.stack)) : [];
  const place = frames.length === 0 && error instanceof SyntaxError ? syntaxPlaceOf(error) : frames;
  const remedies = REMEDIES.filter(([symptom]) => symptom.test(message)).map(([, remedy]) => remedy);
  return fault(kind, `${did}: ${message}`, [...place, ...remedies]);
}

/** In a folder that it shares, a bot is read without regard to any package.json, which could be a classmate's. */
export async function importBot(path: string, sharesFolder = false): Promise<Bot | BotFault> {
  try {
    if (!(sharesFolder ? /\.[cm]js$/ : /\.[cm]?js$/).test(path)) {
      hooked ??= addHooks(sharesFolder);
      await hooked;
    }
    const loaded: { default?: { default?: unknown } } = await import(pathToFileURL(path).href);
    // The second is what a compiler makes of a default export in CommonJS.
    const bot = [loaded.default, loaded.default?.default].find((value) => typeof value === "function");
    if (bot) return bot as Bot;
  } catch (error) {
    return faultFrom(error, "start", "cannot be loaded");
  }
  return fault("start", `needs a default export that is a function: ${SHAPE}`, [
    `If it is a program that reads JSON lines, use --run "node ${path}".`,
  ]);
}
