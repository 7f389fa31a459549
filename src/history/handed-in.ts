// The games that a class hands in, and whose they are. The command and the page both read them here.
import type { Catalog } from "../engine/edition.ts";
import { decode, encodingFault } from "../engine/encoding.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { LONGEST_PLAYER_NAME } from "../engine/save.ts";
import { count, listed, printable, quoted } from "../engine/wording.ts";
import { LARGEST_HISTORY, readGames, tellFaults } from "./history-file.ts";
import { continues, groupsOf, seedKey, settle, shown } from "./identity.ts";
import { type FoundLink, linksIn } from "./links-in-text.ts";

export interface HandedIn {
  /** The file or link, as messages call it. */
  readonly source: string;
  /** A name that the teacher gave, or that stands beside the link. It goes before the name on the game. */
  readonly given?: string | undefined;
  /** Ways to call a player who has neither, the best first. */
  readonly fallbacks: readonly string[];
  readonly match: Match | Refusal;
}

/** A game that stands, under its player's name. */
export interface Entrant {
  readonly name: string;
  readonly source: string;
  readonly match: Match;
  readonly item: HandedIn;
  /** The same game, handed in again. */
  readonly repeats: readonly HandedIn[];
}

export interface Skipped {
  readonly source: string;
  readonly reason: string;
  /** For a game that would stand under another name. */
  readonly item?: HandedIn;
}

const MOST_SEEDS_NAMED = 3;
const NO_GAMES = refuse("It is not a Hindsight save, and holds no links.");
const ZIPPED = refuse("It is a zip file or a workbook. Unpack it, or save the sheet as CSV.");

export function tidyName(name: string): string {
  return name.replace(/\s+/g, " ").trim().slice(0, LONGEST_PLAYER_NAME);
}

/** The same for two ways to type one name. */
export function playerKey(name: string): string {
  return tidyName(name).normalize("NFC").replaceAll("’", "'").toLowerCase();
}

function notFinished(games: readonly Match[]): Refusal {
  const seeds = games.slice(0, MOST_SEEDS_NAMED).map(({ seed }) => quoted(seed));
  if (games.length === 1) return refuse(`The game on seed ${seeds[0]} is not finished.`);
  if (games.length > seeds.length) seeds.push(count(games.length - seeds.length, "other"));
  return refuse(`The games on seeds ${listed(seeds, "and")} are not finished.`);
}

export function fromLink(
  source: string,
  { label, isName, game }: FoundLink,
  fallbacks: readonly string[] = [],
): HandedIn {
  const name = tidyName(label);
  const match = isRefusal(game) || game.outcome ? game : notFinished([game]);
  if (isRefusal(match)) return { source: isName ? `${source} (${name})` : source, fallbacks, match };
  return {
    source,
    given: isName ? name : undefined,
    fallbacks: name ? [name, ...fallbacks] : fallbacks,
    match,
  };
}

function gamesIn(bytes: Uint8Array, catalog: Catalog): (Match | Refusal)[] {
  const contents = readGames(bytes, catalog);
  if (isRefusal(contents)) return [contents];
  const games = settle(
    contents.games.map((match) => ({ match })),
    undefined,
  ).map((game) => shown(game).match);
  const unfinished = games.filter(({ outcome }) => !outcome);
  const found = [
    ...games.filter(({ outcome }) => outcome),
    ...(unfinished.length > 0 ? [notFinished(unfinished)] : []),
    ...tellFaults([...contents.faults, ...new Set(contents.unopened?.map(({ refusal }) => refusal))]).map(
      refuse,
    ),
  ];
  return found.length > 0 ? found : [refuse("It holds no games.")];
}

