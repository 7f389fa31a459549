// What a file or folder is, as far as it takes to tell whose it is. Judging a solution is left to the checker.
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { causeOf, codeOf } from "../../node/errors.ts";
import { cleanUpLater } from "../../node/programs/cleanup.ts";
import { type JavaOutline, outlineOf, readJava } from "../../node/programs/java-source.ts";
import { BOUNDS } from "../bounds.ts";

const CLUTTER = /^(\..*|__MACOSX|node_modules|venv|Thumbs\.db|desktop\.ini)$/i;
const LARGEST_SOURCE = 2 ** 20;

export const isJava = (name: string): boolean => /\.java$/i.test(name);
export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** None for a folder that cannot be read. The checker says so, under its owner's name. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !CLUTTER.test(name))
      .sort();
  } catch {
    return [];
  }
}

/** Paths from the folder, the shallowest first, and no more than a solution may have. No link is followed. */
export function filesIn(folder: string): string[] {
  const files: string[] = [];
  const folders = [""];
  for (const within of folders) {
    if (files.length + folders.length > BOUNDS.files) break;
    try {
      for (const entry of readdirSync(join(folder, within), { withFileTypes: true })) {
        if (CLUTTER.test(entry.name)) continue;
        if (entry.isDirectory()) folders.push(`${within}${entry.name}/`);
        else if (entry.isFile()) files.push(within + entry.name);
      }
    } catch {
      // The checker says that it cannot be read, under its owner's name.
    }
  }
  return files;
}

export interface JavaFile extends JavaOutline {
  /** It has the exercise's `playGame`, or a `main` and the game's name. */
  readonly isGame: boolean;
}

export function javaFile(path: string): JavaFile | null {
  try {
    if (!isJava(path) || statSync(path).size > LARGEST_SOURCE) return null;
    const text = readJava(path);
    const outline = outlineOf(text);
    const isNamedSo = /ham+urab/i.test(outline.mainClass ?? "") && !/test/i.test(outline.mainClass ?? "");
    return { ...outline, isGame: isNamedSo || /\bvoid\s+playGame\s*\(/.test(text) };
  } catch {
    return null;
  }
}

/** The folder within `files` from which a command finds a file that it names, such as "project/". */
export function whereCommandRuns(command: string, files: readonly string[]): string | null {
  const words = command.split(/[\s"';&]+/).map((word) => `/${posix.normalize(word.replaceAll("\\", "/"))}`);
  for (const file of files) {
    const named = words.find((word) => `/${file}`.endsWith(word));
    if (named) return file.slice(0, file.length + 1 - named.length);
  }
  return null;
}

/** That is no student's fault, so it stops the run before anyone gets a 0 for it. */
export function throwIfDiskIsFull(error: unknown): void {
  if (/^E(NOSPC|DQUOT|FBIG)$/.test(codeOf(error) ?? ""))
    throw new Error(`Cannot unpack into ${tmpdir()}: ${causeOf(error)}.`);
}

export interface Scratch {
  readonly path: string;
  remove(): void;
}

export function scratchFolder(): Scratch {
  const path = mkdtempSync(join(tmpdir(), "hindsight-class-"));
  return { path, remove: cleanUpLater(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 })) };
}
