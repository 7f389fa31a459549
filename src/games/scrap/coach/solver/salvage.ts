// The solver's inner loop. An index here is asserted and not checked: a bad one gives NaN, which no table can hold.
import type { Haul } from "./hauls.ts";

/** What there is to do but send robots, for several balances. Solving them side by side is much quicker. */
export interface OtherChoices {
  /** For each balance, in rising order, the step at which the cargo is empty. Earlier steps are left out. */
  readonly starts: readonly number[];
  /** The best value without sending any: by working robots from 1, then by step, then by balance. */
  readonly values: Float64Array;
  /** For each balance, the value of losing the last robot. */
  readonly wipedOut: Float64Array;
}

// The endings of the expeditions from one step, haul after haul: how far each lies from the present position
// among the values, and its chance. They are kept from call to call, and grow when they must.
let offsets = new Int32Array(0);
let chances = new Float64Array(0);

/**
 * Lists one haul's endings from `next` on, and gives the index after them. Scrap that ends between two steps is
 * shared between them, which keeps its mean. The last step takes any beyond it.
 */
function listEndings(
  haul: Haul,
  steps: Float64Array,
  at: number,
  first: number,
  width: number,
  next: number,
): number {
  let from = (steps[at] as number) + haul.least;
  const high = (steps[at] as number) + haul.most;
  const density = haul.chance / (haul.most - haul.least);
  const fewerRobots = haul.broken * steps.length;
  let index = next;
  let step = first;
  let carried = 0;
  for (; step < steps.length - 1 && (steps[step] as number) < high; step++) {
    const left = steps[step] as number;
    const right = steps[step + 1] as number;
    const to = Math.min(high, right);
    const within = density * (to - from);
    const onward = (within * ((from + to) / 2 - left)) / (right - left);
    offsets[index] = (step - at - fewerRobots) * width;
    chances[index++] = carried + within - onward;
    carried = onward;
    from = to;
  }
  offsets[index] = (step - at - fewerRobots) * width;
  chances[index] = carried + density * (high - from);
  return index + 1;
}

/** Adds up the endings from `first` to `end` for each of `rows` positions from `cell` on. Four at a time is quickest. */
function addEndings(
  sums: Float64Array,
  values: Float64Array,
  cell: number,
  rows: number,
  first: number,
  end: number,
): void {
  let row = 0;
  for (; row + 3 < rows; row += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let index = first; index < end; index++) {
      const chance = chances[index] as number;
      const there = cell + row + (offsets[index] as number);
      a += chance * (values[there] as number);
      b += chance * (values[there + 1] as number);
      c += chance * (values[there + 2] as number);
      d += chance * (values[there + 3] as number);
    }
    sums[row] = a;
    sums[row + 1] = b;
    sums[row + 2] = c;
    sums[row + 3] = d;
  }
  for (; row < rows; row++) {
    let sum = 0;
    for (let index = first; index < end; index++)
      sum += (chances[index] as number) * (values[cell + row + (offsets[index] as number)] as number);
    sums[row] = sum;
  }
}

/**
 * Solves one day at one site, backwards along `steps`, a rising list of amounts that the ship may come to hold.
 * Raises `values` wherever sending is better. Gives the value of sending 1 robot, 2 and so on, at the first
 * step and balance with every robot.
 */
export function salvage(
  hauls: readonly Haul[],
  steps: Float64Array,
  { starts, values, wipedOut }: OtherChoices,
): number[] {
  const width = starts.length;
  const robots = values.length / (steps.length * width);
  const usable = (robots * (robots + 3)) / 2;
  if (offsets.length < usable * steps.length) {
    offsets = new Int32Array(usable * steps.length);
    chances = new Float64Array(offsets.length);
  }
  /** For each haul: the step at or below its least, and where its endings begin. */
  const lowest = new Array<number>(usable).fill(steps.length - 1);
  const begins = new Array<number>(usable + 1).fill(0);
  const sums = new Float64Array(width);
  const sends: number[] = [];
  let rows = width;

  for (let at = steps.length - 2; at >= 0; at--) {
    while ((starts[rows - 1] as number) > at) rows--;
    for (let index = 0; index < usable; index++) {
      const haul = hauls[index] as Haul;
      let first = lowest[index] as number;
      while ((steps[first] as number) > (steps[at] as number) + haul.least) first--;
      lowest[index] = first;
      begins[index + 1] = listEndings(haul, steps, at, first, width, begins[index] as number);
    }

    for (let working = 1; working <= robots; working++) {
      const cell = ((working - 1) * steps.length + at) * width;
      for (let party = 1, unharmed = 0; party <= working; unharmed += ++party) {
        // A small haul with no robot broken leads back to the very value being sought, so that is solved for.
        const first = begins[unharmed] as number;
        const loops = offsets[first] === 0;
        const scale = loops ? 1 / (1 - (chances[first] as number)) : 1;
        const allBroken = unharmed + party;
        const wipeOut = party === working ? (hauls[allBroken] as Haul).chance : 0;
        const end = begins[party === working ? allBroken : allBroken + 1] as number;
        addEndings(sums, values, cell, rows, loops ? first + 1 : first, end);
        for (let row = 0; row < rows; row++) {
          const value = ((sums[row] as number) + wipeOut * (wipedOut[row] as number)) * scale;
          if (!(value <= (values[cell + row] as number))) values[cell + row] = value;
          if (at === 0) sends[party - 1] = value;
        }
      }
    }
  }
  return sends;
}

/** The values of a day on which the only other choice is the same for any number of robots. */
export function forEachCrew(
  leaving: Float64Array,
  robots: number,
  values: Float64Array = new Float64Array(robots * leaving.length),
): Float64Array {
  for (let working = 0; working < robots; working++) values.set(leaving, working * leaving.length);
  return values;
}
