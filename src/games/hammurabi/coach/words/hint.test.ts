import { describe, expect, test } from "vitest";
import { hintFor } from "../../../../coach/hint.ts";
import { readTable } from "../../../../node/tables.ts";
import { foundCity } from "../../city.ts";
import { HAMMURABI, HAMMURABI_1978, MERCHANT } from "../../editions.ts";

describe.each([HAMMURABI, HAMMURABI_1978])("a hint under the $rules rules", async (edition) => {
  const coach = await edition.loadCoach(readTable);

  function hint(id, city) {
    const view = { ...foundCity(edition.parameters), price: 20, ...city };
    const advice = coach.best(view, { id });
    return {
      view,
      move: advice.action,
      value: advice.value,
      sentences: coach.explain(view, { id }, advice),
    };
  }

  // Too little land for 100 people, and enough for 70.
  const crowded = { year: 10, acres: 860, grain: 1500 };

  test.each(["buy", "sell"])("owns up at %s to a famine that the coach intends, and prices mercy", (id) => {
    const { view, value, sentences } = hint(id, crowded);
    expect(sentences).toHaveLength(3);
    expect(sentences[1]).toMatch(
      /^This plan starves \d+ people on purpose: .* The chance of 4 stars \(10 acres a person, toll at most 30\) is 100% with best play, and \d+% if they are fed\.$/,
    );
    const [, sold, cost] = sentences[2].match(
      /^The best plan that feeds everyone this year is to sell (\d+) acres, hand out 2,000 bushels and plant nothing, at a cost of about (\d\.\d\d) stars\.$/,
    );
    const afterSale = { ...view, acres: view.acres - sold, grain: view.grain + sold * view.price };
    expect(value - coach.worth(afterSale, { id: "feed" }, 2000)).toBeCloseTo(Number(cost), 2);
    expect(Number(cost)).toBeGreaterThan(1);
  });

  test("owns up at feed, with the number who go hungry", () => {
    const { move, sentences } = hint("feed", { ...crowded, grain: 2000 });
    expect(move).toBeLessThan(2000);
    expect(sentences[0]).toContain(`starves ${100 - Math.floor(move / 20)} people on purpose`);
    expect(sentences[1]).toContain("feeds everyone this year is to hand out 2,000 bushels");
  });

  test("tells a chosen famine from one that the store forces", () => {
    expect(hint("feed", { year: 10, acres: 3000, grain: 1900 }).sentences).toEqual([
      "The store can feed only 95 of your 100 people.",
    ]);
    const [famine, mercy] = hint("feed", { ...crowded, grain: 1900 }).sentences;
    const [, all, chosen] = famine.match(/starves (\d+) people, (\d+) of them on purpose/);
    expect(all - chosen).toBe(5);
    expect(mercy).toContain("feeds as many as can be fed is to hand out 1,900 bushels");
  });

  test("is one sentence when everyone eats", () => {
    expect(hint("feed", { year: 9, acres: 3000, grain: 9000 }).sentences).toEqual([
      "That feeds everyone, keeps the toll at 0 and leaves 7,000 bushels in store.",
    ]);
  });

  test("says why to buy cheap land", () => {
    const { move, sentences } = hint("buy", { year: 5, toll: 30, grain: 6000, price: 17 });
    expect(move).toBeGreaterThan(0);
    expect(sentences[0]).toMatch(/^Land is cheap at 17/);
  });

  test("says so when the game is lost", () => {
    const { value, sentences } = hint("feed", { grain: 100 });
    expect(value).toBe(0);
    expect(sentences).toEqual(["Too few can be fed to prevent an uprising, and no answer can change that."]);
  });
});

test("a hint's headline is the whole trade, though its move is only to buy nothing", async () => {
  const match = MERCHANT.start("m1");
  const hints = [];
  while (match.view.year < 4) {
    hints.push(await hintFor(match, readTable));
    match.play(hints.at(-1).move);
  }
  const sale = hints.findLastIndex(({ sentences }) => sentences[0].includes("and so buy none"));
  expect(hints[sale].move).toBe("0");
  expect(Number(hints[sale + 1].move)).toBeGreaterThan(500);
  expect(hints[sale].sentences[0]).toContain(`The coach would sell ${hints[sale + 1].move} acres`);
});
