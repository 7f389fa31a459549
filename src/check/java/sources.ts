import { posix } from "node:path";
import type { JavaSource } from "../../node/programs/java.ts";
import { outlineOf } from "../../node/programs/java-source.ts";
import { CALCULATIONS } from "../verdict.ts";
import { EXIT } from "./bridge-source.ts";

export interface Source extends JavaSource {
  /** The text with its comments and strings blanked out, line for line. */
  readonly code: string;
  /** Its top-level types, each with its package. */
  readonly classes: readonly string[];
}

const COMMENT_OR_STRING = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\//g;
const JUNIT = /\bimport\s+(static\s+)?(org\.)?(junit|testng)\.[\w.*]+\s*;/g;
const IMPORT = /\bimport\s+[\w.]+\.(\w+)\s*;/g;
/** Folders that hold tests, older copies and what was compiled. */
export const ASIDE = /(^|\/)(docs?|tests?|target|build|out|bin|old|backup|\.[^/]*)\//i;
const BRIEF_NAMES = [...CALCULATIONS, "playGame", "askHowManyAcresToBuy", "askHowManyAcresToPlant"];

const blank = (text: string): string => text.replace(/[^\n]/g, " ");
const simpleName = (name: string): string => name.slice(name.lastIndexOf(".") + 1);

export function readSource(path: string, whole: string): Source {
  const text = whole.replace(/\r\n?/g, "\n");
  const code = text.replace(COMMENT_OR_STRING, blank);
  const prefix = /\bpackage\s+([\w.]+)\s*;/.exec(code)?.[1]?.concat(".") ?? "";
  const classes: string[] = [];
  let depth = 0;
  for (const [token, name] of code.matchAll(/[{}]|\b(?:class|enum|interface|record)\s+([\p{L}\w$]+)/gu)) {
    if (name === undefined) depth += token === "{" ? 1 : -1;
    else if (depth === 0) classes.push(prefix + name);
  }
  // Newer Java lets a file hold methods with no class around them.
  if (classes.length === 0 && declares(code, "main")) classes.push(posix.basename(path, ".java"));
  return { path, text, code, classes };
}

function declaration(method: string): RegExp {
  const type = "(?:void|int|long|double|boolean|Integer|Long|Double|Boolean)";
  return new RegExp(`\\b${type}\\s+${method.replaceAll("$", "\\$")}\\s*\\(`, "i");
}

export const declares = (code: string, method: string): boolean => declaration(method).test(code);

/** The line on which a method is declared. */
export function lineOf({ code }: Source, method: string): number | undefined {
  const at = code.search(declaration(method));
  return at < 0 ? undefined : code.slice(0, at).split("\n").length;
}

function sharedStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** A file with all that it names. Of several copies of a class, the one nearest to the file is taken. */
function withItsClasses(root: Source, all: readonly Source[]): Source[] {
  const nearestFirst = all.toSorted(
    (a, b) => sharedStart(b.path, root.path) - sharedStart(a.path, root.path),
  );
  const chosen = [root];
  const known = new Set(root.classes.map(simpleName));
  for (const { code } of chosen) {
    const words = new Set(code.replace(/\bpackage\s[^;]*/, "").match(/[\p{L}\w$]+/gu));
    for (const source of nearestFirst) {
      const names = source.classes.map(simpleName);
      if (names.some((name) => known.has(name)) || !names.some((name) => words.has(name))) continue;
      chosen.push(source);
      for (const name of names) known.add(name);
    }
  }
  return chosen;
}

/**
 * The files that make up the game, the one that starts it first. Folders also hold tests, the course's sample
 * program and older copies, which often do not compile.
 */
export function gameAmong(sources: readonly Source[]): Source[] {
  const isTest = ({ code }: Source): boolean =>
    /@Test\b/.test(code) && !declares(code, "playGame") && !declares(code, "main");
  const usable = sources.filter((source) => source.classes.length > 0 && !isTest(source));
  const candidates = usable.map((root) => {
    const files = withItsClasses(root, usable);
    const code = files.map((file) => file.code).join("\n");
    const score =
      BRIEF_NAMES.filter((name) => declares(code, name)).length +
      (declares(root.code, "main") ? 3 : 0) +
      (/System\s*\.\s*in\b/.test(code) ? 3 : 0) -
      (ASIDE.test(root.path) ? 12 : 0) -
      (/test/i.test(posix.basename(root.path)) ? 2 : 0);
    return { files, score: score + (/ham+urab/i.test(posix.basename(root.path)) ? 0.5 : 0) };
  });
  return candidates.sort((a, b) => b.score - a.score)[0]?.files ?? [];
}

/** The game's files, and those beside them with calculations that the game lacks and does not use yet. */
export function withSpareCalculations(game: readonly Source[], all: readonly Source[]): Source[] {
  const lacking = CALCULATIONS.filter((name) => !game.some(({ code }) => declares(code, name)));
  const spare = all.filter(
    ({ path, code }) =>
      posix.dirname(path) === posix.dirname(game[0]?.path ?? "") &&
      !declares(code, "main") &&
      lacking.some((name) => declares(code, name)),
  );
  return [...new Set([...game, ...spare])];
}

/**
 * The copy that is compiled: without JUnit, unused imports or pauses, with an exit that leaves Java running for the next game,
 * and named as its class demands. Lines keep their numbers.
 */
export function forCompiling({ path, text, code }: Source): JavaSource {
  let patched = text.replace(/(?<![\w.])System\.exit\(/g, `${EXIT}(`);
  // An editor adds imports by accident, and they may name what this JDK does not have.
  patched = patched.replace(IMPORT, (line, name: string) =>
    code.split(new RegExp(`\\b${name}\\b`)).length > 2 ? line : blank(line),
  );
  if (code.search(JUNIT) >= 0)
    patched = patched.replace(JUNIT, blank).replace(/@(Test|Before|After)\w*/g, blank);
  if (!/\bDuration\b/.test(code))
    patched = patched.replace(/\b(Thread|SECONDS|MILLISECONDS)\.sleep\(/g, "$&0 * ");
  const name = outlineOf(text).publicClass;
  return { path: name ? posix.join(posix.dirname(path), `${name}.java`) : path, text: patched };
}
