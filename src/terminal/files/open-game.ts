import { decode } from "../../engine/encoding.ts";
import { isLink } from "../../engine/links.ts";
import { readSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { openLink } from "../../engine/open-link.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { CATALOG } from "../../games/catalog.ts";
import { causeOf } from "../../node/errors.ts";
import { readUpTo } from "./disk.ts";
import { exists } from "./history-paths.ts";

/** A game and the file that it came from, as it was then. */
export interface Opened {
  readonly match: Match;
  readonly path: string;
  readonly text: string;
}

/** A game from a file, or from a link, which has no path. */
export type Given = Opened | { readonly match: Match; readonly path?: undefined };

export function saveIn(path: string, bytes: Uint8Array): Opened | Refusal {
  const match = readSave(bytes, CATALOG);
  return isRefusal(match)
    ? { ...match, refusal: `Cannot open ${path}. ${match.refusal}` }
    : { match, path, text: decode(bytes) };
}

export function openSave(path: string): Opened | Refusal {
  let bytes: Buffer;
  try {
    bytes = readUpTo(path);
  } catch (error) {
    return refuse(`Cannot open ${path}: ${causeOf(error)}.`);
  }
  return saveIn(path, bytes);
}

/** Opens what a command was given: a save file, or a link from the browser. */
export function openGame(fileOrLink: string): Given | Refusal {
  if (!isLink(fileOrLink) || exists(fileOrLink)) return openSave(fileOrLink);
  const match = openLink(fileOrLink, CATALOG);
  return isRefusal(match) ? refuse(`Cannot open the link. ${match.refusal}`) : { match };
}
