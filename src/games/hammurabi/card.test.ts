import { describe, expect, test } from "vitest";
import { playOut } from "../../engine/bots.ts";
import { stepsOf } from "../../engine/replay.ts";
import { CATALOG } from "../catalog.ts";
import { CARDS } from "./card.ts";
import { HAMMURABI, HAMMURABI_1978, MERCHANT } from "./editions.ts";

const GAMES = 3000;

/** The first of these rules that speaks, or else the steward. */
const keeping = (edition, rules) => (city, prompt) =>
  rules.map((rule) => rule.move(city, prompt)).find((answer) => answer !== null) ??
  edition.bots.steward(city, prompt);

function meanStars(edition, rules) {
  let stars = 0;
  for (let game = 0; game < GAMES; game++)
    stars += playOut(edition, `card ${game}`, keeping(edition, rules)).outcome.score;
  return stars / GAMES;
}

describe.each([
  { edition: HAMMURABI, stars: 3.8, lessons: ["endland", "famine", "endfood", "newcomers"] },
  { edition: HAMMURABI_1978, stars: 3.85, lessons: ["endland", "famine", "endfood"] },
  { edition: MERCHANT, stars: 2.76, lessons: ["allin", "dear"] },
])("the card for the $edition.rules rules", ({ edition, stars, lessons }) => {
  const { rules, humane } = CARDS[edition.rules];
  const whole = meanStars(edition, rules);

  test("is at most seven rules of at most 30 words", () => {
    for (const list of [rules, humane?.rules ?? []]) {
      expect(list.length).toBeLessThanOrEqual(7);
      for (const { text } of list) expect(text.split(" ").length, text).toBeLessThanOrEqual(30);
    }
  });

  test(`averages at least ${stars} stars`, () => {
    expect(whole).toBeGreaterThan(stars);
  });

  test("has rules that each pay by themselves", () => {
    const plain = meanStars(edition, []);
    for (const id of lessons) {
      const alone = rules.filter((rule) => rule.id === id);
      expect(meanStars(edition, alone) - plain, id).toBeGreaterThan(0.03);
    }
  });

  test("gives only legal answers, and one always, wherever random play leads", () => {
    for (let game = 0; game < 1000; game++) {
      const erratic = (city, prompt, random) =>
        edition.bots[random() < 0.15 ? "random" : "steward"](city, prompt, random);
      for (const { view, prompt } of stepsOf(playOut(edition, `wild ${game}`, erratic))) {
        const answers = rules.map((rule) => rule.move(view, prompt)).filter((answer) => answer !== null);
        const legal = answers.filter(
          (answer) => Number.isInteger(answer) && answer >= 0 && answer <= prompt.max,
        );
        expect([legal, answers.length > 0]).toEqual([answers, true]);
        expect(edition.voice.warning(view, prompt, answers[0])).toBeNull();
      }
    }
  });

  test("comes with a card that feeds everyone, at the cost that it states, or is one", () => {
    const bot = keeping(edition, humane?.rules ?? rules);
    for (const { view, prompt, action } of stepsOf(playOut(edition, "kind", bot)))
      if (prompt.id === "feed") expect(action).toBe(20 * view.population);
    if (humane)
      expect(whole - meanStars(edition, humane.rules)).toBeCloseTo(Number(/\d\.\d/.exec(humane.cost)), 1);
  });
});

test("a rules file has no card", () => {
  const edition = CATALOG.readRules({ game: "hammurabi", name: "standard", years: 3 });
  expect([edition.game, edition.loadCard]).toEqual(["hammurabi", undefined]);
});
