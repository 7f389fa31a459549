import { count, grouped } from "../../engine/wording.ts";
import { type Factors, HOME } from "./rules.ts";
import type { LocationView, ScrapView } from "./state.ts";

export const dollars = (amount: number): string => `$${grouped(amount)}`;
export const robots = (amount: number): string => count(amount, "robot");
export const days = (amount: number): string => count(amount, "day");

export function everyRobot(working: number): string {
  return ["the last robot", "both robots"][working - 1] ?? `all ${robots(working)}`;
}

/** A chance from 0 to 1. A small one is never shown as none, nor a large one as certain. */
export function percent(chance: number): string {
  if (chance > 0.99 && chance < 1) return "over 99%";
  return chance > 0 && chance < 0.01 ? "under 1%" : `${Math.round(100 * chance)}%`;
}

/** "the Foundry", but "Home". A name from a rules file may have its own article. */
export function placeName(name: string): string {
  return name === HOME.name || /^the /i.test(name) ? name : `the ${name}`;
}

function shift(name: string, factor: number): string[] {
  return factor === 100 ? [] : [`${name} x${factor / 100}`];
}

/** "survival x0.9, scrap x1.4". */
export function effectOf(cause: Factors & { readonly recovery?: number }): string {
  const recovery = cause.recovery ? [`recovery +${cause.recovery} points`] : [];
  return (
    [...shift("survival", cause.survival), ...shift("scrap", cause.scrap), ...recovery].join(", ") ||
    "no effect"
  );
}

export function scrapRange({ minScrap, maxScrap }: Pick<LocationView, "minScrap" | "maxScrap">): string {
  return `${dollars(minScrap)}-${dollars(maxScrap).slice(1)}`;
}

export function funds(view: ScrapView): string {
  return `Quota ${dollars(view.quota)}, balance ${dollars(view.balance)}, cargo ${dollars(view.cargo)}.`;
}
