const WORDS = 624;
const REACH = 397;
/** Outputs that depend only on the words of the seeding pass, before any twisted word is read again. */
const OPENING = WORDS - REACH;

/** The word at `index` of the seeding pass, from the word before it. */
function spread(previous: number, index: number): number {
  return (Math.imul(1812433253, previous ^ (previous >>> 30)) + index) | 0;
}

/** Word 397 of the seeding pass, which the first output needs. */
function farWord(seed: number): number {
  let far = seed;
  for (let index = 1; index <= REACH; index++) far = spread(far, index);
  return far;
}

function twist(word: number, next: number, far: number): number {
  const joined = (word & 0x80000000) | (next & 0x7fffffff);
  return far ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
}

/**
 * MT19937, output for output as `std::mt19937`. Saves depend on it for ever.
 *
 * A game draws a few dozen numbers from each seeding, so the first 227 come from two cursors that walk
 * the seeding pass. The 624-word table is built only for a longer run.
 */
export class Random {
  private readonly seed: number;
  private drawn = 0;
  private near: number;
  private far: number;
  private table: Int32Array | null = null;

  constructor(seed: number) {
    this.seed = seed | 0;
    this.near = this.seed;
    this.far = farWord(this.seed);
  }

  /** The next 32-bit output. */
  next(): number {
    let word = this.drawn < OPENING ? this.fromCursors() : this.fromTable();
    this.drawn++;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  /** A number in [0, 1). */
  fraction(): number {
    return this.next() / 2 ** 32;
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  /** True `percent` times in a hundred. */
  chance(percent: number): boolean {
    return this.between(0, 99) < percent;
  }

  private fromCursors(): number {
    const next = spread(this.near, this.drawn + 1);
    const word = twist(this.near, next, this.far);
    this.near = next;
    this.far = spread(this.far, this.drawn + REACH + 1);
    return word;
  }

  private fromTable(): number {
    if (this.table === null) {
      const table = new Int32Array(WORDS);
      table[0] = this.seed;
      for (let index = 1; index < WORDS; index++) table[index] = spread(table[index - 1] ?? 0, index);
      for (let index = 0; index < OPENING; index++) twistInPlace(table, index);
      this.table = table;
    }
    return twistInPlace(this.table, this.drawn % WORDS);
  }
}

function twistInPlace(table: Int32Array, index: number): number {
  const word = twist(table[index] ?? 0, table[(index + 1) % WORDS] ?? 0, table[(index + REACH) % WORDS] ?? 0);
  table[index] = word;
  return word;
}

/** One of `choices`, with even odds, for a `fraction` in [0, 1). */
export function pick<Choice>(choices: readonly Choice[], fraction: number): Choice {
  const choice = choices[Math.floor(fraction * choices.length)];
  if (choice === undefined) throw new RangeError("There is nothing to pick from.");
  return choice;
}
