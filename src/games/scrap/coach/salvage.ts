import type { Haul } from "./hauls.ts";

/** The chances of arriving at each step from `from` to `to`, by one haul. */
interface Spread {
  from: number;
  to: number;
  readonly chances: Float64Array;
}

/** How a day can end, for each of several balances. Solving them side by side is much quicker than one by one. */
export interface Evenings {
  /** For each balance, the step at which the cargo is empty. Earlier steps are left out. In rising order. */
  readonly starts: readonly number[];
  /** The value of leaving, by step and then by balance. */
  readonly leaving: Float64Array;
  /** For each balance, the value of losing the last robot. */
  readonly wipedOut: Float64Array;
}

export interface Salvage {
  /** The value of best play with all the robots given, by step and then by balance. */
  readonly values: Float64Array;
  /** At the first step and balance: the value of leaving, then of sending 1 robot, 2 and so on. */
  readonly choices: number[];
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
    spread.chances[step] = carried + density * (to - from) - onward;
    carried = onward;
  }
  spread.chances[step] = carried + density * Math.max(0, high - Math.max(low, steps[step] ?? 0));
  spread.to = step;
}

/** Solves one day at one site, backwards along `steps`, a rising list of amounts that the ship may come to hold. */
export function salvage(
  hauls: readonly Haul[],
  steps: readonly number[],
  evenings: Evenings,
  robots: number,
): Salvage {
  const { starts, leaving, wipedOut } = evenings;
  const width = starts.length;
  const last = steps.length - 1;
  const spreads: Spread[] = hauls
    .filter(({ party }) => party <= robots)
    .map(() => ({ from: last, to: last, chances: new Float64Array(steps.length) }));
  const byRobots = Array.from({ length: robots }, () => leaving.slice());
  const sums = new Float64Array(width);
  const choices = [leaving[0] ?? 0];
  let rows = width;

  for (let at = last - 1; at >= 0; at--) {
    while ((starts[rows - 1] ?? 0) > at) rows--;
    for (let index = 0; index < spreads.length; index++)
      spreadOut(spreads[index] as Spread, hauls[index] as Haul, steps, at);

    for (let working = 1; working <= robots; working++) {
      const best = byRobots[working - 1] as Float64Array;
      for (let party = 1, index = 0; party <= working; party++) {
        let again = 0;
        for (let broken = 0; broken <= party; broken++, index++) {
          if (broken === working) {
            addRow(sums, rows, (hauls[index] as Haul).chance, wipedOut, 0);
            continue;
          }
          const values = byRobots[working - broken - 1] as Float64Array;
          const { from, to, chances } = spreads[index] as Spread;
          for (let step = from; step <= to; step++) {
            // A small haul with no robot broken leads back to the very value being sought.
            if (broken === 0 && step === at) again = chances[step] ?? 0;
            else addRow(sums, rows, chances[step] ?? 0, values, step * width);
          }
        }
        const repeats = 1 / (1 - again);
        choices[party] = (sums[0] ?? 0) * repeats;
        for (let row = 0; row < rows; row++) {
          const value = (sums[row] ?? 0) * repeats;
          if (value > (best[at * width + row] ?? 0)) best[at * width + row] = value;
          sums[row] = 0;
        }
      }
    }
  }
  return { values: byRobots[robots - 1] as Float64Array, choices };
}

function addRow(
  sums: Float64Array,
  rows: number,
  chance: number,
  values: Float64Array,
  offset: number,
): void {
  for (let row = 0; row < rows; row++)
    sums[row] = (sums[row] as number) + chance * (values[offset + row] as number);
}
