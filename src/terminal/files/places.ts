import { existsSync, opendirSync } from "node:fs";
import { dirname, format, join, parse, resolve } from "node:path";
import envPaths from "env-paths";
import type { Match } from "../../engine/match.ts";
import { hashSeed } from "../../engine/seeds.ts";

/** Where a save is while the game is under way, and where it goes at the end. */
export interface Place {
  readonly playing: string;
  readonly finished: string;
}

/** A game's places, numbered from 1. It moves on to the next when another terminal has written its own. */
export type Places = (number: number) => Place;

export function dataFolder(): string {
  return resolve(process.env.HINDSIGHT_HOME || envPaths("hindsight", { suffix: "" }).data);
}

export function historyPlace(name: string): Place {
  return { playing: join(dataFolder(), "playing", name), finished: join(dataFolder(), "finished", name) };
}

/** True for an unfinished game of the history, and false for a file of the user's. */
export function inHistory(path: string): boolean {
  return dirname(resolve(path)) === join(dataFolder(), "playing");
}

/** One place for each try at a seed. The name alone tells whether it was played, however long the history. */
export function triesAt({ edition, seed }: Match): Places {
  const hash = [-2, -3].map((stream) => hashSeed(seed, stream).toString(16).padStart(8, "0")).join("");
  return (number) => historyPlace(`${edition.game}-${edition.rules}-${hash}-${number}.json`);
}

/** The user's own file, then game-2.json and so on beside it. */
export function copiesOf(path: string): Places {
  const { dir, name, ext } = parse(path);
  return (number) => {
    const copy = number === 1 ? path : format({ dir, name: `${name}-${number}`, ext });
    return { playing: copy, finished: copy };
  };
}

export function isTaken({ playing, finished }: Place): boolean {
  return existsSync(playing) || existsSync(finished);
}

export function firstFree(places: Places): number {
  let number = 1;
  while (isTaken(places(number))) number++;
  return number;
}

/** Whether a folder of the history holds a save. It stops at the first, however many there are. */
export function hasGames(kind: keyof Place): boolean {
  try {
    const folder = opendirSync(join(dataFolder(), kind));
    let entry = folder.readSync();
    while (entry && !entry.name.endsWith(".json")) entry = folder.readSync();
    folder.closeSync();
    return entry !== null;
  } catch {
    return false;
  }
}
