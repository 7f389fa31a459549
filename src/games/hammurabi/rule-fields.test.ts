import { expect, test } from "vitest";
import { playOut } from "../../engine/bots.ts";
import { sentences } from "../../engine/passage.ts";
import { startGame } from "../../index.ts";
import { editionOf, HAMMURABI, HAMMURABI_1978, MERCHANT } from "./editions.ts";
import { hammurabiManual } from "./manual.ts";
import { yearReport } from "./reports.ts";
import { HAMMURABI_FIELDS } from "./rule-fields.ts";

const changed = (edition, changes) =>
  editionOf({ ...edition, parameters: { ...edition.parameters, ...changes } });

function allWords(edition) {
  const manual = hammurabiManual(edition);
  const { view } = edition.start("words");
  const lines = [...manual.rules(), ...manual.status(view), ...yearReport(edition.parameters, view, false)];
  return [edition.tagline, ...edition.voice.primer, ...sentences(lines).map(({ text }) => text)].join("\n");
}

test.each([HAMMURABI, HAMMURABI_1978])("every sentence follows rules that are built on $rules", (base) => {
  const words = allWords(
    changed(base, {
      ...{
        years: 18,
        acres: 1200,
        food: 33,
        uprisingPercent: 61,
        acresWorked: 7,
        plaguePercent: 0,
        bestYield: 9,
      },
      ...{
        lowestPrice: 41,
        highestPrice: 55,
        seed: { bushels: 3, acres: 4 },
        rats: { percent: 40, least: 0, most: 0 },
      },
    }),
  );
  expect(words).not.toMatch(/\b(ten|10|20|45|17|19)\b|plague|rats|infestation/i);
  for (const figure of [
    "an 18 year term",
    "33 bushels",
    "61%",
    "7 acres",
    "1 to 9 bushels",
    "41 to 55",
    "4 acres",
  ]) {
    expect(words).toContain(figure);
  }
});

test("a game that is taken up after a trade does not say that the rats left what is now in store", async () => {
  const said = [];
  const match = startGame("hammurabi", { io: { read: () => null, write: (text) => said.push(text) } });
  match.play(10);
  await match.playGame();
  expect(said).toContain("Rats destroyed 200 bushels. There are now 2,610 bushels in storage.");
});

test("a reign lasts as long as its rules say", () => {
  const long = changed(HAMMURABI, { years: 20, acres: 5000 });
  expect(playOut(long, "long").view.year).toBe(20);
});

test.each([HAMMURABI, HAMMURABI_1978, MERCHANT])("the $rules rules contradict nothing", ({ parameters }) => {
  expect(HAMMURABI_FIELDS.contradiction(parameters)).toBeNull();
});

test.each([
  [{ lowestPrice: 24 }, /"lowestPrice" is 24, .*"highestPrice", 23/],
  [{ highestPrice: 171 }, /"highestPrice" is 171, .* 170 or less/],
  [{ rats: { percent: 40, least: 31, most: 30 } }, /"rats.least" is 31/],
  [
    { verdicts: { ...HAMMURABI.parameters.verdicts, revered: { toll: 101, acresEach: 10 } } },
    /"verdicts.revered.toll"/,
  ],
  [
    { verdicts: { ...HAMMURABI.parameters.verdicts, resented: { toll: 330, acresEach: 10 } } },
    /"verdicts.resented.acresEach"/,
  ],
])("%j is a contradiction, and is named", (changes, message) => {
  expect(HAMMURABI_FIELDS.contradiction({ ...HAMMURABI.parameters, ...changes })).toMatch(message);
});
