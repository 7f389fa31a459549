// What `compare` is given: saves, links, files of links, and folders of such files.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { isLink } from "../../engine/links.ts";
import { isRefusal, refuse } from "../../engine/refusal.ts";
import { capitalised, grouped } from "../../engine/wording.ts";
import { CATALOG } from "../../games/catalog.ts";
import { fromLink, type HandedIn, inFile } from "../../history/handed-in.ts";
import { LARGEST_HISTORY } from "../../history/history-file.ts";
import { groupsOf, seedKey } from "../../history/identity.ts";
import { linksIn } from "../../history/links-in-text.ts";
import { causeOf } from "../../node/errors.ts";
import { WrongCall } from "../arguments/wrong-call.ts";
import { readUpTo } from "./disk.ts";

const MOST_GAMES = 5000;
/** A school's download has a folder for each student within the class's. */
const DEEPEST = 2;
/** What systems and archivers leave in folders. */
const CLUTTER = /^(\.|__MACOSX$|desktop\.ini$|thumbs\.db$)/i;

type Found = HandedIn & { readonly folder?: string };

function* gamesIn(path: string): Generator<Found> {
  const [{ name }, folder] = [parse(path), dirname(resolve(path))];
  const fallbacks = [name, `${basename(folder)}/${name}`];
  for (const item of inFile(path, fallbacks, readUpTo(path, LARGEST_HISTORY), CATALOG))
    yield { ...item, folder };
}

/** `seen` keeps a file that is named twice from counting as two players. */
function* atPath(path: string, depth: number, seen: Set<string>): Generator<Found> {
  try {
    const stats = statSync(path);
    if (stats.isFile() || stats.isDirectory()) {
      const real = realpathSync(path);
      if (seen.has(real)) return;
      seen.add(real);
    }
    if (stats.isDirectory()) {
      if (depth > DEEPEST) throw new Error("it is a folder too far down to look into");
      const names = readdirSync(path).filter((name) => !CLUTTER.test(name));
      if (names.length === 0) throw new Error("it is an empty folder");
      for (const name of names.sort()) yield* atPath(join(path, name), depth + 1, seen);
    } else if (stats.isFile() || depth === 0) yield* gamesIn(path);
    else throw new Error("it is not a file");
  } catch (error) {
    yield { source: path, fallbacks: [], match: refuse(`${capitalised(causeOf(error))}.`) };
  }
}

function* inOperands(operands: readonly string[]): Generator<Found> {
  const seen = new Set<string>();
  let links = 0;
  for (const operand of operands) {
    if (!isLink(operand)) yield* atPath(operand, 0, seen);
    else for (const link of linksIn(operand, CATALOG)) yield fromLink(`link ${++links}`, link);
  }
}

/** Among several folders, one that holds a game each on several seeds is one student's, and names them. */
function namedByFolder(found: readonly Found[]): HandedIn[] {
  const folders = groupsOf(found, ({ folder = "" }) => folder);
  const students = new Set(
    folders.flatMap((items) => {
      const games = items.flatMap(({ source, match }) =>
        isRefusal(match) ? [] : { source, seed: seedKey(match) },
      );
      const [sources, seeds] = [
        new Set(games.map(({ source }) => source)),
        new Set(games.map(({ seed }) => seed)),
      ];
      return folders.length > 1 && sources.size > 1 && seeds.size === games.length ? items : [];
    }),
  );
  return found.map((item) =>
    students.has(item) && item.folder
      ? { ...item, fallbacks: [basename(item.folder), ...item.fallbacks] }
      : item,
  );
}

export function handedIn(operands: readonly string[]): HandedIn[] {
  const found: Found[] = [];
  for (const item of inOperands(operands))
    if (found.push(item) > MOST_GAMES)
      throw new WrongCall(`That is over ${grouped(MOST_GAMES)} files and links. Name fewer.`);
  return namedByFolder(found);
}
