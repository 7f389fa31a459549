// The games that `compare` is given: saves, links, files of links, and folders of such files.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import type { Comparison, Entrant } from "../../coach/compare.ts";
import { decode } from "../../engine/encoding.ts";
import { isLink, openLink } from "../../engine/links.ts";
import { readSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { LARGEST_SAVE } from "../../engine/save.ts";
import { capitalised, grouped } from "../../engine/wording.ts";
import { CATALOG } from "../../games/catalog.ts";
import { causeOf } from "../../node/errors.ts";
import { WrongCall } from "../arguments/wrong-call.ts";
import { readUpTo } from "./disk.ts";

const MOST_GAMES = 5000;
/** A school's download has a folder for each student within the class's. */
const DEEPEST = 2;
/** What systems and archivers leave in folders. */
const CLUTTER = /^(\.|__MACOSX$|desktop\.ini$|thumbs\.db$)/i;

interface Found {
  readonly source: string;
  /** Ways to call a player who put no name on the game, the shortest first. */
  readonly names: readonly string[];
  readonly match: Match | Refusal;
}

function unreadable(source: string, error: unknown): Found {
  return { source, names: [], match: refuse(`${capitalised(causeOf(error))}.`) };
}

function* inFile(path: string): Generator<Found> {
  const bytes = readUpTo(path);
  const { name } = parse(path);
  const names = [name, `${basename(dirname(path))}/${name}`];
  const text = bytes.length > LARGEST_SAVE ? "" : decode(bytes).trim();
  const links = text.startsWith("{") ? [] : text.split(/\s+/).filter(isLink);
  if (links.length === 0) yield { source: path, names, match: readSave(bytes, CATALOG) };
  for (const [index, link] of links.entries()) {
    const which = links.length > 1 ? `, link ${index + 1}` : "";
    yield { source: path + which, names: names.map((one) => one + which), match: openLink(link, CATALOG) };
  }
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
    } else if (stats.isFile() || depth === 0) yield* inFile(path);
    else throw new Error("it is not a file");
  } catch (error) {
    yield unreadable(path, error);
  }
}

function* inOperands(operands: readonly string[]): Generator<Found> {
  const seen = new Set<string>();
  let links = 0;
  for (const operand of operands) {
    if (isLink(operand)) yield { source: `link ${++links}`, names: [], match: openLink(operand, CATALOG) };
    else yield* atPath(operand, 0, seen);
  }
}

/** Every game that can be opened, each with a name for its player, and why the others cannot. */
export function entrantsIn(operands: readonly string[]): {
  entrants: (Entrant & { readonly name: string })[];
  skipped: Comparison["skipped"];
} {
  const found: Found[] = [];
  const uses = new Map<string, number>();
  for (const game of inOperands(operands)) {
    if (found.push(game) > MOST_GAMES)
      throw new WrongCall(`That is over ${grouped(MOST_GAMES)} files and links. Name fewer.`);
    if (!isRefusal(game.match)) for (const name of game.names) uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  return {
    entrants: found.flatMap(({ source, names, match }) =>
      isRefusal(match)
        ? []
        : { source, match, name: match.marks.player ?? names.find((name) => uses.get(name) === 1) ?? source },
    ),
    skipped: found.flatMap(({ source, match }) =>
      isRefusal(match) ? { source, reason: match.refusal } : [],
    ),
  };
}
