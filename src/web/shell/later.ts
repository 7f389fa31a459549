import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import type * as Parts from "../pages/later.tsx";
import { Signal, useSignal } from "./signal.ts";

export type LaterParts = typeof Parts;

/** All that is left out of the first load: null until it has come. */
export const later = new Signal<LaterParts | Refusal | null>(null);

/** For a part of a page that play can do without: null until it has come, or if it never does. */
export function useLater(): LaterParts | null {
  const parts = useSignal(later);
  return isRefusal(parts) ? null : parts;
}
