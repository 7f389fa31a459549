// Which files belong to an entry of a league. Confined, it sees no others.
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { isWithin } from "../../node/programs/installations.ts";

/** The folders that hold a path, the nearest first. */
export function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/**
 * The folder that is an entry's alone, where each student has one: in handed-in/ada/src/Bot.java beside
 * handed-in/bob/Bot.java, it is handed-in/ada. `named` are the entries that were named one by one, and `all` includes
 * those found in a class's folder. All are real paths.
 */
export function ownFolderOf(
  file: string,
  named: readonly string[],
  all: readonly string[],
): string | undefined {
  const holdsAnother = (folder: string, files: readonly string[]): boolean =>
    files.some((other) => other !== file && other.startsWith(join(folder, "/")));
  const folders = foldersAbove(file);
  const shared = folders.findIndex((folder) => holdsAnother(folder, all));
  const [own, parent] = [folders[shared - 1], folders[shared]];
  if (!own || !parent || !named.includes(file) || !holdsAnother(parent, named)) return undefined;
  // Downloads and Documents lie side by side too, and are nobody's entry.
  const isTheUsers =
    isWithin(parent, homedir()) || isWithin(parent, tmpdir()) || isWithin(own, process.cwd());
  return isTheUsers ? undefined : own;
}

const PYTHON_IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+(\w+)[\w.]*[ \t]+import|import[ \t]+([\w., \t]+))/gm;
const MODULE_IMPORT = /\b(?:from|import|require)[\s(]*["'](\.\.?\/[^"']+)["']/g;
const MODULE_FILE = /\.[cm]?[jt]s$/i;

/** The paths that a source file's imports could stand for. */
function importsOf(file: string): string[] {
  const text = readFileSync(file, "utf8");
  const folder = dirname(file);
  if (MODULE_FILE.test(file))
    return [...text.matchAll(MODULE_IMPORT)]
      .map(([, path = ""]) => resolve(folder, path))
      .flatMap((path) => [
        path,
        path.replace(/js$/, "ts"),
        `${path}.ts`,
        `${path}.js`,
        join(path, "index.ts"),
        join(path, "index.js"),
      ])
      .filter((path) => MODULE_FILE.test(path));
  return [...text.matchAll(PYTHON_IMPORT)]
    .flatMap(
      ([, from, list = ""]) => from ?? list.split(",").map((name) => name.trim().split(/[. \t]/)[0] ?? ""),
    )
    .flatMap((name) => [join(folder, `${name}.py`), join(folder, name, "__init__.py")]);
}

/** False for a link, which could lead anywhere. */
export function isPlainFile(path: string): boolean {
  return existsSync(path) && lstatSync(path).isFile();
}

/**
 * What an entry has in a folder that it shares: its file, the helpers whose names start with one `_`, and the source
 * files in that folder which it imports, unless they are entries themselves.
 */
export function filesInSharedFolder(file: string, entries: readonly string[]): string[] {
  const folder = dirname(file);
  const sources = new Set([file]);
  for (const source of sources)
    for (const path of /\.py$/i.test(source) || MODULE_FILE.test(source) ? importsOf(source) : [])
      if (isWithin(folder, path) && isPlainFile(path) && !entries.includes(path)) sources.add(path);
  const helpers = readdirSync(folder).flatMap((name) => (/^_[^_]/.test(name) ? join(folder, name) : []));
  const imported = [...sources].map((path) => (path.endsWith("__init__.py") ? dirname(path) : path));
  const holdsAnotherEntry = (path: string): boolean =>
    entries.some((entry) => entry !== file && isWithin(path, entry));
  return [...imported, ...helpers].filter((path) => !holdsAnotherEntry(path));
}
