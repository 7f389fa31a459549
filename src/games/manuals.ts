// Apart from the list of games, so that the browser can load these many words after its first page.
import type { Edition } from "../engine/edition.ts";
import type { Manual } from "../engine/voice.ts";
import { hammurabiManual } from "./hammurabi/manual.ts";
import { hurkleManual } from "./hurkle/manual.ts";
import { scrapManual } from "./scrap/manual.ts";

const MANUALS: Readonly<Record<string, (edition: never) => Manual>> = {
  hammurabi: hammurabiManual,
  scrap: scrapManual,
  hurkle: hurkleManual,
};

export function manualOf(edition: Edition): Manual {
  const manual = MANUALS[edition.game];
  if (!manual) throw new Error(`There is no manual for ${edition.game}.`);
  // Each is listed under the game whose edition it takes.
  return manual(edition as never);
}
