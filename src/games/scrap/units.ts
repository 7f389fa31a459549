import { count, grouped } from "../../engine/wording.ts";
import { HOME } from "./rules.ts";

export const dollars = (amount: number): string => `$${grouped(amount)}`;
export const robots = (amount: number): string => count(amount, "robot");
export const days = (amount: number): string => count(amount, "day");

export function everyRobot(working: number): string {
  return ["the last robot", "both robots"][working - 1] ?? `all ${robots(working)}`;
}

/** A chance from 0 to 1. A small risk is never shown as none. */
export function percent(chance: number): string {
  return chance > 0 && chance < 0.01 ? "under 1%" : `${Math.round(100 * chance)}%`;
}

/** "the Foundry", but "Home". A name from a rules file may have its own article. */
export function placeName(name: string): string {
  return name === HOME.name || /^the /i.test(name) ? name : `the ${name}`;
}
