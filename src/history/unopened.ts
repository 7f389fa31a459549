// Saves of one-file games whose file is not at hand. They cannot be replayed, so they are kept and carried as they are.
import type { Edition } from "../engine/edition.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Save } from "../engine/save.ts";
import { freeKey, keysAt, type Store } from "./store.ts";

export interface Unopened extends Refusal {
  readonly save: Save;
}

/** Null when the save was refused for another reason. `read` gives what was refused. */
export function asUnopened(refusal: Refusal, read: () => unknown): Unopened | null {
  return "needsGameFile" in refusal ? { ...refusal, save: read() as Save } : null;
}

/** The same for two copies, whatever their layout, and whether or not they bear the player's own name. */
export function contentOf(save: Save, own: string | undefined): string {
  const fields = Object.entries({ ...save, player: save.player ?? own }).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify(Object.fromEntries(fields));
}

function holds(text: unknown, save: Save, own: string | undefined): boolean {
  try {
    return typeof text === "string" && contentOf(JSON.parse(text), own) === contentOf(save, own);
  } catch {
    return false;
  }
}

/** Stores a save where its game will look for it, which then merges it with any other copy. */
export function keepUnopened(
  store: Store,
  save: Save,
  name: string | undefined,
): { change: "added" | "known"; key: string } {
  // A key needs only what a save has too. The name comes from a file, and must not lead out of a folder.
  const edition = { ...save, game: save.game.replace(/[^\p{L}\p{N}_-]/gu, "_") } as unknown as Edition;
  const seeded = { edition, seed: save.seed };
  const known = keysAt(store, seeded).find((key) => holds(store.read(key), save, name));
  if (known) return { change: "known", key: known };
  const text = `${JSON.stringify({ ...save, player: save.player === name ? undefined : save.player })}\n`;
  for (;;) {
    const key = freeKey(store, seeded);
    if (store.replace(key, null, text, !!save.outcome)) return { change: "added", key };
  }
}
