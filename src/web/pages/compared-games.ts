// The games on the compare page. They last as long as the tab does, and never touch the history.
import type { Entrant, ReviewedEntrant } from "../../coach/compare.ts";
import { fromSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { toSave, writeSave } from "../../engine/save.ts";
import { count, listed, quoted } from "../../engine/wording.ts";
import { CATALOG } from "../../games/catalog.ts";
import { LARGEST_HISTORY, readGames, tellFaults } from "../../history/history-file.ts";
import { askCoach } from "../coach/ask.ts";
import { bytesOf } from "../parts/file-input.tsx";
import { Signal } from "../shell/signal.ts";
import { pastedLinks } from "./pasted-links.ts";

const TAB_KEY = "hindsight/compare";
const MOST_GAMES = 500;
const MOST_SEEDS_NAMED = 3;

export interface Entry extends Entrant {
  /** Null until the coach has been through it. */
  readonly review: ReviewedEntrant["review"] | null;
}

export interface Skipped {
  readonly source: string;
  readonly reason: string;
}

export const entries = new Signal<readonly Entry[]>([]);
export const skipped = new Signal<readonly Skipped[]>([]);

let reviewing = false;

/** One game at a time, so that rules files are not all solved at once. */
async function reviewAll(): Promise<void> {
  if (reviewing) return;
  reviewing = true;
  const waiting = (): Entry | undefined => entries.value.find(({ review }) => review === null);
  for (let next = waiting(); next; next = waiting()) {
    const review = await askCoach("totals", next.match);
    entries.set(entries.value.map((entry) => (entry === next ? { ...entry, review } : entry)));
  }
  reviewing = false;
}

function update(next: readonly Entry[]): void {
  entries.set(next);
  try {
    sessionStorage.removeItem(TAB_KEY);
    const saves = next.map(({ source, match }) => [source, toSave(match)]);
    if (saves.length + skipped.value.length > 0)
      sessionStorage.setItem(TAB_KEY, JSON.stringify({ saves, faults: skipped.value }));
  } catch {
    // Without this storage the page works all the same, until it is reloaded.
  }
  reviewAll();
}

type Found = readonly [source: string, game: Match | Refusal];

/** Two people with the same moves stay two. Only the very same file, dropped again, is one. */
function isHere(source: string, match: Match): boolean {
  return entries.value.some(
    (other) =>
      other.source === source &&
      other.match.seed === match.seed &&
      writeSave(other.match) === writeSave(match),
  );
}

function notFinished(games: readonly Match[]): string {
  const seeds = games.slice(0, MOST_SEEDS_NAMED).map(({ seed }) => quoted(seed));
  if (games.length === 1) return `The game on seed ${seeds[0]} is not finished.`;
  if (games.length > seeds.length) seeds.push(count(games.length - seeds.length, "other"));
  return `The games on seeds ${listed(seeds, "and")} are not finished.`;
}

function add(found: readonly Found[]): void {
  const games = [...entries.value];
  // A file that comes again, perhaps mended, is judged afresh.
  const faults = skipped.value.filter((fault) => !found.some(([source]) => source === fault.source));
  for (const [source, game] of found) {
    const skip = (reason: string): unknown => faults.push({ source, reason });
    if (isRefusal(game)) skip(game.refusal);
    else if (!game.outcome) skip(notFinished([game]));
    else if (isHere(source, game)) continue;
    else if (games.length < MOST_GAMES) games.push({ source, match: game, review: null });
    else {
      skip(`The page is full at ${MOST_GAMES} games, so any after it are left out too.`);
      break;
    }
  }
  skipped.set(faults);
  update(games);
}

function gamesIn(source: string, bytes: Uint8Array | Refusal): Found[] {
  const contents = isRefusal(bytes) ? bytes : readGames(bytes, CATALOG);
  if (isRefusal(contents)) return [[source, contents]];
  const unfinished = contents.games.filter(({ outcome }) => !outcome);
  const faults = [
    ...(unfinished.length > 0 ? [notFinished(unfinished)] : []),
    ...tellFaults(contents.faults),
  ];
  const found = [...contents.games.filter(({ outcome }) => outcome), ...faults.map(refuse)];
  return (found.length > 0 ? found : [refuse("It holds no games.")]).map((game) => [source, game]);
}

export async function addFiles(files: readonly File[]): Promise<void> {
  const found: Found[][] = [];
  for (const file of files) found.push(gamesIn(file.name, await bytesOf(file, LARGEST_HISTORY)));
  add(found.flat());
}

/** Names the links that came without a name: "Link 1", "Link 2" and so on. */
function numberer(): () => string {
  const numbers = [...entries.value, ...skipped.value].map(({ source }) => /^Link (\d+)$/.exec(source)?.[1]);
  let last = Math.max(0, ...numbers.filter(Boolean).map(Number));
  return () => `Link ${++last}`;
}

/** False when the text holds neither a link nor a save. */
export function addPasted(text: string): boolean {
  const nextName = numberer();
  const found = text.trimStart().startsWith("{")
    ? gamesIn("The pasted save", new TextEncoder().encode(text))
    : pastedLinks(text, CATALOG).map(({ label, game }) => [label || nextName(), game] as const);
  add(found);
  return found.length > 0;
}

export function remove(unwanted: Match): void {
  update(entries.value.filter(({ match }) => match !== unwanted));
}

export function removeAll(): void {
  skipped.set([]);
  update([]);
}

/** For games that the coach could not be loaded for. */
export function reviewAgain(): void {
  update(entries.value.map((entry) => (isRefusal(entry.review) ? { ...entry, review: null } : entry)));
}

/** Brings back what was here before a reload. */
export function restore(): void {
  if (entries.value.length + skipped.value.length > 0) return;
  try {
    const { saves = [], faults = [] }: { saves?: [string, unknown][]; faults?: Skipped[] } = JSON.parse(
      sessionStorage.getItem(TAB_KEY) ?? "{}",
    );
    add([
      ...saves.map(([source, save]): Found => [String(source), fromSave(save, CATALOG)]),
      ...faults.map(({ source, reason }): Found => [String(source), refuse(String(reason))]),
    ]);
  } catch {
    removeAll();
  }
}
