import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { plainBotOf, playOut } from "../src/engine/bots.ts";
import { gameLink } from "../src/engine/links.ts";
import { readSave } from "../src/engine/load.ts";
import { openLink } from "../src/engine/open-link.ts";
import { isRefusal } from "../src/engine/refusal.ts";
import { rewind } from "../src/engine/replay.ts";
import { writeSave } from "../src/engine/save.ts";
import { luckOf } from "../src/engine/seeds.ts";
import { CATALOG } from "../src/games/catalog.ts";
import { manualOf } from "../src/games/conversations.ts";
import { EDITIONS } from "../src/games/index.ts";
import { anyRules } from "./support/random-rules.ts";

const NONSENSE = /NaN|undefined|Infinity/;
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

function playAtRandom(edition, seed, lines, most = Infinity) {
  const match = edition.start(seed);
  const luck = luckOf(seed, -1);
  const { voice } = edition;
  for (let turn = 0; match.prompt && turn < most; turn++) {
    const before = position(match);
    spoil(match.view);
    spoil(match.prompt);
    const bot = luck.chance(30) ? edition.bots.random : plainBotOf(edition);
    const legal = turn % 2 === 0;
    const move = legal ? bot(match.view, match.prompt, () => luck.fraction()) : lines[turn % lines.length];
    const { refusal, events } = match.play(move);
    if (refusal !== null) {
      expect([legal, events, position(match)]).toEqual([false, [], before]);
      expect(refusal).not.toMatch(CONTROL);
    } else {
      expect(numbersIn([match.view, match.prompt, events]).every(isAmount)).toBe(true);
      expect(JSON.stringify(voice.narrate(events, match.view))).not.toMatch(NONSENSE);
    }
    spoil(events);
  }
  const { view, outcome } = match;
  if (outcome) {
    expect(edition.verdicts).toContain(outcome.verdict);
    expect(JSON.stringify([voice.verdict(view, outcome), voice.shareLine(view, outcome)])).not.toMatch(
      NONSENSE,
    );
  }
  // The save holds the seed and the accepted moves alone, so no refusal can have drawn any luck.
  expect(position(readSave(writeSave(match), CATALOG))).toBe(position(match));
  expect(position(openLink(gameLink("replay", match), CATALOG))).toBe(position(match));
}

/** What a view may tell beyond the events so far: the luck that has already been drawn for today. */
const SHOWN_TODAY = {
  hammurabi: ({ price }) => price,
  scrap: ({ locations }) => locations.map(({ weather }) => weather),
  hurkle: () => null,
};

/** Among games with the same past: how many pairs there are, and in how many the players are shown different things. */
function twinsIn(edition, shown = ({ view, prompt }) => [view, prompt]) {
  const firstSeen = new Map();
  const twins = { pairs: 0, unlike: 0 };
  for (let seed = 0; seed < 1500; seed++) {
    const match = edition.start(`${seed}`);
    const past = [];
    while (match.prompt && match.moves.length < 8) {
      past.push(SHOWN_TODAY[edition.game](match.view));
      const [key, now] = [JSON.stringify(past), JSON.stringify(shown(match))];
      if (firstSeen.has(key)) twins.pairs++;
      else firstSeen.set(key, now);
      if (firstSeen.get(key) !== now) twins.unlike++;
      past.push(match.play(plainBotOf(edition)(match.view, match.prompt)).events);
    }
  }
  return twins;
}

describe.each(EDITIONS)("$game under the $rules rules", (edition) => {
  const [anySeed, anyLines] = [fc.string({ unit: "binary" }), fc.array(anyLine, { minLength: 5 })];

  it("keeps every promise through random moves and rubbish", () => {
    fc.assert(
      fc.property(anySeed, anyLines, (seed, lines) => playAtRandom(edition, seed, lines)),
      RUNS,
    );
  });

  it("keeps them under random rules too", () => {
    const game = fc.property(anyRules(edition), anySeed, anyLines, (rules, seed, lines) => {
      const changed = CATALOG.readRules(rules);
      fc.pre(!isRefusal(changed));
      expect(JSON.stringify([changed.voice.primer, manualOf(changed).rules()])).not.toMatch(NONSENSE);
      playAtRandom(changed, seed, lines, 300);
    });
    fc.assert(game, RUNS);
  });

  it("shows nothing of the future: games with the same past look the same", () => {
    const { pairs, unlike } = twinsIn(edition);
    expect([pairs > 100, unlike]).toEqual([true, 0]);
    const withTheEnd = ({ view, seed }) => [view, playOut(edition, seed, undefined, 12).view];
    expect(twinsIn(edition, withTheEnd).unlike).toBeGreaterThan(0);
  });

  it("lists as legal the moves that it accepts", () => {
    const match = playOut(edition, "legal", undefined, 1);
    const { legalMoves } = match;
    expect(legalMoves.length).toBeGreaterThan(1);
    for (const move of legalMoves) expect(rewind(match, 1).play(move).refusal, move).toBeNull();
    expect(playOut(edition, "legal").legalMoves).toEqual([]);
  });
});
