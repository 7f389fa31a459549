import { expect, it } from "vitest";
import { figuresIn } from "./figures.ts";
import { questionIn } from "./questions.ts";

it.each([
  ["Rats destroyed 200 bushels in storage, leaving 2,800.", { rats: 200, grain: 2800 }],
  ["We harvested 72 bushels at 3 bushels per acre, bringing our total up.", { harvest: 72, yield: 3 }],
  ["YOU HARVESTED 3 BUSHELS PER ACRE.", { yield: 3 }],
  [
    "Population: 54 | Grain in storage: 800 | Land owned: 997 | Land value: 21",
    { people: 54, grain: 800, acres: 997, price: 21 },
  ],
  ["Last year 10 starved, 0 came to the city.", { starved: 10, arrived: 0 }],
  ["You have 752 bushels left.\nWe now have 824 bushels.", { grain: 824 }],
  ["Rats ate nothing, so you have 800 bushels.", { grain: 800 }],
  [
    "Died of hunger: 3   Moved in: 0\nCrop: 72 (3/acre), rats got 20\nIn the barn: 824",
    { starved: 3, arrived: 0, harvest: 72, yield: 3, rats: 20, grain: 824 },
  ],
  ["The crop was 3 bushels an acre.", { yield: 3 }],
  ["Rats ate 20% of the grain.", {}],
  ["We have 5 new citizens.", {}],
  ["Each person needs 20 bushels. You can buy 147 acres. You started with 1000 acres.", {}],
  ["A total of 12 people starved. 40 people have entered so far.", {}],
  ["You sold 3 acres at a price of 19.", {}],
])("reads %j", (text, figures) => {
  expect(figuresIn(text)).toEqual(figures);
});

it.each([
  ["You do not want to buy? Then how many shall we sell?", { kind: "sell" }],
  ["How many acres of farmland will you buy (0 to sell)?\nYou have 2800 bushels.\n> ", { kind: "buy" }],
  ["Feed how many bushels? ", { kind: "feed" }],
  ["How many acres can you spare for planting?", { kind: "plant" }],
  ["Acres to sow: ", { kind: "plant" }],
  ["1) Buy  2) Sell  3) Skip\n> ", { kind: "menu", keys: { buy: "1", sell: "2", skip: "3" } }],
  ["Type 1 to buy or 2 to sell", { kind: "menu", keys: { buy: "1", sell: "2" } }],
  ["Will you (b)uy, (s)ell or do (n)othing?", { kind: "menu", keys: { buy: "b", sell: "s", skip: "n" } }],
  ["Do you want to buy land? (yes/no)", { kind: "menu", keys: { buy: "yes", skip: "no" } }],
  ["Press Enter to go on.", { kind: "aside", reply: "" }],
  ["In the name of the gods", { kind: "unknown" }],
  ["Will you rule again? (Y/N): ", { kind: "again" }],
  ["How many acres will you buy or sell?", { kind: "unknown" }],
  ["We have only 1000 acres to plant on!", { kind: "unknown" }],
])("tells what %j asks", (text, question) => {
  expect(questionIn(text)).toMatchObject(question);
});
