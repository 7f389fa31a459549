import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { catalog } from "./catalog.ts";
import { Signal } from "./signal.ts";

/** All that is left out of the first load: null until it has come. */
export const later = new Signal<typeof import("../pages/later.tsx") | Refusal | null>(null);

export async function loadLater(): Promise<void> {
  const failed = refuse("A part of the app could not be fetched. Check the connection, and reload.");
  const loaded = await import("../pages/later.tsx").catch(() => failed);
  if (!isRefusal(loaded)) {
    catalog.set(loaded.CATALOG);
    // Where the browser keeps no offline copy, the app still works online.
    loaded.goOffline().catch(console.warn);
  }
  later.set(loaded);
}
