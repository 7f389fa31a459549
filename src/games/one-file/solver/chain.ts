// The value of each position of a loop once the moves are fixed: the equations of a Markov chain with rewards.

/** Work that pauses now and then, so that its caller can show progress and tell it from a hang. */
export type Work<Result> = Generator<void, Result, void>;

/** Position `i` leads to `targets[k]` with `chances[k]`, for `k` from `starts[i]` up to `starts[i + 1]`. */
export interface Chain {
  readonly starts: Int32Array;
  readonly targets: Int32Array;
  readonly chances: Float64Array;
  /** The chance that a step leaves the loop. */
  readonly exits: Float64Array;
  /** What a step brings on average: its points, and the value of wherever it leaves the loop for. */
  readonly rewards: Float64Array;
}

/** As a share of the largest value. */
export const PRECISION = 1e-13;
const STEPS_BETWEEN_PAUSES = 200_000;
/** Keeps elimination within some 200 MB. */
const MOST_TERMS = 12_000_000;

/** The positions, each after those that it leads to, as far as loops allow. */
function deepestFirst({ starts, targets, exits }: Chain): Int32Array {
  const order = new Int32Array(exits.length);
  const next = starts.slice();
  const seen = new Uint8Array(exits.length);
  let placed = 0;
  for (let root = 0; root < exits.length; root++) {
    const path = seen[root] ? [] : [root];
    for (let at = path.at(-1); at !== undefined; at = path.at(-1)) {
      seen[at] = 1;
      const edge = next[at]!;
      next[at] = edge + 1;
      if (edge === starts[at + 1]) order[placed++] = path.pop()!;
      else if (!seen[targets[edge]!]) path.push(targets[edge]!);
    }
  }
  return order;
}

/**
 * Gaussian elimination, which is exact however seldom the loop is left. Chances are only ever added, never taken
 * from 1, so no digits cancel. Null where the equations fill up with too many terms.
 */
function* eliminate(chain: Chain, order: Int32Array): Work<Float64Array | null> {
  const count = order.length;
  const places = new Int32Array(count);
  for (let place = 0; place < count; place++) places[order[place]!] = place;
  // Row `place` gives that position's value in terms of later places alone.
  const rowStarts = new Int32Array(count + 1);
  const terms: number[] = [];
  const weights: number[] = [];
  const exits = new Float64Array(count);
  const rewards = new Float64Array(count);
  const row = new Float64Array(count);
  const inRow = new Int32Array(count).fill(-1);
  /** The row's earlier places, the earliest last. */
  const earlier: number[] = [];
  let [place, steps] = [0, 0];
  function addTerm(other: number, weight: number): void {
    steps++;
    if (other === place) return;
    if (inRow[other] === place) {
      row[other]! += weight;
      return;
    }
    inRow[other] = place;
    row[other] = weight;
    if (other > place) terms.push(other);
    else {
      let at = earlier.length;
      for (; at > 0 && earlier[at - 1]! < other; at--, steps++) earlier[at] = earlier[at - 1]!;
      earlier[at] = other;
    }
  }
  for (; place < count; place++) {
    const at = order[place]!;
    let exit = chain.exits[at]!;
    let reward = chain.rewards[at]!;
    for (let edge = chain.starts[at]!; edge < chain.starts[at + 1]!; edge++)
      addTerm(places[chain.targets[edge]!]!, chain.chances[edge]!);
    for (let other = earlier.pop(); other !== undefined; other = earlier.pop()) {
      const weight = row[other]!;
      exit += weight * exits[other]!;
      reward += weight * rewards[other]!;
      for (let term = rowStarts[other]!; term < rowStarts[other + 1]!; term++)
        addTerm(terms[term]!, weight * weights[term]!);
      for (; steps > STEPS_BETWEEN_PAUSES; steps -= STEPS_BETWEEN_PAUSES) yield;
    }
    let onward = exit;
    for (let term = rowStarts[place]!; term < terms.length; term++) onward += row[terms[term]!]!;
    for (let term = rowStarts[place]!; term < terms.length; term++) weights.push(row[terms[term]!]! / onward);
    rowStarts[place + 1] = terms.length;
    exits[place] = exit / onward;
    rewards[place] = reward / onward;
    if (terms.length > MOST_TERMS) return null;
  }
  const values = new Float64Array(count);
  for (place = count - 1; place >= 0; place--) {
    let value = rewards[place]!;
    for (let term = rowStarts[place]!; term < rowStarts[place + 1]!; term++)
      value += weights[term]! * values[order[terms[term]!]!]!;
    values[order[place]!] = value;
  }
  return values;
}

