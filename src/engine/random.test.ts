import { describe, expect, it } from "vitest";
import { Random } from "./random.ts";
import { hashSeed, luckOf, nthSeed } from "./seeds.ts";

/** MT19937 as textbooks give it, with the whole table twisted at once. */
function* textbook(seed) {
  const table = [seed >>> 0];
  for (let i = 1; i < 624; i++)
    table[i] = (Math.imul(1812433253, table[i - 1] ^ (table[i - 1] >>> 30)) + i) >>> 0;
  for (;;) {
    for (let i = 0; i < 624; i++) {
      const joined = (table[i] & 0x80000000) | (table[(i + 1) % 624] & 0x7fffffff);
      table[i] = table[(i + 397) % 624] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    }
    for (let word of table) {
      word ^= word >>> 11;
      word ^= (word << 7) & 0x9d2c5680;
      word ^= (word << 15) & 0xefc60000;
      yield (word ^ (word >>> 18)) >>> 0;
    }
  }
}

const take = (count, next) => Array.from({ length: count }, next);

describe("Random", () => {
  it("gives the standard 10,000th output for seed 5489", () => {
    const random = new Random(5489);
    expect(take(10_000, () => random.next()).at(-1)).toBe(4123659995);
  });

  it.each([0, 1, 2 ** 31, 2 ** 32 - 1])("follows the textbook through two twists from seed %i", (seed) => {
    const [random, reference] = [new Random(seed), textbook(seed)];
    expect(take(1500, () => random.next())).toEqual(take(1500, () => reference.next().value));
  });

  it("makes a range as floor(output × n / 2³²)", () => {
    const [random, reference] = [new Random(7), textbook(7)];
    const expected = take(300, () => 17 + Number((BigInt(reference.next().value) * 7n) >> 32n));
    expect(take(300, () => random.between(17, 23))).toEqual(expected);
  });
});

describe("seeds", () => {
  it("changes about half the bits between neighbours", () => {
    const flips = take(2000, (_, i) => (hashSeed(`${i}`, 0) ^ hashSeed(`${i + 1}`, 0)) >>> 0).map(
      (bits) => bits.toString(2).replaceAll("0", "").length,
    );
    expect(flips.reduce((a, b) => a + b) / flips.length).toBeCloseTo(16, 0);
  });

  it("reads a composed and a decomposed accent as one seed", () => {
    expect(luckOf("caf\u00e9").next()).toBe(luckOf("cafe\u0301").next());
  });

  it("starts a run with the seed itself", () => {
    expect([0, 1, 2].map((index) => nthSeed("a", index))).toEqual(["a", "a_2", "a_3"]);
  });
});
