import { type Haul, haulsAt } from "./hauls.ts";
import type { Position } from "./position.ts";
import { salvage } from "./salvage.ts";

const STEPS = 30;
/** A day is followed as far as this many lone robots would get on their best loads: about four usual days. */
const REACH = 8;

/** Amounts that the cargo may yet gain today: closest where they are likeliest, and on both sides of `shortfall`. */
export function gainsOf(hauls: readonly Haul[], shortfall: number): number[] {
  const { most, chance } = hauls[0] as Haul;
  const reach = (REACH * most) / (1 - chance);
  const gains = shortfall > 0 && shortfall < reach ? [shortfall - 1, shortfall] : [];
  for (let step = 0; step <= STEPS; step++) {
    const share = step / STEPS;
    const gain = Math.round((reach * share * (1 + 3 * share * share)) / 4);
    if (!gains.includes(gain)) gains.push(gain);
  }
  return gains.sort((a, b) => a - b);
}

/** What the rest of the day adds to the cargo on average, when played for money alone. */
export function meanGain({ site, weather, kit, cargo, robots }: Position): number {
  if (!site) return 0;
  const hauls = haulsAt(site, weather, kit);
  const gains = gainsOf(hauls, 0);
  const byRobots = Array.from({ length: robots }, () => Float64Array.from(gains));
  const wipedOut = Float64Array.of(-cargo);
  return Math.max(0, ...salvage(hauls, gains, { starts: [0], byRobots, wipedOut }));
}
