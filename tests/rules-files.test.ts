import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rulesKey } from "../src/engine/edition.ts";
import { isRefusal } from "../src/engine/refusal.ts";
import { CATALOG, fieldsOf, findRules } from "../src/games/catalog.ts";
import { EDITIONS } from "../src/games/index.ts";
import { rulesText, wholeRules } from "../src/rules/print.ts";
import { parseRules } from "../src/rules/text.ts";
import { anyRules } from "./support/random-rules.ts";

function read(file) {
  const parsed = parseRules(file);
  return isRefusal(parsed) ? parsed : CATALOG.readRules(parsed.data);
}
const printed = (edition) => rulesText(wholeRules(edition, fieldsOf(edition)));

const CLEAN = '{ "game": "hammurabi", "name": "Été long", "years": 20, "grain": 4000, "plaguePercent": 5 }';

it.each([
  [
    "comments and a trailing comma",
    '// Mine\n{ "game": "hammurabi", /* x */ "name": "Été long", "years": 20, "grain": 4000, "plaguePercent": 5, }',
  ],
  [
    "other letter cases and bare names",
    "{ GAME: 'Hammurabi', Name: ' Été  long ', YEARS: 20, Grain: 4000, plague_percent: 5 }",
  ],
  ["numbers in quotes", CLEAN.replace("4000", '"4,000"').replace("5 }", '"5%" }')],
  ["curly quotes", CLEAN.replace(/"([^"]*)"/g, "\u201c$1\u201d")],
  ["curly quotes around one name", CLEAN.replace(/"(Été long)"/, "\u201e$1\u201c")],
  ["a byte order mark and CRLF", Buffer.from(`\ufeff${CLEAN.replaceAll(", ", ",\r\n")}`)],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["decomposed accents", CLEAN.normalize("NFD")],
  ["the fence of the page that it was copied from", `\`\`\`json\n${CLEAN}\n\`\`\`\n`],
  ["a figure that the base has too", CLEAN.replace("{", '{ "acres": 1000,')],
])("reads a file with %s as the clean one", (_name, file) => {
  expect(read(file).rulesFile).toEqual({
    game: "hammurabi",
    name: "Été long",
    base: "standard",
    years: 20,
    grain: 4000,
    plaguePercent: 5,
  });
});

it.each([
  ["", /empty/],
  ["[1]", /must be one object/],
  [Buffer.from(CLEAN, "latin1"), /older encoding/],
  ['{ "guesses": 4 }', /"game" must be given, as .*hurkle/],
  ['{ "game": "hurkel" }', /Did you mean "hurkle"/],
  ['{ "game": "hurkle", "base": "1978" }', /"base".*standard or grid/],
  ['{ "game": "hurkle", "gueses": 4 }', /"gueses" is not a field. Did you mean "guesses"/],
  ['{ "game": "hurkle", "__proto__": { "guesses": 4 } }', /"__proto__" is not a field/],
  ['{ "game": "hurkle", "guesses": 0 }', /"guesses" must be a whole number from 1 to 20, not 0/],
  ['{ "game": "hurkle", "guesses": 2.5 }', /"guesses" must be a whole number/],
  ['{ "game": "hurkle", "guesses": "1.000" }', /"guesses" must be a whole number/],
  ['{ "game": "hurkle", "guesses": null }', /"guesses" must be a whole number/],
  ['{ "game": "hurkle", "guesses": 4,\n"Guesses": 5 }', /"Guesses" is given twice.*line 2/],
  ['{ "game": "hurkle", "places": 2, "guesses": 5 }', /"guesses" is 5.*only 2 places/],
  ['{ "game": "hurkle", "name": "a\\u001b[2J" }', /"name" must be text/],
  ['{ "game": "hammurabi",\n"grain": 1,000 }', /line 2.*in quotes/],
  [
    '{ "game": "hammurabi", "name": "A long reign", "plaguePercent": 5% }',
    /line 1.*Percent": 5%.*digits alone/,
  ],
  ['{ "game": hurkle, "name": "5%" }', /"game": hurkle.*Put a word in quotes/],
  ['{ "game": "hammurabi", "name": "Rats: 5%", "years": 3 "grain": 5 }', /3 "grain".*commas/],
  ['{ "game": "scrap", "sites": [{ "name": "Foundary" }] }', /needs "minScrap".*Did you mean "Foundry"/],
  ['{ "game": "hammurabi"\n"grain": 5 }', /line 2.*commas/],
  ['{ "game": "hammurabi", "lowestPrice": 30, "highestPrice": 20 }', /lowestPrice.*highestPrice/],
  ['{ "game": "scrap", "sites": [{ "name": "Pit" }] }', /"sites\[1\]" needs "minScrap"/],
  ['{ "game": "scrap", "sites": [{ "name": "Vault" }, { "name": "vault" }] }', /two called "Vault"/],
  ['{ "format": 1, "game": "hurkle", "moves": [] }', /saved games/],
  ["[".repeat(60_000), /cannot be read/],
  [" ".repeat(70_000), /over 64 kB/],
])("says what is wrong with a bad file (%#)", (file, reason) => {
  expect(read(file).refusal).toMatch(reason);
});

it("refuses the rules of another game", () => {
  expect(findRules("scrap", { game: "hurkle" }).refusal).toBe("These rules are for Hurkle, not for Scrap.");
});

it("never lets changed rules pass for a preset", () => {
  const edition = findRules("hurkle", { game: "hurkle", name: "Standard", guesses: 4 });
  expect([edition.rules, rulesKey(edition)]).toEqual([
    "Standard, changed",
    expect.stringMatching(/^custom-\w{16}$/),
  ]);
  expect(findRules("hurkle", { game: "hurkle", base: "grid", guesses: 5 })).toBe(findRules("hurkle", "grid"));
});

describe.each(EDITIONS)("files that build on $game ($rules)", (edition) => {
  const RUNS = { seed: 1978, numRuns: 100 };

  it("print as plain JSON that reads back as the same figures", () => {
    expect(CATALOG.readRules(JSON.parse(printed(edition))).parameters).toEqual(edition.parameters);
    const roundTrip = fc.property(anyRules(edition), (rules) => {
      const changed = CATALOG.readRules({ ...rules, name: "Mine" });
      fc.pre(!isRefusal(changed));
      for (const again of [read(printed(changed)), CATALOG.readRules(changed.rulesFile)]) {
        expect([again.rulesFile, again.parameters]).toEqual([changed.rulesFile, changed.parameters]);
      }
    });
    fc.assert(roundTrip, RUNS);
  });

  it("are read or refused, whatever is spliced or put into them", () => {
    const text = printed(edition);
    const spliced = fc
      .tuple(fc.nat(text.length), fc.nat(6), fc.string({ unit: "binary", maxLength: 4 }))
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
    const replaced = fc
      .tuple(fc.constantFrom(...Object.keys(JSON.parse(text))), fc.jsonValue())
      .map(([name, value]) => JSON.stringify({ ...JSON.parse(text), [name]: value }));
    const survives = fc.property(fc.oneof(spliced, replaced), (file) => {
      const result = read(file);
      if (isRefusal(result)) expect(result.refusal).not.toMatch(/\p{Cc}|undefined|\[object/u);
      else expect(result.start("fuzz").prompt).not.toBeNull();
    });
    fc.assert(survives, { ...RUNS, numRuns: 500 });
  });
});

it("keeps curly quotes that stand inside a name", () => {
  const file = '{ \u201cgame\u201d: "hurkle", "name": "The \u201cwide\u201d one", "places": 20 }';
  expect(read(file).rules).toBe("The \u201cwide\u201d one");
});
