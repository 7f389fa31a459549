import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import type { Edition } from "../../engine/edition.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { type BotSource, botNames, commandBot, findBot, kindOfFile } from "../players.ts";
import { ownFolderOf } from "../programs/own-files.ts";

export interface Entries {
  readonly entries: BotSource[];
  /** What lay in the folders and is no bot file. */
  readonly skipped: string[];
}

/** Hidden files, helpers and what tools leave behind: nobody would expect them to play. */
const NEVER_AN_ENTRY = /^[._]|\.d\.[cm]?ts$|\.class$|^node_modules$|^package(-lock)?\.json$/i;

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The same for every path to one file. */
function identityOf({ kind, target }: BotSource): string {
  try {
    return kind === "built-in" || kind === "command" ? `${kind} ${target}` : realpathSync(target);
  } catch {
    return target;
  }
}

/** The real paths of the entries that are files. */
export function filesOf(entries: readonly BotSource[]): string[] {
  return entries.filter(({ kind }) => kind !== "built-in" && kind !== "command").map(identityOf);
}

function withOwnFolders(sources: readonly BotSource[], typed: readonly string[]): BotSource[] {
  const [all, named] = [filesOf(sources), filesOf(sources.filter(({ target }) => typed.includes(target)))];
  return sources.map((source) => {
    const [file] = filesOf([source]);
    return { ...source, ownFolder: file && ownFolderOf(file, named, all) };
  });
}

/** The names that an entry could go by, the shortest first. */
function namesOf({ kind, target }: BotSource): string[] {
  if (kind === "built-in" || kind === "command") return [target];
  const [stem, folder] = [basename(target, extname(target)), basename(dirname(resolve(target)))];
  return [stem, basename(target), `${folder}/${stem}`, `${folder}/${basename(target)}`, target];
}

/** Gives each entry the shortest name that no other could have. */
function named(sources: readonly BotSource[]): BotSource[] {
  const claims = new Map<string, number>();
  for (const name of sources.flatMap((source) => [...new Set(namesOf(source))]))
    claims.set(name, (claims.get(name) ?? 0) + 1);
  return sources.map((source) => ({
    ...source,
    name: namesOf(source).find((name) => claims.get(name) === 1) ?? source.target,
  }));
}

/** The entries that bots' names, files, folders and command lines stand for. One that is given twice plays once. */
export function findEntries(
  edition: Edition,
  typed: readonly string[],
  commands: readonly string[],
): Entries | Refusal {
  const found: (BotSource | Refusal)[] = [];
  const skipped: string[] = [];
  for (const word of typed) {
    if (botNames(edition).includes(word) || !isFolder(word)) {
      found.push(findBot(edition, word));
      continue;
    }
    for (const name of readdirSync(word).sort()) {
      if (NEVER_AN_ENTRY.test(name)) continue;
      const target = join(word, name);
      const kind = isFolder(target) ? undefined : kindOfFile(target);
      if (kind) found.push({ name, kind, target });
      else skipped.push(target);
    }
  }
  const sources = new Map<string, BotSource>();
  for (const source of [...found, ...commands.map(commandBot)]) {
    if (isRefusal(source)) return source;
    sources.set(identityOf(source), source);
  }
  if (sources.size > 0) return { entries: named(withOwnFolders([...sources.values()], typed)), skipped };
  return refuse(
    typed.length === 0
      ? "Name the entries: bots, or folders of them."
      : `There is no .js, .mjs, .cjs, .ts, .py or .java file in ${typed.join(", ")}. Folders within a folder are not searched.`,
  );
}
