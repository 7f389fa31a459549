// Links are promises: docs/browser.md describes them. Format 1 is written wherever it serves, so that the first
// release can open the link. Format 2 adds a rules file, and a short spelling for long games. Format 3 names a
// game's file.
import type { Catalog, Edition } from "./edition.ts";
import { fromSave } from "./load.ts";
import type { Match } from "./match.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { hashSeed } from "./seeds.ts";

const NEWEST_FORMAT = 3;
const BETWEEN_MOVES = "_";
/** Moves that take more characters than this are packed. */
const LONGEST_PLAIN_MOVES = 400;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const DAMAGED_LINK: Refusal = refuse(
  "It is cut short or damaged. Ask for it again, and copy the whole of it.",
);

type Field = [name: string, value: string];

/** The part of an address from the # on. Fields without a value are left out. */
export function linkTo(
  page: string,
  fields: readonly (readonly [string, string | null | undefined | false])[],
): string {
  const given = fields.filter((field): field is Field => typeof field[1] === "string");
  const has = (wanted: string): boolean => given.some(([name]) => name === wanted);
  const format = has("digest") ? 3 : has("file") || has("order") ? 2 : 1;
  return `#/${format}/${page}?${new URLSearchParams(given)}`;
}

/** Base 64 is a third longer than the text, where percent signs would double it. */
function packRules({ rulesFile }: Edition): string | undefined {
  const bytes = rulesFile && new TextEncoder().encode(JSON.stringify(rulesFile));
  return bytes && btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("=", "");
}

function unpackRules(text: string): unknown {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** These follow the seed, so that a link which was cut short cannot pass for another seed. */
export function rulesFields(edition: Edition): [string, string | undefined][] {
  return [
    ["game", edition.game],
    edition.rulesFile ? ["file", packRules(edition)] : ["rules", edition.rules],
    ["gameFile", edition.gameFile?.name ?? undefined],
    ["digest", edition.gameFile?.digest],
    ["rulesVersion", String(edition.rulesVersion)],
  ];
}

/** Each different move once, as `m`, and then a letter for each move made. Digits before a letter count 52s. */
function packMoves(moves: readonly string[]): Field[] {
  const places = new Map([...new Set(moves)].map((move, place) => [move, place]));
  const order = moves.map((move) => {
    const place = places.get(move) ?? 0;
    return (Math.floor(place / LETTERS.length) || "") + LETTERS.charAt(place % LETTERS.length);
  });
  return [...[...places.keys()].map((move): Field => ["m", move]), ["order", order.join("")]];
}

function movesIn(fields: URLSearchParams): string[] {
  const order = fields.get("order");
  if (order === null) return fields.get("moves")?.split(BETWEEN_MOVES).filter(Boolean) ?? [];
  const different = fields.getAll("m");
  return [...order.matchAll(/(\d*)(\D)/g)].map(
    ([, rounds, letter = ""]) => different[Number(rounds) * LETTERS.length + LETTERS.indexOf(letter)] ?? "",
  );
}

/** Changes when a link loses or gains so much as a digit. */
function checksum(seed: string, moves: readonly string[], file: string | null | undefined): string {
  return hashSeed(`${seed} ${moves.join(BETWEEN_MOVES)}${file ?? ""}`, 0).toString(36);
}

/** To a game on a fresh seed, or to today's challenge. */
export function startLink(page: "new" | "daily", edition: Edition): string {
  return linkTo(page, rulesFields(edition).slice(0, edition.rulesFile || edition.gameFile ? undefined : -1));
}

/** To a seed. `attempt` names a try at it in this browser's history, and `unaided` turns hints off. */
export function playLink(
  { edition, seed }: Pick<Match, "edition" | "seed">,
  attempt?: number,
  unaided?: boolean,
): string {
  return linkTo("play", [
    ["seed", seed],
    ["hints", unaided && "off"],
    ...rulesFields(edition),
    ["try", attempt ? String(attempt) : null],
  ]);
}

/** Holds the whole game with its marks, so it needs nothing from the history. `at` is the number of moves shown. */
export function gameLink(page: string, { edition, seed, moves, marks }: Match, at?: number): string {
  const plain = moves.join(BETWEEN_MOVES);
  // A name from a user's file may hold the very sign that parts plain moves.
  const packed = plain.length > LONGEST_PLAIN_MOVES || edition.rulesFile || edition.gameFile;
  return linkTo(page, [
    ["seed", seed],
    ...rulesFields(edition),
    ["daily", marks.daily],
    ["practice", marks.practice && "1"],
    ["assisted", marks.assisted && "1"],
    ["hints", marks.unaided && "off"],
    ["player", marks.player],
    ["savedAt", marks.savedAt],
    ...(packed ? packMoves(moves) : [["moves", plain] satisfies Field]),
    ["check", checksum(seed, moves, packRules(edition))],
    ["at", at === undefined ? null : String(at)],
  ]);
}

export interface Link {
  readonly page: string;
  readonly fields: URLSearchParams;
}

/** Tells a link, whole or from its # on, from the name of a file. */
export function isLink(text: string): boolean {
  return /^\s*<?(https?:\/\/|#\/)|#\/\d+\/\w+\?/i.test(text);
}

/** Takes a whole address or the part from the # on. A refusal says what is wrong with "it". */
export function readLink(text: string): Link | Refusal {
  // Mail and chat programs wrap a link in angle brackets, and break it over lines.
  const whole = text.replace(/\s+/g, "").replace(/>$/, "");
  const [, format, page = "", query] = /#\/?(\d+)\/(\w+)\?(.*)$/.exec(whole) ?? [];
  if (Number(format) > NEWEST_FORMAT)
    return refuse("It is from a newer version. Update Hindsight to open it.");
  return Number(format) >= 1 ? { page, fields: new URLSearchParams(query) } : DAMAGED_LINK;
}

export function numberIn({ fields }: Link, name: string): number | null {
  const text = fields.get(name);
  return text !== null && /^\d{1,9}$/.test(text) ? Number(text) : null;
}

/** A link names a game as a save does, so it is judged as one. `seed` stands in where the link has none. */
export function matchIn(link: Link, catalog: Catalog, seed = link.fields.get("seed")): Match | Refusal {
  const { page, fields } = link;
  const [game, rules, file] = ["game", "rules", "file"].map((name) => fields.get(name));
  const rulesVersion = numberIn(link, "rulesVersion");
  if (seed === null || !game || !(rules || file) || !rulesVersion) return DAMAGED_LINK;
  const moves = movesIn(fields);
  const holdsMoves = page === "replay" || page === "review" || moves.length > 0;
  if (holdsMoves && fields.get("check") !== checksum(seed, moves, file)) return DAMAGED_LINK;
  let rulesFile: unknown;
  try {
    rulesFile = file ? unpackRules(file) : undefined;
  } catch {
    return DAMAGED_LINK;
  }
  const marks = {
    daily: fields.get("daily") ?? undefined,
    practice: fields.has("practice"),
    assisted: fields.has("assisted"),
    unaided: fields.get("hints")?.toLowerCase() === "off",
    player: fields.get("player") ?? undefined,
    savedAt: fields.get("savedAt") ?? undefined,
  };
  const digest = fields.get("digest");
  const gameFile = digest ? { name: fields.get("gameFile"), digest } : undefined;
  const format = digest ? 3 : file ? 2 : 1;
  return fromSave(
    { format, game, rules: rules ?? "", rulesFile, gameFile, rulesVersion, seed, moves, ...marks },
    catalog,
  );
}