/** The least and the most of some ratios. A 0 over 0 says nothing. */
function spread(tops: Float64Array, bottoms: Float64Array): [least: number, most: number] {
  let [least, most] = [Infinity, -Infinity];
  for (let at = 0; at < tops.length; at++) {
    const ratio = tops[at]! / bottoms[at]!;
    if (ratio < least) least = ratio;
    if (ratio > most) most = ratio;
  }
  return [least, most];
}

/**
 * Iteration, for a loop in which everything leads everywhere. After some sweeps a position's value is what has
 * been `gained`, plus the chance of not having `left` times an unknown. That unknown lies within the spread of
 * gained / left, and also within that of the last sweep's additions to them, so the error is known and not guessed.
 */
function* iterate(
  { starts, targets, chances, exits, rewards }: Chain,
  order: Int32Array,
): Work<Float64Array> {
  const gained = new Float64Array(order.length);
  const left = new Float64Array(order.length);
  const gaining = new Float64Array(order.length);
  const leaving = new Float64Array(order.length);
  for (let steps = 0, first = true; ; first = false) {
    let [staying, largest] = [0, 0];
    for (const at of order) {
      let gain = first ? rewards[at]! : 0;
      let exit = first ? exits[at]! : 0;
      for (let edge = starts[at]!; edge < starts[at + 1]!; edge++) {
        gain += chances[edge]! * gaining[targets[edge]!]!;
        exit += chances[edge]! * leaving[targets[edge]!]!;
      }
      gaining[at] = gain;
      leaving[at] = exit;
      gained[at]! += gain;
      left[at]! += exit;
      staying = Math.max(staying, 1 - left[at]!);
      largest = Math.max(largest, Math.abs(gained[at]!));
    }
    for (const [least, most] of left.includes(0) ? [] : [spread(gained, left), spread(gaining, leaving)]) {
      const error = staying * (most - least);
      // The last additions may be all but nothing, and their ratios huge, so those are no measure of the values.
      const scale = Math.max(largest, staying * Math.min(Math.abs(least), Math.abs(most)));
      if (Number.isFinite(error) && error <= PRECISION * scale)
        return gained.map((gain, at) => gain + ((1 - left[at]!) * (least + most)) / 2);
    }
    for (
      steps += starts[order.length]! + 4 * order.length;
      steps > STEPS_BETWEEN_PAUSES;
      steps -= STEPS_BETWEEN_PAUSES
    )
      yield;
  }
}

/**
 * Which method suits a chain cannot be told beforehand, so they take turns, and the first to finish is believed.
 * Null if neither does within `mostSteps`. From every position the loop must be left sooner or later.
 */
export function* valuesOf(chain: Chain, mostSteps: number): Work<Float64Array | null> {
  const order = deepestFirst(chain);
  const methods = new Set([eliminate(chain, order), iterate(chain, order)]);
  for (let steps = 0; steps < mostSteps; steps += STEPS_BETWEEN_PAUSES) {
    for (const method of methods) {
      const { done, value } = method.next();
      if (value) return value.every(Number.isFinite) ? value : null;
      if (done) methods.delete(method);
      yield;
    }
  }
  return null;
}
