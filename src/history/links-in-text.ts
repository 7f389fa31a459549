// Finds the games in whatever a class hands in: a list, a chat, a mail that has broken its links over lines, or the
// sheet that a form exports.
import Papa from "papaparse";
import type { Catalog } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { openLink } from "../engine/open-link.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";

export interface FoundLink {
  /** Such as "line 3" or "row 3". */
  readonly place: string;
  /** The words that go with it, as in "Ada: https://…". Empty if there are none. */
  readonly label: string;
  /** False for words that may as well be a sentence, such as "here it is". */
  readonly isName: boolean;
  readonly game: Match | Refusal;
}

interface Span {
  readonly start: number;
  readonly end: number;
  readonly game: Match | Refusal;
}

/** A link of 3,000 characters, broken as mail programs do, has about so many. */
const MOST_PIECES = 40;
const NO_MOVES = refuse("It holds a seed but no moves. Ask for the link that replays the moves.");
const NO_LINK = refuse("It holds no link.");
const LINK = /https?:\/\/|#\/\d+\//i;
const GAME_LINK = /(#|%23)(\/|%2F)\d/i;
/** A replay ends in its checksum, so whatever follows that is the sentence around it. */
const WHOLE_REPLAY = /^.*?(&|%26|&amp;)check(=|%3D)[a-z\d]+(&at=\d+)?/i;

function open(link: string, catalog: Catalog): Match | Refusal {
  // A school's mail filter makes a link the parameter of its own.
  const wrapped = link.includes("#") ? null : new URLSearchParams(link.replace(/^[^?]*/, "")).get("url");
  const game = openLink((wrapped ?? link).replaceAll("&amp;", "&"), catalog);
  return isRefusal(game) || game.actions.length > 0 ? game : NO_MOVES;
}

/** The link that begins at `start`, joined with as many further words as make it whole. */
function linkAt(text: string, start: number, catalog: Catalog): Span {
  const words = /[\s>]*([^\s<>"]+)/y;
  words.lastIndex = start;
  let [joined, alone] = ["", ""];
  for (let pieces = 0, word = words.exec(text); word && pieces < MOST_PIECES; word = words.exec(text)) {
    const [, piece = ""] = word;
    if (pieces++ > 0 && (joined.includes("#") ? LINK : /https?:/i).test(piece)) break;
    joined += piece;
    alone ||= piece;
    const [whole] = WHOLE_REPLAY.exec(joined) ?? [];
    if (!whole) continue;
    const game = open(whole, catalog);
    if (!isRefusal(game)) return { start, end: words.lastIndex - (joined.length - whole.length), game };
  }
  const link = alone.replace(/[,;].*|[.!)\]']{1,5}$/, "");
  return { start, end: start + link.length, game: open(link, catalog) };
}

function* spansIn(text: string, catalog: Catalog): Generator<Span> {
  const starts = new RegExp(LINK, "gi");
  for (let found = starts.exec(text); found; found = starts.exec(text)) {
    const span = linkAt(text, found.index, catalog);
    starts.lastIndex = span.end;
    yield span;
  }
}

function rowsOf(text: string, delimiter: string): string[][] {
  return Papa.parse<string[]>(text, { delimiter }).data.map((row) => row.map((cell) => cell.trim()));
}

/** Of a row without a header: its words or, failing those, what may be an address or a student's number. */
function nameAmong(cells: readonly string[]): string {
  const words = cells.filter((cell) => /\p{L}/u.test(cell) && !/[\d@]/.test(cell));
  return (
    words.join(" ") ||
    (cells.find((cell) => /^[\p{L}\d][\p{L}\d ._@-]*$/u.test(cell) && !/^\d+[-.]/.test(cell)) ?? "")
  );
}

/** Without the bullets, times, tags and signs around it. */
function trimmed(words: string): string {
  return words
    .replace(/<[^<>]*>|<a [^<>]*$|^[^\p{L}]*[\])\s]([ap]m\b[^\p{L}]*)?/giu, " ")
    .replace(/^[^\p{L}\d]+|[^\p{L}\p{M}\d.]+$/gu, "");
}

/** One word, or a few that begin as a name does. */
function looksLikeName(words: string): boolean {
  const parts = words.split(/\s+/);
  const isPart = (part: string): boolean =>
    /^(\P{Ll}|(van|von|de[lnr]?|d[aiou]s?|l[ae]|bin|al|el)\b|d')/u.test(part);
  return (
    words !== "" &&
    !/^(my )?(link|game|replay)\b/i.test(words) &&
    parts.length <= 5 &&
    (parts.length === 1 || parts.every(isPart))
  );
}

/** The words on one side of a link. `gap` is the sign that parts them from it. */
function labelFrom(words: string, gap: string | undefined): string {
  const cells = gap && rowsOf(words.replace(/"$|^"(?=[,;\t])|^\s*(\d+[.)]|[-*•])\s/g, ""), gap)[0];
  return cells ? nameAmong(cells) : trimmed(words);
}

/** A name is a few words, so no more of a line than this is looked at. */
const LONGEST_LABEL = 300;

function* inLines(text: string, catalog: Catalog): Generator<FoundLink> {
  let [done, line, label] = [0, 1, ""];
  for (const { start, end, game } of spansIn(text, catalog)) {
    const above = text.slice(done, start).split("\n");
    const sharesLine = done > 0 && above.length === 1;
    line += above.length - 1;
    const before = (above.pop() ?? "").slice(-LONGEST_LABEL);
    const [after = ""] = text.slice(end, end + LONGEST_LABEL).split(/[\r\n]|https?:|#\//);
    // A chat puts the name on a line of its own.
    const heading = trimmed(
      above
        .slice(done > 0 ? 1 : 0)
        .at(-1)
        ?.slice(-LONGEST_LABEL) ?? "",
    );
    const beside =
      labelFrom(before, /([,;\t]) *"?$/.exec(before)?.[1]) ||
      (sharesLine ? label : labelFrom(after, /^"?([,;\t])/.exec(after)?.[1]));
    label = beside || (looksLikeName(heading) ? heading : "");
    yield { place: `line ${line}`, label, isName: looksLikeName(beside), game };
    line += text.slice(start, end).split("\n").length - 1;
    done = end;
  }
}

const NAME = /name|student|pupil|player|\bnom|naam|navn|namn/i;
const NOT_A_NAME = /(user|file|class|group|team|teacher|school|game)('s)?[ _]?name|\b(id|number)\b|mail/i;
const FIRST_NAME = /(first|given|fore|vor)[ _]?name/i;
const LAST_NAME = /(last|family|sur|nach)[ _]?name/i;

/** Reads the name in a row under this header. Null if the header has no column for one. */
function namerOf(
  header: readonly string[],
  isLinks: (column: number) => boolean,
): ((row: readonly string[]) => string) | null {
  const columns = (wanted: RegExp, unwanted?: RegExp): number[] =>
    header.flatMap((title, at) => (wanted.test(title) && !unwanted?.test(title) && !isLinks(at) ? at : []));
  const parted = [...new Set([...columns(FIRST_NAME), ...columns(LAST_NAME)])];
  const whole = [...columns(NAME, NOT_A_NAME), ...columns(/mail|user|\bid\b/i)];
  if (whole.length === 0) return null;
  return (row) =>
    parted
      .map((at) => row[at] ?? "")
      .join(" ")
      .trim() ||
    (whole.map((at) => row[at]).find(Boolean) ?? "");
}

/** Null unless the text is a table whose header has a column of names. */
function inSheet(text: string, catalog: Catalog): Iterable<FoundLink> | null {
  for (const delimiter of ["\t", ";", ","]) {
    const rows = rowsOf(text, delimiter);
    const first = rows.findIndex((row) => row.some((cell) => GAME_LINK.test(cell)));
    const linked = new Set(
      rows.flatMap((row) => row.flatMap((cell, at) => (GAME_LINK.test(cell) ? at : []))),
    );
    // A header has a title over the links.
    const column = rows[first]?.findIndex((cell) => GAME_LINK.test(cell)) ?? 0;
    const namers = rows
      .slice(0, Math.max(0, first))
      .map((row) => (row[column] ? namerOf(row, (at) => linked.has(at)) : null));
    const header = namers.findIndex(Boolean);
    const nameIn = namers[header];
    if (!nameIn) continue;
    return (function* (): Generator<FoundLink> {
      for (const [index, row] of rows.entries()) {
        if (index <= header || row.join() === rows[header]?.join()) continue;
        const [place, label] = [`row ${index + 1}`, nameIn(row)];
        const games = [...linked].flatMap((at) =>
          [...spansIn(row[at] ?? "", catalog)].map(({ game }) => game),
        );
        for (const game of games.length > 0 || !label ? games : [NO_LINK])
          yield { place, label, isName: label !== "", game };
      }
    })();
  }
  return null;
}

/** Each is opened only when it is asked for. */
export function linksIn(text: string, catalog: Catalog): Iterable<FoundLink> {
  const lines = text.replace(/\r\n?/g, "\n");
  return inSheet(lines, catalog) ?? inLines(lines, catalog);
}
