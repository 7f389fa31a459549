import { count, grouped } from "../../engine/wording.ts";
import type { Rules } from "./rules.ts";

export const acres = (amount: number): string => count(amount, "acre");
export const bushels = (amount: number): string => count(amount, "bushel");
export const people = (amount: number): string => count(amount, "person", "people");
export const stars = (amount: number): string => count(amount, "star");

/** The usual ten is written out, as the original game has it. */
export const yearsOf = ({ years }: Rules): string => (years === 10 ? "ten" : String(years));
/** "ten years", "1 year". */
export const termOf = (rules: Rules): string => `${yearsOf(rules)} year${rules.years === 1 ? "" : "s"}`;

/** "17 to 23", or "20" when both ends are the same. */
export function range(low: number | string, high: number | string, unit = ""): string {
  const [from, to] = [low, high].map((end) => (typeof end === "number" ? grouped(end) : end) + unit);
  return low === high ? `${from}` : `${from} to ${to}`;
}
