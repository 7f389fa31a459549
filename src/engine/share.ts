import type { Marks } from "./match.ts";

/** "practice" and "assisted", as far as they apply. */
export function markNames({ practice, assisted }: Pick<Marks, "practice" | "assisted">): string[] {
  return [...(practice ? ["practice"] : []), ...(assisted ? ["assisted"] : [])];
}
