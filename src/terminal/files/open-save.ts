import { readSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { CATALOG } from "../../games/catalog.ts";
import { causeOf } from "../failure.ts";
import { readCapped } from "./disk.ts";

/** A game and the file that it came from, as it was then. */
export interface Opened {
  readonly match: Match;
  readonly path: string;
  readonly bytes: Buffer;
}

export function openSave(path: string): Opened | Refusal {
  let bytes: Buffer;
  try {
    bytes = readCapped(path);
  } catch (error) {
    return refuse(`Cannot open ${path}: ${causeOf(error)}.`);
  }
  const match = readSave(bytes, CATALOG);
  return isRefusal(match) ? refuse(`Cannot open ${path}. ${match.refusal}`) : { match, path, bytes };
}
