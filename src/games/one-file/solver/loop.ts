// Best play among positions that lead back to each other, by policy iteration. It starts from moves that end the
// game and changes one only for a strictly better one, so a move that merely ties by stalling is never taken up.
import { type Chain, PRECISION, valuesOf, type Work } from "./chain.ts";

/** Position `i` has the moves from `firstMoves[i]` up to `firstMoves[i + 1]`. The rows of `moves` are those moves. */
export interface Loop {
  readonly firstMoves: Int32Array;
  readonly moves: Chain;
}

/** Why a loop has no best play, and a position and move that show it. */
export interface Flaw {
  readonly flaw: "endless" | "unbounded" | "tangled";
  readonly position: number;
  readonly move: number;
}

export interface BestPlay {
  readonly values: Float64Array;
  /** The move for each position. */
  readonly policy: Int32Array;
}

/** About half a minute's work. */
const MOST_STEPS = 2e9;
/** The value of random play is only reported, so it is not waited for as long. */
const MOST_STEPS_FOR_RANDOM = 3e8;
/** As a share of the largest value: a gain that cannot be rounding. */
const CLEAR_GAIN = 1e-10;

/**
 * For each position, a move that may bring the end nearer, or -1. It searches backwards from the moves that leave
 * the loop. With a `policy`, only its moves count.
 */
function waysOut({ firstMoves, moves }: Loop, policy?: Int32Array): Int32Array {
  const count = firstMoves.length - 1;
  const ways = new Int32Array(count).fill(-1);
  // For each position, a linked list of the edges that lead to it.
  const firstInto = new Int32Array(count).fill(-1);
  const nextInto = new Int32Array(moves.targets.length);
  const moveOf = new Int32Array(moves.targets.length);
  const positionOf = new Int32Array(moves.exits.length);
  const found: number[] = [];
  function take(move: number): void {
    const position = positionOf[move]!;
    if (ways[position]! >= 0) return;
    ways[position] = move;
    found.push(position);
  }
  for (let position = 0; position < count; position++) {
    for (let move = firstMoves[position]!; move < firstMoves[position + 1]!; move++) {
      if (policy && policy[position] !== move) continue;
      positionOf[move] = position;
      if (moves.exits[move]! > 0) take(move);
      for (let edge = moves.starts[move]!; edge < moves.starts[move + 1]!; edge++) {
        moveOf[edge] = move;
        nextInto[edge] = firstInto[moves.targets[edge]!]!;
        firstInto[moves.targets[edge]!] = edge;
      }
    }
  }
  for (const position of found)
    for (let edge = firstInto[position]!; edge >= 0; edge = nextInto[edge]!) take(moveOf[edge]!);
  return ways;
}

/** The chain in which each position's move is the policy's or, without one, any with even odds. */
function chainOf({ firstMoves, moves }: Loop, policy?: Int32Array): Chain {
  const count = firstMoves.length - 1;
  const starts = new Int32Array(count + 1);
  const targets = new Int32Array(moves.targets.length);
  const chances = new Float64Array(moves.targets.length);
  const exits = new Float64Array(count);
  const rewards = new Float64Array(count);
  let edges = 0;
  for (let position = 0; position < count; position++) {
    const first = (policy ?? firstMoves)[position]!;
    const choices = policy ? 1 : firstMoves[position + 1]! - first;
    for (let move = first; move < first + choices; move++) {
      exits[position]! += moves.exits[move]! / choices;
      rewards[position]! += moves.rewards[move]! / choices;
      for (let edge = moves.starts[move]!; edge < moves.starts[move + 1]!; edge++, edges++) {
        targets[edges] = moves.targets[edge]!;
        chances[edges] = moves.chances[edge]! / choices;
      }
    }
    starts[position + 1] = edges;
  }
  return { starts, targets, chances, exits, rewards };
}

