import fc from "fast-check";
import { describe, expect, it } from "vitest";
import pig from "../../../../examples/games/pig.js";
import redAndBlack from "../../../../examples/games/red-and-black.ts";
import shutTheBox from "../../../../examples/games/shut-the-box.js";
import { Model } from "../model.ts";
import { Positions } from "./positions.ts";
import { Solution } from "./solution.ts";
import { Solver } from "./solver.ts";
import { stillSolves } from "./spot-check.ts";

function finish(work) {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}
const solve = (game, most) => finish(new Solver(new Model({ name: "test", ...game }), most).solve());
const sure = (state, points) => [{ chance: 1, state, points }];
const bestAt = (solution, state) => solution.best(solution.positions.find(state));
const END = { over: true };
/** A game of one position, whose moves are the names of `outcomes`. */
const oneStep = (outcomes) => ({
  start: {},
  moves: ({ over }) => (over ? [] : Object.keys(outcomes)),
  outcomes: (_state, move) => outcomes[move],
});

describe("the examples", () => {
  it("Pig takes Neller and Presser's 12.545 turns, and 12.64 when holding at 20", () => {
    expect(solve(pig).summary.expected).toBeCloseTo(-12.545, 3);
    const moves = (state) => pig.moves(state).filter((move) => (move === "hold") === state.turn >= 20);
    expect(solve({ ...pig, moves }).summary.expected).toBeCloseTo(-12.64, 2);
  });

  it("Shut the Box agrees with a calculation over bit masks", () => {
    const total = (mask) =>
      [...Array(9).keys()].reduce((sum, bit) => sum + ((mask >> bit) & 1) * (bit + 1), 0);
    const left = [0];
    for (let open = 1; open < 512; open++) {
      const least = Array(46).fill(total(open));
      for (let shut = open; shut > 0; shut = (shut - 1) & open)
        least[total(shut)] = Math.min(least[total(shut)], left[open ^ shut]);
      left[open] = 0;
      for (let one = 1; one <= 6; one++)
        for (let other = 1; other <= 6; other++) left[open] += least[one + other] / 36;
    }
    expect(solve(shutTheBox).summary.expected).toBeCloseTo(45 - left[511], 10);
  });

  it("Red and Black agrees with a table filled from the end", () => {
    const table = [];
    for (let red = 0; red <= 26; red++) {
      table[red] = [red];
      for (let black = 1; black <= 26; black++) {
        const draw = red * (1 + (table[red - 1]?.[black] ?? 0)) + black * (table[red][black - 1] - 1);
        table[red][black] = Math.max(0, draw / (red + black));
      }
    }
    expect(solve(redAndBlack).summary).toMatchObject({
      expected: expect.closeTo(table[26][26], 10),
      random: expect.closeTo(0, 10),
    });
  });
});

