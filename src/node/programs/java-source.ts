import { readFileSync } from "node:fs";
import { encodingOf } from "../../engine/encoding.ts";

/** A source file's text, from any encoding that an editor saves: `javac` takes one, and no byte order mark. */
export function readJava(path: string): string {
  const bytes = readFileSync(path);
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export interface JavaOutline {
  /** Empty for the default package. */
  readonly packageName: string;
  /** The name that `javac` wants the file to have. */
  readonly publicClass: string | undefined;
  /** The top-level class with a `main` method, without its package. */
  readonly mainClass: string | undefined;
  /** True also for a `main` outside any class, which Java 25 allows. */
  readonly hasMain: boolean;
}

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARK = /[{}]|\bpublic\b|\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|\bvoid\s+main\s*\(/gu;

/** Finds the names by which a file is compiled and run. The compiler judges everything else. */
export function outlineOf(text: string): JavaOutline {
  const code = text.replace(COMMENT_OR_LITERAL, " ");
  let [depth, isPublic, hasMain] = [0, false, false];
  let current: string | undefined;
  let publicClass: string | undefined;
  let mainClass: string | undefined;
  for (const [mark, name] of code.matchAll(LANDMARK)) {
    if (mark === "{") depth++;
    else if (mark === "}") depth--;
    else if (name && depth === 0) {
      current = name;
      if (isPublic) publicClass ??= name;
    } else if (mark.startsWith("void") && depth <= 1) {
      hasMain = true;
      if (depth === 1 && (!mainClass || current === publicClass)) mainClass = current;
    }
    isPublic = mark === "public";
  }
  const packageName = /\bpackage\s+([^;\s]+)\s*;/.exec(code)?.[1] ?? "";
  return { packageName, publicClass, mainClass, hasMain };
}