/** A save, a whole history, or any text with links in it. `fallbacks` are names for a player who has none. */
export function* inFile(
  source: string,
  fallbacks: readonly string[],
  bytes: Uint8Array,
  catalog: Catalog,
): Generator<HandedIn> {
  const text = bytes.length > LARGEST_HISTORY ? "" : decode(bytes);
  if (/^\s*(\{|$)/.test(text)) {
    for (const match of gamesIn(bytes, catalog)) yield { source, fallbacks, match };
    return;
  }
  const fault = text.startsWith("PK\x03") ? ZIPPED : /#\/|%23/.test(text) ? encodingFault(bytes) : NO_GAMES;
  if (fault) return yield { source, fallbacks, match: fault };
  let links = 0;
  for (const link of linksIn(text, catalog)) {
    links++;
    const here = fallbacks.slice(0, 1).map((name) => `${name}, ${link.place}`);
    yield fromLink(`${source}, ${link.place}`, link, [...fallbacks, ...here]);
  }
  if (links === 0) yield { source, fallbacks, match: NO_GAMES };
}

type Game = HandedIn & { readonly match: Match };

const isGame = (item: HandedIn): item is Game => !isRefusal(item.match);
const nameOn = ({ given, match }: Game): string | undefined => given ?? match.marks.player;

/** One save, however it came. Two people may make the same moves, but not in the same millisecond. */
export function isSameSave(a: { match: Match }, b: { match: Match }): boolean {
  const { savedAt } = a.match.marks;
  return savedAt !== null && savedAt === b.match.marks.savedAt && continues(a.match, b.match);
}

/** For a game without a name: false where its file or its label speaks for someone else. */
function mayBeNamed({ fallbacks: [fallback] }: Game, name = ""): boolean {
  const [firstName] = playerKey(name).split(" ");
  return fallback === undefined || (!!firstName && playerKey(fallback).includes(firstName));
}

/** The try that stands comes first: the first try, then the earliest. Of two copies, the better named. */
function standingFirst(a: Game, b: Game): number {
  const [one, other] = [a.match.marks, b.match.marks];
  const earlier =
    Number((one.savedAt ?? "z") > (other.savedAt ?? "z")) -
    Number((one.savedAt ?? "z") < (other.savedAt ?? "z"));
  const named = (game: Game): number => Number(!!game.given) + Number(!!nameOn(game));
  return Number(one.practice) - Number(other.practice) || earlier || named(b) - named(a);
}

/** Whether a game stands, and if not, why. A plain repeat needs no word, and has neither. */
type Fates = Map<HandedIn, (Entrant & { repeats: HandedIn[] }) | Skipped>;

/** The name of each of the different games at one seed. */
function namesOf(games: readonly Game[]): string[] {
  // A history holds several tries at a seed, and they are one player's.
  const isRetry = ({ source, match }: Game): boolean =>
    match.marks.practice && games.some((other) => other.source === source && !other.match.marks.practice);
  const claimed = games.filter((game) => !isRetry(game)).flatMap((game) => nameOn(game) ?? game.fallbacks);
  const shared = new Set(groupsOf(claimed, playerKey).flatMap((uses) => (uses.length > 1 ? uses : [])));
  const taken = new Set(games.flatMap((game) => nameOn(game) ?? []).map(playerKey));
  return games.map((game) => {
    const base = game.fallbacks.find((name) => !shared.has(name)) ?? game.fallbacks[0] ?? game.source;
    if (nameOn(game) || isRetry(game)) return nameOn(game) ?? base;
    // Files of one name, such as two downloads, are two people's.
    let name = base;
    for (let copy = 2; taken.has(playerKey(name)); copy++) name = `${base} (${copy})`;
    taken.add(playerKey(name));
    return name;
  });
}

function sortOut(atOneSeed: Game[], fates: Fates): void {
  const games: Game[] = [];
  const repeats = new Map<Game, Game[]>();
  for (const item of atOneSeed.sort(standingFirst)) {
    const { source, given } = item;
    // One link beside two students' names is for the teacher to judge, so both stand, and the tables flag them.
    const same = games.find(
      (other) => isSameSave(other, item) && (!given || playerKey(given) === playerKey(other.given ?? "")),
    );
    if (!same) {
      games.push(item);
      repeats.set(item, []);
    } else if (nameOn(item) || source === same.source || mayBeNamed(item, nameOn(same)))
      repeats.get(same)?.push(item);
    else fates.set(item, { source, item, reason: `It is the very same game as ${printable(same.source)}.` });
  }
  const names = namesOf(games);
  const standing = new Map<string, Entrant & { repeats: HandedIn[] }>();
  for (const [at, item] of games.entries()) {
    const [{ source, match }, name = ""] = [item, names[at]];
    const first = standing.get(playerKey(name));
    if (!first) {
      const entrant = { name, source, match, item, repeats: repeats.get(item) ?? [] };
      standing.set(playerKey(name), entrant);
      fates.set(item, entrant);
    } else if (!match.marks.savedAt && continues(first.match, match)) first.repeats.push(item);
    else
      fates.set(item, {
        source,
        item,
        reason: `${printable(name)} has an earlier game on seed ${quoted(match.seed)}, which stands.`,
      });
  }
}

/** Gives each game a name, so that a student stands once at each seed. Both lists keep the order of `items`. */
export function entrantsAmong(items: readonly HandedIn[]): { entrants: Entrant[]; skipped: Skipped[] } {
  const fates: Fates = new Map();
  for (const group of groupsOf(items.filter(isGame), ({ match }) => seedKey(match))) sortOut(group, fates);
  const all = items.flatMap((item) =>
    isRefusal(item.match) ? { source: item.source, reason: item.match.refusal } : (fates.get(item) ?? []),
  );
  return { entrants: all.filter((fate) => "name" in fate), skipped: all.filter((fate) => "reason" in fate) };
}
