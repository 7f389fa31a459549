import type { Haul } from "./hauls.ts";

/** The chances of arriving at each step from `from` to `to`, by one haul. */
interface Spread {
  from: number;
  to: number;
  readonly chances: number[];
}

/** What there is to do but send robots, for several balances. Solving them side by side is much quicker. */
export interface Options {
  /** For each balance, in rising order, the step at which the cargo is empty. Earlier steps are left out. */
  readonly starts: readonly number[];
  /** For 1 working robot, 2 and so on: the best value without sending any, by step and then by balance. */
  readonly byRobots: readonly Float64Array[];
  /** For each balance, the value of losing the last robot. */
  readonly wipedOut: Float64Array;
}

/** Scrap that ends between two steps is shared between them, which keeps its mean. The last step takes any beyond it. */
function spreadOut(
  spread: Spread,
  { chance, least, most }: Haul,
  steps: readonly number[],
  at: number,
): void {
  const low = (steps[at] ?? 0) + least;
  const high = (steps[at] ?? 0) + most;
  const density = chance / (most - least);
  while ((steps[spread.from] ?? 0) > low) spread.from--;
  let step = spread.from;
  let carried = 0;
  for (; step < steps.length - 1 && (steps[step] ?? 0) < high; step++) {
    const left = steps[step] ?? 0;
    const right = steps[step + 1] ?? 0;
    const from = Math.max(low, left);
    const to = Math.min(high, right);
    const onward = (density * (to - from) * ((from + to) / 2 - left)) / (right - left);
    spread.chances[step - spread.from] = carried + density * (to - from) - onward;
    carried = onward;
  }
  spread.chances[step - spread.from] =
    carried + density * Math.max(0, high - Math.max(low, steps[step] ?? 0));
  spread.to = step;
}

/**
 * Solves one day at one site, backwards along `steps`, a rising list of amounts that the ship may come to hold.
 * Raises `byRobots` wherever sending is better. Gives the value of sending 1 robot, 2 and so on, at the first
 * step and balance with every robot.
 */
export function salvage(hauls: readonly Haul[], steps: readonly number[], options: Options): number[] {
  const { starts, byRobots, wipedOut } = options;
  const robots = byRobots.length;
  const width = starts.length;
  const last = steps.length - 1;
  const spreads: Spread[] = hauls
    .filter(({ party }) => party <= robots)
    .map(() => ({ from: last, to: last, chances: [] }));
  const sends: number[] = [];
  let rows = width;

  for (let at = last - 1; at >= 0; at--) {
    while ((starts[rows - 1] ?? 0) > at) rows--;
    for (let index = 0; index < spreads.length; index++)
      spreadOut(spreads[index] as Spread, hauls[index] as Haul, steps, at);

    for (let working = 1; working <= robots; working++) {
      const best = byRobots[working - 1] as Float64Array;
      for (let party = 1, index = 0; party <= working; party++) {
        // A small haul with no robot broken leads back to the very value being sought.
        const unharmed = spreads[index] as Spread;
        const again = unharmed.from === at ? (unharmed.chances[0] ?? 0) : 0;
        const wipeOut = party === working ? (hauls[index + party] as Haul).chance : 0;
        for (let row = rows - 1; row >= 0; row--) {
          const here = at * width + row;
          let sum = wipeOut * (wipedOut[row] ?? 0) - again * (best[here] ?? 0);
          for (let broken = 0; broken <= party && broken < working; broken++) {
            const values = byRobots[working - broken - 1] as Float64Array;
            const { from, to, chances } = spreads[index + broken] as Spread;
            for (let step = from; step <= to; step++)
              sum += (chances[step - from] as number) * (values[step * width + row] as number);
          }
          const value = sum / (1 - again);
          if (value > (best[here] ?? 0)) best[here] = value;
          if (at === 0) sends[party - 1] = value;
        }
        index += party + 1;
      }
    }
  }
  return sends;
}
