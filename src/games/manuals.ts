// Apart from the list of games, so that the browser can load these many words after its first page.
import type { Edition } from "../engine/edition.ts";
import type { Manual } from "../engine/voice.ts";
import { hammurabiManual } from "./hammurabi/manual.ts";
import { hurkleManual } from "./hurkle/manual.ts";

const MANUALS: Readonly<Record<string, (edition: never) => Manual>> = {
  hammurabi: hammurabiManual,
  hurkle: hurkleManual,
};

export function manualOf(edition: Edition): Manual {
  // Each is listed under the game whose edition it takes.
  return MANUALS[edition.game]?.(edition as never) ?? (edition.voice as Manual);
}
