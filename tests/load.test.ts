import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { playOut } from "../src/engine/bots.ts";
import { readSave } from "../src/engine/load.ts";
import { isRefusal } from "../src/engine/refusal.ts";
import { writeSave } from "../src/engine/save.ts";
import { CATALOG } from "../src/games/catalog.ts";
import { editionOf } from "../src/games/hurkle/editions.ts";
import { EDITIONS } from "../src/games/index.ts";
import { readGames } from "../src/history/history-file.ts";

const SAVES = EDITIONS.map((edition) =>
  writeSave(playOut(edition, "caf\u00e9  \u{1f33e}", edition.bots.random, 9)),
);
const TEXT = writeSave(playOut(EDITIONS[0], "caf\u00e9", undefined, 9));
const SAVE = JSON.parse(TEXT);
const edited = (changes) => JSON.stringify({ ...SAVE, ...changes });
const utf16 = (text) => Buffer.from(text, "utf16le");

it.each([
  ["a byte order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["a byte order mark, as text", `\ufeff${TEXT}`],
  ["UTF-16", utf16(`\ufeff${TEXT}`)],
  ["UTF-16 the other way round", utf16(`\ufeff${TEXT}`).swap16()],
  ["CRLF", TEXT.replaceAll("\n", "\r\n")],
  ["tabs", JSON.stringify(SAVE, null, "\t")],
  ["another key order", JSON.stringify(Object.fromEntries(Object.entries(SAVE).reverse()))],
  ["its names in capitals", edited({ game: "HAMMURABI", rules: " Standard " })],
  ["a field from a later version", edited({ comment: "hello" })],
])("opens a save with %s as the clean one", (_name, file) => {
  expect(writeSave(readSave(file, CATALOG))).toBe(TEXT);
});

it("opens a save with only the required fields", () => {
  const { format, game, rules, rulesVersion, seed, moves } = SAVE;
  expect(
    writeSave(readSave(JSON.stringify({ format, game, rules, rulesVersion, seed, moves }), CATALOG)),
  ).toBe(TEXT);
});

it.each([
  ["a shopping list", /not a Hindsight save/],
  ['{"name": "a package"}', /not a Hindsight save/],
  ["[1]", /not a Hindsight save/],
  ['{"history": 1, "games": []}', /whole history/],
  [TEXT.replace('"rules"', "rules"), /no longer valid JSON/],
  [TEXT.replace(/^ +/gm, "\u00a0\u00a0"), /no longer valid JSON/],
  [Buffer.from(TEXT, "latin1"), /older encoding, such as Windows-1252/],
  [edited({ format: 4, moves: 7 }), /newer save format 4/],
  [edited({ rulesVersion: 2 }), /newer rules version 2/],
  [edited({ game: "chess" }), /unknown game/],
  [edited({ moves: [1] }), /field "moves.0"/],
  [edited({ moves: ["9999"] }), /impossible game. Move 1, "9999"/],
  [edited({ state: { grain: 99999 } }), /impossible game.*"grain"/],
  [edited({ outcome: { verdict: "revered", score: 4 } }), /impossible game.*"outcome"/],
  [TEXT + " ".repeat(2 ** 20), /over 1 MB/],
])("says what is wrong with a bad save (%#)", (file, reason) => {
  expect(readSave(file, CATALOG).refusal).toMatch(reason);
});

it("refuses a whole history that an editor stored in an older encoding", () => {
  const history = `{"history": 1, "games": [${TEXT}]}`;
  expect(readGames(Buffer.from(history), CATALOG).games).toHaveLength(1);
  expect(readGames(Buffer.from(history, "latin1"), CATALOG).refusal).toMatch(/older encoding/);
});

it("knows a save that is cut short, wherever the cut falls", () => {
  for (let length = 0; length < TEXT.trimEnd().length; length++) {
    expect(readSave(TEXT.slice(0, length), CATALOG).refusal, `${length}`).toMatch(/cut short/);
  }
});

describe("fuzzing", () => {
  const opensOrRefuses = (file) => {
    const match = readSave(file, CATALOG);
    if (isRefusal(match)) expect(match.refusal).toMatch(/^It /);
    else expect(readSave(writeSave(match), CATALOG).view).toEqual(match.view);
  };
  const RUNS = { seed: 1973, numRuns: 1500 };
  const save = fc.constantFrom(...SAVES);

  it("survives any bytes spliced into a save", () => {
    const spliced = fc
      .tuple(save, fc.nat(400), fc.nat(5), fc.uint8Array({ maxLength: 4 }))
      .map(([text, at, cut, bytes]) => {
        const file = Buffer.from(text);
        return Buffer.concat([file.subarray(0, at), bytes, file.subarray(at + cut)]);
      });
    fc.assert(fc.property(spliced, opensOrRefuses), RUNS);
  });

  it("survives any value in any field", () => {
    const field = fc.constantFrom(...Object.keys(SAVE), "daily", "practice", "savedAt", "__proto__");
    const changed = fc
      .tuple(save, field, fc.jsonValue())
      .map(([text, name, value]) => JSON.stringify({ ...JSON.parse(text), [name]: value }));
    fc.assert(fc.property(changed, opensOrRefuses), RUNS);
  });
});

it("opens a save under the rules version that it names, beside a newer one", () => {
  const first = CATALOG.editions.find(({ game }) => game === "hurkle");
  const second = editionOf({ ...first, rulesVersion: 2, parameters: { ...first.parameters, guesses: 1 } });
  for (const edition of [first, second]) {
    const match = playOut(edition, "versions");
    const opened = readSave(writeSave(match), { editions: [second, first] });
    expect([opened.edition.rulesVersion, opened.view]).toEqual([edition.rulesVersion, match.view]);
  }
});
