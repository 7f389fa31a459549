import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readSave } from "../src/engine/load.ts";
import { writeSave } from "../src/engine/save.ts";
import { luckOf } from "../src/engine/seeds.ts";
import { CATALOG } from "../src/games/catalog.ts";
import { EDITIONS, played, steadyBot } from "./support/games.ts";

const RUNS = { seed: 1968, numRuns: 60 };
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to find
const CONTROL = /[\u0000-\u001f\u007f-\u009f]/;

const WORDS =
  "buy sell send route start leave max all guess plant home vault 0 1 -1 1.5 3,4 1e9 $ ( , __proto__";
const anyLine = fc.oneof(
  fc.string({ unit: "binary" }),
  fc
    .array(fc.constantFrom(...WORDS.split(" "), "\u001b[2J", "9".repeat(400)), { maxLength: 3 })
    .map((words) => words.join(" ")),
  fc.double(),
  fc.anything(),
);

const numbersIn = (value) =>
  typeof value === "object"
    ? Object.values(value ?? {}).flatMap(numbersIn)
    : typeof value === "number"
      ? [value]
      : [];
const isAmount = (number) => Number.isSafeInteger(number) && number >= 0 && !Object.is(number, -0);
const position = ({ view, prompt, outcome, moves }) => JSON.stringify({ view, prompt, outcome, moves });

/** Scribbles over everything that a bot is handed. */
function spoil(value) {
  for (const [key, inner] of Object.entries(value ?? {})) {
    if (typeof inner === "object") spoil(inner);
    value[key] = -1;
  }
}

describe.each(EDITIONS)("$game under the $rules rules", (edition) => {
  it("keeps every promise through random moves and rubbish", () => {
    const game = fc.property(
      fc.string({ unit: "binary" }),
      fc.array(anyLine, { minLength: 5 }),
      (seed, lines) => {
        const match = edition.start(seed);
        const luck = luckOf(seed, -1);
        for (let turn = 0; match.prompt; turn++) {
          const before = position(match);
          spoil(match.view);
          spoil(match.prompt);
          const bot = luck.chance(30) ? edition.bots.random : steadyBot(edition);
          const legal = turn % 2 === 0;
          const move = legal
            ? bot(match.view, match.prompt, () => luck.fraction())
            : lines[turn % lines.length];
          const { refusal, events } = match.play(move);
          if (refusal !== null) {
            expect([legal, events, position(match)]).toEqual([false, [], before]);
            expect(refusal).not.toMatch(CONTROL);
          } else {
            expect(numbersIn([match.view, match.prompt, events]).every(isAmount)).toBe(true);
            expect(JSON.stringify(edition.voice.narrate(events, match.view))).not.toMatch(/NaN|undefined/);
          }
          spoil(events);
        }
        expect(edition.verdicts).toContain(match.outcome.verdict);
        // The save holds the seed and the accepted moves alone, so no refusal can have drawn any luck.
        expect(position(readSave(writeSave(match), CATALOG))).toBe(position(match));
      },
    );
    fc.assert(game, RUNS);
  });

  it("shows nothing of the future in its opening view", () => {
    const futures = new Map();
    for (let seed = 0; seed < 400; seed++) {
      const opening = JSON.stringify(edition.start(`${seed}`).view);
      const ending = JSON.stringify(played(edition, `${seed}`, steadyBot(edition), 12).view);
      futures.set(opening, new Set(futures.get(opening)).add(ending));
    }
    // A view that gave a secret away would be followed by one future alone.
    expect(Math.max(...[...futures.values()].map(({ size }) => size))).toBeGreaterThan(1);
  });
});
