// The games on the compare page. They are kept until they are cleared, and never touch the history.
import type { Figures } from "../../coach/compare.ts";
import { fromSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { toSave } from "../../engine/save.ts";
import { CATALOG } from "../../games/catalog.ts";
import { type Entrant, fromLink, type HandedIn, inFile, tidyName } from "../../history/handed-in.ts";
import { LARGEST_HISTORY } from "../../history/history-file.ts";
import { linksIn } from "../../history/links-in-text.ts";
import { askCoach } from "../coach/ask.ts";
import { bytesOf } from "../parts/file-input.tsx";
import { Signal } from "../shell/signal.ts";
import * as storage from "../storage/local-storage.ts";

const KEY = "hindsight/compare";
const MOST_GAMES = 500;

export const handedIn = new Signal<readonly HandedIn[]>([]);
/** What the coach has said so far. */
export const figures = new Signal<ReadonlyMap<Match, Figures | Refusal>>(new Map());

/** The text that this tab last read or wrote. */
let known: string | null = null;
let rating = false;

/** One game at a time, so that rules files are not all solved at once. */
async function rateAll(): Promise<void> {
  if (rating) return;
  rating = true;
  const waiting = (): Match | undefined =>
    handedIn.value.flatMap(({ match }) => (isRefusal(match) || figures.value.has(match) ? [] : match))[0];
  for (let next = waiting(); next; next = waiting()) {
    const answer = await askCoach("figures", next);
    figures.set(new Map(figures.value).set(next, answer));
  }
  rating = false;
}

const plain = ({ match, ...item }: HandedIn): object => ({
  ...item,
  match: isRefusal(match) ? match : toSave(match),
});

function update(items: readonly HandedIn[]): void {
  handedIn.set(items);
  known = items.length > 0 ? JSON.stringify(items.map(plain)) : null;
  if (known) storage.write(KEY, known);
  else storage.remove(KEY);
  void rateAll();
}

/** Takes up what was kept, or what another tab has changed. */
export function restore(): void {
  const text = storage.read(KEY);
  if (text === known) return;
  known = text;
  const items = [storage.parse(text) ?? []].flat().map(Object);
  handedIn.set(
    items.map(({ source, given, fallbacks, match }) => ({
      source: String(source),
      given: given && String(given),
      fallbacks: [fallbacks ?? []].flat().map(String),
      match: isRefusal(match) ? refuse(String(match.refusal)) : fromSave(match, CATALOG),
    })),
  );
  void rateAll();
}

function add(found: Iterable<HandedIn>): void {
  const contentOf = (item: HandedIn): string => JSON.stringify(plain({ ...item, given: undefined }));
  const here = new Set(handedIn.value.map(contentOf));
  const [sources, added] = [new Set<string>(), [] as HandedIn[]];
  for (const item of found) {
    sources.add(item.source);
    if (!isRefusal(item.match) && here.has(contentOf(item))) continue;
    if (handedIn.value.length + added.length < MOST_GAMES) added.push(item);
    else {
      added.push({
        ...item,
        match: refuse(`The page is full at ${MOST_GAMES} games, so any after it are left out too.`),
      });
      break;
    }
  }
  // A file that comes again, perhaps mended, is judged afresh.
  update([
    ...handedIn.value.filter(({ source, match }) => !(isRefusal(match) && sources.has(source))),
    ...added,
  ]);
}

export async function addFiles(files: readonly File[]): Promise<void> {
  const contents = await Promise.all(files.map((file) => bytesOf(file, LARGEST_HISTORY)));
  function* games(): Generator<HandedIn> {
    for (const [at, { name }] of files.entries()) {
      const bytes = contents[at] as Uint8Array | Refusal;
      if (isRefusal(bytes)) yield { source: name, fallbacks: [], match: bytes };
      else yield* inFile(name, [name.replace(/(?<=.)\.\w+$/, "")], bytes, CATALOG);
    }
  }
  add(games());
}

function* pasted(text: string): Generator<HandedIn> {
  const numbers = handedIn.value.map(({ source }) => Number(/^(?:link|save) (\d+)/.exec(source)?.[1] ?? 0));
  let last = Math.max(0, ...numbers);
  if (text.trimStart().startsWith("{"))
    yield* inFile(`save ${++last}`, [], new TextEncoder().encode(text), CATALOG);
  else for (const link of linksIn(text, CATALOG)) yield fromLink(`link ${++last}`, link);
}

/** False when the text holds neither a link nor a save. */
export function addPasted(text: string): boolean {
  if (pasted(text).next().done) return false;
  add(pasted(text));
  return true;
}

/** A game's repeats are renamed and removed with it, since they would otherwise take its place. */
export function rename(entrants: readonly Pick<Entrant, "item" | "repeats">[], name: string): void {
  const items = entrants.flatMap(({ item, repeats }) => [item, ...repeats]);
  update(
    handedIn.value.map((item) =>
      items.includes(item) ? { ...item, given: tidyName(name) || undefined } : item,
    ),
  );
}

export function remove({ item: unwanted, repeats }: Entrant): void {
  update(handedIn.value.filter((item) => item !== unwanted && !repeats.includes(item)));
}

export function removeAll(): void {
  figures.set(new Map());
  update([]);
}

/** For games that the coach could not be loaded for. */
export function rateAgain(): void {
  figures.set(new Map([...figures.value].filter(([, answer]) => !isRefusal(answer))));
  void rateAll();
}
