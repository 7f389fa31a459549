import { expect, test } from "vitest";
import { playOut } from "../../engine/bots.ts";
import { orThrow } from "../../engine/refusal.ts";
import { startGame } from "../../index.ts";
import { parseRules } from "../../rules/text.ts";
import { findRules, rulesOf } from "../catalog.ts";
import { scrapManual } from "./manual.ts";

const read = (fields) => findRules("scrap", { game: "scrap", ...fields });
const site = (name, more) => ({ name, minScrap: 5, maxScrap: 9, survival: 50, ...more });

test.each([
  [{ sites: [site("Pit", { minScrap: 10 })] }, /"minScrap" \(10\) is above "maxScrap" \(9\)/],
  [{ sites: [site("corporation")] }, /typed the same as "Home"/],
  [{ sites: [site("--")] }, /cannot be typed/],
  [{ items: [{ name: "Armour" }, { name: "armor", price: 1 }] }, /typed the same as "Armour"/],
  [{ quotaGrowth: 0 }, /might never end/],
  [{ quota: 1 }, /might never end/],
  [{ bestSurvival: 100 }, /bestSurvival/],
  [{ quota: "+50%" }, /"quota" takes the figure itself, not a change such as "\+50%"/],
  [{ sites: [site("Pit", { survival: "+5" })] }, /takes the figure itself/],
])("%j is refused", (fields, reason) => expect(read(fields).refusal).toMatch(reason));

test.each([
  ['"scrap": "+15%"', { scrap: 115 }],
  ['"scrap": +15', { scrap: 115 }],
  ['"survival": "-10%"', { survival: 90 }],
  ['"scrap": "115%", "recovery": "+15%"', { scrap: 115, recovery: 15 }],
])("an item with %s has %j", (fields, effect) => {
  const { data } = parseRules(`{ "items": [{ "name": "Rig", "price": 5, ${fields} }] }`);
  expect(orThrow(read(data)).parameters.items[0]).toMatchObject(effect);
});

test("a new site and a new item survive the trip through a save or a link", () => {
  const edition = orThrow(read({ sites: [site("Pit")], items: [{ name: "Rig", price: 5 }] }));
  const again = orThrow(findRules("scrap", JSON.parse(JSON.stringify(rulesOf(edition)))));
  expect(again.parameters).toEqual(edition.parameters);
  expect(again.start("a").play("buy rig").events).toEqual([{ type: "bought", item: "Rig", price: 5 }]);
});

test("the sentences follow the rules", () => {
  const edition = orThrow(
    read({
      days: 7,
      quota: 20,
      quotaDays: 3,
      quotaGrowth: 10,
      robots: 3,
      partyBonus: 50,
      bestSurvival: 70,
      recovery: 40,
    }),
  );
  const text = scrapManual(edition)
    .rules()
    .map((block) => block.text)
    .join(" ");
  for (const part of [
    "3 salvage robots for 7 days",
    "Every 3 days",
    "10% more",
    "x1, x1.5 and x2",
    "above 70%",
    "40% of its load",
  ])
    expect(text).toContain(part);
  const { view, outcome } = playOut(edition, "a");
  expect(edition.voice.shareLine(view, outcome)).toBe(`✓✓✓ $${view.balance}, 3 quotas met`);
});

test("no sentence promises a bonus or a recovery that the rules leave out", async () => {
  const rules = { game: "scrap", partyBonus: 0, recovery: 0, items: [{ name: "Magnet" }] };
  const lines = ["rules", "store", "route reactor", "start", "send 3", "send 1"];
  const said = [];
  const io = { read: () => lines.shift() ?? null, write: (text) => said.push(text) };
  await startGame("scrap", { rules, seed: "a", io }).playGame();
  expect(said).toContain("0 robots made it back.");
  expect(said.join(" ")).not.toMatch(/larger party|in parties|recover/i);
});
