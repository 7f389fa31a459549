import { posix } from "node:path";
import type { JavaSource } from "../../node/programs/java.ts";
import { outlineOf } from "../../node/programs/java-source.ts";
import { CALCULATIONS } from "../verdict.ts";

export interface Source extends JavaSource {
  /** The text with its comments and strings blanked out, line for line. */
  readonly code: string;
  /** Its top-level types, each with its package. */
  readonly classes: readonly string[];
  /** `javac` would refuse it for its name, as it does "Hammurabi copy.java". */
  readonly misnamed: boolean;
}

const COMMENT_OR_STRING = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\//g;
const IDENTIFIER = /^[\p{L}_$][\p{L}\w$]*$/u;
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
  // Newer Java lets a file hold methods with no class around them, and names the class after the file.
  const { hasMain, mainClass, publicClass } = outlineOf(text);
  const fileName = posix.basename(path, ".java");
  const compact = hasMain && !mainClass;
  if (compact) classes.unshift(fileName);
  const misnamed = compact ? !IDENTIFIER.test(fileName) : (publicClass ?? fileName) !== fileName;
  return { path, text, code, classes, misnamed };
}

function declaration(method: string): RegExp {
  const type = "(?:void|int|long|double|boolean|Integer|Long|Double|Boolean)";
  return new RegExp(`\\b${type}\\s+${method.replaceAll("$", "\\$")}\\s*\\(`, "i");
}

export const declares = (code: string, method: string): boolean => declaration(method).test(code);

function sharedFolders(path: string, otherPath: string): number {
  const [one = [], other = []] = [path, otherPath].map((whole) => posix.dirname(whole).split("/"));
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length - Math.abs(one.length - other.length) / 100;
}

/** 0 for a file named after one of its classes, which is where `javac` looks for that class. */
const oddness = ({ path, classes, misnamed }: Source): number =>
  Number(misnamed || !classes.map(simpleName).includes(posix.basename(path, ".java")));

const areCopies = (one: Source, other: Source): boolean =>
  one !== other && one.classes.some((name) => other.classes.includes(name));

/** A file with all that it names. Of several copies of a class, the one nearest to the file is taken. */
function withItsClasses(root: Source, all: readonly Source[]): Source[] {
  const nearestFirst = all.toSorted(
    (a, b) => sharedFolders(b.path, root.path) - sharedFolders(a.path, root.path) || oddness(a) - oddness(b),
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
  const hasOriginal = (copy: Source): boolean =>
    sources.some(
      (other) => areCopies(copy, other) && oddness(other) < oddness(copy) && !ASIDE.test(other.path),
    );
  const usable = sources.filter(
    (source) => source.classes.length > 0 && !isTest(source) && !hasOriginal(source),
  );
  const candidates = usable.map((root) => {
    const files = withItsClasses(root, usable);
    const code = files.map((file) => file.code).join("\n");
    const score =
      BRIEF_NAMES.filter((name) => declares(code, name)).length +
      (declares(root.code, "main") ? 3 : 0) +
      (/System\s*\.\s*in\b/.test(code) ? 3 : 0) -
      (ASIDE.test(root.path) ? 12 : 0) -
      oddness(root) / 4 -
      (/test/i.test(posix.basename(root.path)) ? 2 : 0);
    return {
      files,
      score:
        score +
        (/ham+urab/i.test(posix.basename(root.path)) ? 0.5 : 0) +
        (posix.basename(root.path) === "Hammurabi.java" ? 0.1 : 0),
    };
  });
  return candidates.sort((a, b) => b.score - a.score)[0]?.files ?? [];
}

/** The game's files, and those beside them with calculations that the game lacks and does not use yet. */
export function withSpareCalculations(game: readonly Source[], all: readonly Source[]): Source[] {
  const lacking = CALCULATIONS.filter((name) => !game.some(({ code }) => declares(code, name)));
  const spare = all.filter(
    (source) =>
      posix.dirname(source.path) === posix.dirname(game[0]?.path ?? "") &&
      !declares(source.code, "main") &&
      !game.some((file) => areCopies(file, source)) &&
      lacking.some((name) => declares(source.code, name)),
  );
  return [...new Set([...game, ...spare])];
}

/** What a teacher should know of the choice of files. */
export function notesOnFiles(game: readonly Source[], all: readonly Source[]): string[] {
  return all.flatMap((source) => {
    if (game.includes(source))
      return source.misnamed
        ? `${source.path} is not named after its class, so javac by itself would refuse it.`
        : [];
    const taken = game.find((file) => areCopies(file, source));
    if (taken) return `${source.path} is another copy of ${taken.path}, and was not checked.`;
    return declares(source.code, "playGame") ? `${source.path} is another game, and was not checked.` : [];
  });
}