describe("loops", () => {
  it("agree with value iteration in random games, for best play and for random play", () => {
    const outcome = fc.record({
      to: fc.nat(7),
      weight: fc.integer({ min: 1, max: 5 }),
      points: fc.integer({ min: -5, max: 0 }),
    });
    const moves = fc.array(fc.array(outcome, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
    const games = fc.array(moves, { minLength: 6, maxLength: 6 });
    const property = fc.property(games, (table) => {
      // Positions 6 and 7 end the game. The first move of each other one may reach them, and costs dearly.
      const outcomes = ({ at }, move) => {
        const list = move === 0 ? [...table[at][0], { to: 6, weight: 4, points: -90 }] : table[at][move];
        const weights = list.reduce((sum, { weight }) => sum + weight, 0);
        return list.map(({ to, weight, points }) => ({
          chance: weight / weights,
          state: { at: to },
          points,
        }));
      };
      const game = {
        start: { at: 0 },
        moves: ({ at }) => [...(table[at] ?? []).keys()],
        outcomes,
        score: ({ at }) => at * 3,
      };
      // From below, so that a loop that costs nothing is not taken for an end.
      function iterated(combine) {
        const values = [...Array(6).fill(-1e4), 18, 21];
        const worths = table.map((list, at) => list.map((_, move) => outcomes({ at }, move)));
        for (let sweep = 0; sweep < 1500; sweep++)
          for (const [at, lists] of worths.entries())
            values[at] = combine(
              lists.map((list) =>
                list.reduce(
                  (sum, { chance, state, points }) => sum + chance * (points + values[state.at]),
                  0,
                ),
              ),
            );
        return values[0];
      }
      const { expected, random } = solve(game).summary;
      expect(expected).toBeCloseTo(
        iterated((worths) => Math.max(...worths)),
        9,
      );
      expect(random).toBeCloseTo(
        iterated((worths) => worths.reduce((sum, worth) => sum + worth) / worths.length),
        9,
      );
    });
    fc.assert(property, { seed: 25, numRuns: 60 });
  });

  it("are exact when they are left once in a billion moves", () => {
    const game = {
      start: { side: 0 },
      moves: ({ over }) => (over ? [] : ["go"]),
      outcomes: ({ side }) => [
        { chance: 1 - 1e-9, state: { side: 1 - side }, points: 1e-9 },
        { chance: 1e-9, state: END },
      ],
    };
    expect(solve(game).summary.expected).toBeCloseTo(1 - 1e-9, 12);
  });

  it("give the gambler's ruin its known length", () => {
    const { summary } = solve({
      start: { purse: 300 },
      moves: ({ purse }) => (purse % 1000 === 0 ? [] : ["bet"]),
      outcomes: ({ purse }) =>
        [-1, 1].map((gain) => ({ chance: 0.5, state: { purse: purse + gain }, points: 1 })),
    });
    expect(summary.expected / (300 * 700)).toBeCloseTo(1, 12);
  });

  it("are solved where everything leads everywhere, which elimination cannot do", () => {
    // Both steps shuffle the positions, so from an even start each stays as likely as any other.
    const size = 6007;
    const { summary } = solve({
      start: Array.from({ length: size }, (_, at) => ({ chance: 1 / size, state: { at } })),
      moves: ({ over }) => (over ? [] : ["go"]),
      outcomes: ({ at }) => [
        ...[7, 13, 101].map((factor) => ({
          chance: 0.333,
          state: { at: (at * factor + 1) % size },
          points: at / size,
        })),
        { chance: 0.001, state: END },
      ],
    });
    expect(summary.expected).toBeCloseTo((999 * (size - 1)) / (2 * size), 9);
  });

  it.each([5, -5])("never advise a move that ties by stalling, where the end is worth %d", (points) => {
    const solution = solve({
      start: { side: 0 },
      moves: ({ over }) => (over ? [] : ["pass", "swap", "end", "finish"]),
      outcomes: ({ side }, move) =>
        move === "pass" ? sure({ side }) : move === "swap" ? sure({ side: 1 - side }) : sure(END, points),
    });
    expect([solution.summary.expected, bestAt(solution, { side: 0 }), bestAt(solution, { side: 1 })]).toEqual(
      [points, "end", "end"],
    );
    expect(solution.summary.neverBest).toEqual(["pass"]);
  });

  it("may gain and lose the same, without being taken for growth", () => {
    const { summary } = solve({
      start: { up: false },
      moves: ({ over, up }) => (over ? [] : up ? ["down"] : ["up", "end"]),
      outcomes: (_state, move) =>
        ({ up: sure({ up: true }, 0.1 + 0.2), down: sure({ up: false }, -0.3), end: sure(END, 0.7) })[move],
    });
    expect(summary.expected).toBeCloseTo(0.7, 12);
  });
});

it("does not overflow the stack in a long game", () => {
  const game = {
    start: { turn: 0 },
    moves: ({ turn }) => (turn < 100_000 ? [1] : []),
    outcomes: ({ turn }) => sure({ turn: turn + 1 }, 1),
  };
  expect(solve(game).summary.expected).toBe(100_000);
});

it("pauses at every position, so that long work is not taken for a hang", () => {
  const start = Array.from({ length: 100 }, (_, card) => ({ chance: 0.01, state: { card } }));
  expect(
    [...new Solver(new Model({ name: "test", ...oneStep({}), start })).solve()].length,
  ).toBeGreaterThanOrEqual(100);
});

it("takes positions that differ in the order of fields as one, and skips what cannot happen", () => {
  const { positions, summary } = solve({
    ...oneStep({
      a: [
        { chance: 0.5, state: { over: true, x: { p: 1, q: 2 } } },
        { chance: 0.5, state: { x: { q: 2, p: 1 }, y: undefined, over: true } },
      ],
      b: [{ chance: 0, state: { over: Number.NaN } }, ...sure({ over: true, x: { p: 1, q: 2 } }, -1)],
    }),
  });
  expect([positions.count, summary]).toMatchObject([2, { expected: 0, random: -0.5, neverBest: ["b"] }]);
});

it("packs any plain data apart, and unpacks it as it was", () => {
  const positions = new Positions();
  const states = fc
    .sample(fc.jsonValue({ maxDepth: 3, stringUnit: "binary" }), { seed: 25, numRuns: 2000 })
    .map((value) => JSON.stringify({ value }))
    .filter((text) => !text.includes("__proto__"))
    .map((text) => JSON.parse(text));
  const numbers = states.map((state) => positions.add(state));
  expect(numbers.map((number) => positions.at(number))).toEqual(states);
  expect(states.map((state) => positions.find(state))).toEqual(numbers);
});

it("reads a solution back from bytes, and sees when it is another game's", () => {
  const solution = Solution.fromBytes(Buffer.concat([Buffer.of(0), solve(pig).toBytes()]).subarray(1));
  expect([40, 10].map((turn) => bestAt(solution, { turn, banked: 0 }))).toEqual(["hold", "roll"]);
  expect(finish(stillSolves(new Model(pig), solution))).toBe(true);
  expect(
    finish(stillSolves(new Model({ ...pig, score: ({ banked }) => Number(banked === 105) }), solution)),
  ).toBe(false);
});

let calls = 0;
const cyclic = {};
cyclic.self = cyclic;

it.each([
  [
    "a score that grows",
    oneStep({ stop: sure(END), farm: sure({}, 1) }),
    /grow for ever.*position \{\}, the move "farm"/,
  ],
  [
    "a score that grows on average, round a loop",
    {
      start: { side: 0 },
      moves: ({ over }) => (over ? [] : ["stop", "go"]),
      outcomes: ({ side }, move) =>
        move === "stop"
          ? sure(END, 1000)
          : [3, -2.9].map((points) => ({ chance: 0.5, state: { side: 1 - side }, points })),
    },
    /grow for ever.*\{"side":\d\}, the move "go"/,
  ],
  [
    "no end",
    {
      ...oneStep({}),
      moves: ({ over }) => (over ? [] : ["in", "out"]),
      outcomes: ({ trapped }, move) => sure(trapped || move === "in" ? { trapped: true } : END),
    },
    /cannot end from the position \{"trapped":true\}/,
  ],
  [
    "chances short of 1",
    oneStep({ roll: [{ chance: 0.999, state: END }] }),
    /position \{\}, for the move "roll".*add up to 0.999.*fraction/,
  ],
  [
    "a negative chance",
    oneStep({
      roll: [
        { chance: -1, state: END },
        { chance: 2, state: END },
      ],
    }),
    /"chance" must be.*not -1/,
  ],
  ["a chance of NaN", oneStep({ roll: [{ chance: Number.NaN, state: END }] }), /"chance" must be.*not NaN/],
  ["no list", oneStep({ roll: undefined }), /outcomes\(\) gave undefined/],
  ["no state", oneStep({ roll: [{ chance: 1, over: true }] }), /"state" must be a position/],
  ["points as text", oneStep({ roll: sure(END, "1") }), /"points" must be a number/],
  ["a Set", oneStep({ roll: sure({ seen: new Set() }) }), /"roll".*not plain data: "seen" holds a Set/],
  ["NaN", oneStep({ roll: sure({ pot: [Number.NaN] }) }), /"pot" holds NaN/],
  ["a position that holds itself", oneStep({ roll: sure(cyclic) }), /holds itself/],
  ["a function in the start", { ...oneStep({}), start: { f() {} } }, /^"start".*"f" holds a function/],
  [
    "a change in place",
    {
      ...oneStep({ a: 1, b: 1 }),
      start: { hand: [2, 1] },
      outcomes: ({ hand }, move) => sure({ ...END, hand: move === "b" ? hand.sort() : hand }),
    },
    /move "b", outcomes\(\) changed the position in place/,
  ],
  [
    "a change that returns the position",
    { ...oneStep({ a: 1 }), outcomes: (state) => sure(Object.assign(state, END)) },
    /position \{\}, for the move "a".*in place/,
  ],
  [
    "a throw",
    { ...oneStep({ a: 1 }), outcomes: ({ hand }) => hand.length },
    /move "a", outcomes\(\) failed: Cannot read/,
  ],
  [
    "different answers",
    { ...oneStep({ a: 1 }), outcomes: () => sure(END, calls++) },
    /move "a", outcomes\(\) gave different answers/,
  ],
  [
    "a score that differs",
    { ...oneStep({ a: sure(END) }), score: () => calls++ },
    /score\(\) gave different answers/,
  ],
  [
    "two moves with one name",
    { ...oneStep({}), moves: () => [1, "x", "1"] },
    /two moves with one name: 1 and "1"/,
  ],
  ["no score", { ...oneStep({}), score() {} }, /score\(\) gave undefined/],
  ...["point", "Points", "score", "reward"].map((name) => [
    `points under the name ${name}`,
    oneStep({ a: [{ chance: 1, state: END, die: 3, [name]: 2 }] }),
    new RegExp(`"${name}" would not be counted`),
  ]),
  ["a move that a pipe would skip", oneStep({ "#1": sure(END) }), /cannot begin with "#"/],
  ["a misspelt member", { ...oneStep({}), scores() {} }, /no member "scores". Did you mean "score"/],
  [
    "too many positions",
    { start: { n: 0 }, moves: () => [1], outcomes: ({ n }) => sure({ n: n + 1 }) },
    /more than 1,000 positions.*\{"n":999\}/,
  ],
  [
    "a position that grows",
    { start: { log: "" }, moves: () => [1], outcomes: ({ log }) => sure({ log: log + "x".repeat(99) }) },
    /more than 2 kB/,
  ],
])("refuses %s", (_name, game, message) => {
  expect(() => solve(game, 1000)).toThrow(message);
});
