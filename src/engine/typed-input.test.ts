import { expect, it } from "vitest";
import { lookUp, tidy } from "./typed-input.ts";
import { printable, quoted } from "./wording.ts";

const WORDS = [
  { name: "sell" },
  { name: "send" },
  { name: "start", aliases: ["land"] },
  { name: "Tow cable" },
];
const find = (typed) => lookUp(typed, WORDS, "a word");

it.each([
  ["SELL", "sell"],
  ["sen", "send"],
  ["la", "start"],
  ["tow-cable", "Tow cable"],
  ["  TOW   c", "Tow cable"],
])("finds %j", (typed, name) => expect(find(typed).name).toBe(name));

it("lists the candidates for an ambiguous prefix", () => {
  expect(find("se").refusal).toBe('"se" could mean sell or send. Type a little more of it.');
});

it("suggests a word for a typo, and none for nonsense", () => {
  expect(find("strat").refusal).toContain('Did you mean "start"?');
  expect(find("xylophone").refusal).toBe('"xylophone" is not a word. Choose sell, send, start or Tow cable.');
});

it("tidies case, spacing and full-width letters", () => {
  expect(["Send 3", " send\t 3\r", "ＳＥＮＤ　３"].map(tidy)).toEqual(["send 3", "send 3", "send 3"]);
});

it("spells out control characters, and shortens what it repeats", () => {
  expect(printable("a\u001b[2J\u009b\u202e")).toBe("a\\u001b[2J\\u009b\\u202e");
  expect(quoted("x".repeat(500))).toBe(`"${"x".repeat(37)}..."`);
});