/** The worth of a move that is made again for as long as it leads straight back. */
export function worthOf({ moves }: Loop, values: Float64Array, position: number, move: number): number {
  let worth = moves.rewards[move]!;
  let onward = moves.exits[move]!;
  for (let edge = moves.starts[move]!; edge < moves.starts[move + 1]!; edge++) {
    if (moves.targets[edge] === position) continue;
    onward += moves.chances[edge]!;
    worth += moves.chances[edge]! * values[moves.targets[edge]!]!;
  }
  return onward > 0 ? worth / onward : worth > 0 ? Infinity : -Infinity;
}

/**
 * Takes up better moves, and gives what each changed position gained. Values are raised on the way, there and back,
 * so that one round carries a gain along a whole line of positions.
 */
function improve(loop: Loop, { values, policy }: BestPlay, noise: number): Map<number, number> {
  const gains = new Map<number, number>();
  const count = policy.length;
  for (let step = 1 - count; step < count; step++) {
    const position = Math.abs(step);
    let best = Math.max(values[position]!, worthOf(loop, values, position, policy[position]!));
    for (let move = loop.firstMoves[position]!; move < loop.firstMoves[position + 1]!; move++) {
      const worth = worthOf(loop, values, position, move);
      if (worth <= best + noise) continue;
      gains.set(position, (gains.get(position) ?? 0) + worth - best);
      policy[position] = move;
      if (worth === Infinity) return new Map([[position, worth]]);
      best = worth;
    }
    values[position] = best;
  }
  return gains;
}

/** Of the positions that a policy never gets out of, one that it comes back to. */
function recurring({ moves }: Loop, policy: Int32Array, from: number): number {
  const seen = new Set<number>();
  let at = from;
  while (!seen.has(at)) {
    seen.add(at);
    at = moves.targets[moves.starts[policy[at]!]!]!;
  }
  return at;
}

export function* bestPlayIn(loop: Loop): Work<BestPlay | Flaw> {
  let settled = waysOut(loop);
  if (settled.includes(-1)) return { flaw: "endless", position: 0, move: 0 };
  const tried = new Set<number>();
  for (;;) {
    const values = yield* valuesOf(chainOf(loop, settled), MOST_STEPS);
    if (!values) return { flaw: "tangled", position: 0, move: 0 };
    yield;
    const scale = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    const policy = settled.slice();
    const gains = improve(loop, { values: values.slice(), policy }, 4 * PRECISION * scale);
    yield;
    // Better moves that never leave the loop can only be a way to gain for ever, unless their gain is rounding.
    const ways = gains.size > 0 ? waysOut(loop, policy) : policy;
    for (const [position, gain] of gains) {
      if (ways[position]! >= 0) continue;
      if (gain > CLEAR_GAIN * scale) {
        const shown = recurring(loop, policy, position);
        return { flaw: "unbounded", position: shown, move: policy[shown]! };
      }
      policy[position] = settled[position]!;
      gains.delete(position);
    }
    // Rounding could swap equal moves back and forth.
    const mark =
      values.reduce((sum, value) => sum + value, 0) +
      policy.reduce((hash, move) => (Math.imul(hash, 31) + move) | 0, 0);
    if (gains.size === 0 || tried.has(mark)) return { values, policy: settled };
    tried.add(mark);
    settled = policy;
  }
}

/** Null where random play takes too long to end for its value to be had. */
export function randomPlayIn(loop: Loop): Work<Float64Array | null> {
  return valuesOf(chainOf(loop), MOST_STEPS_FOR_RANDOM);
}

/** True of a move after which best play can only come back to the same position. */
export function stalls({ moves }: Loop, policy: Int32Array, position: number, move: number): boolean {
  const seen = new Set([position]);
  const waiting = [move];
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    if (moves.exits[next]! > 0) return false;
    for (const target of moves.targets.subarray(moves.starts[next], moves.starts[next + 1]))
      if (seen.size < seen.add(target).size) waiting.push(policy[target]!);
  }
  return true;
}
