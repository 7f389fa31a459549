import type { Refusal } from "../../engine/refusal.ts";
import type * as Parts from "../pages/later.tsx";
import { Signal } from "./signal.ts";

export type LaterParts = typeof Parts;

/** All that is left out of the first load: null until it has come. */
export const later = new Signal<LaterParts | Refusal | null>(null);
