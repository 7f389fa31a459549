import { describe, expect, it } from "vitest";
import { playOn, playOut } from "../engine/bots.ts";
import { replay } from "../engine/replay.ts";
import { findEdition } from "../games/index.ts";
import { readTable } from "../node/tables.ts";
import { asBot, loadCoach } from "./coaches.ts";
import { rate } from "./grade.ts";
import { weighSteps } from "./weigh.ts";

async function rater(game, rules) {
  const edition = findEdition(game, rules);
  const coach = await loadCoach(edition, readTable);
  const rated = (match, wanted = () => true) =>
    rate(match, coach, [...weighSteps(match, coach)].filter(wanted));
  return { edition, coach, rated, best: asBot(edition, coach) };
}

describe.each([
  ["hammurabi", "merchant", "fair"],
  ["scrap", "sprint", "fair"],
  ["hurkle", "standard", "excellent"],
])("a rating in %s (%s)", async (game, rules, plainGrade) => {
  const { edition, rated, best } = await rater(game, rules);
  const gamesOf = (bot) => ["a", "b", "c", "d", "e"].map((seed) => rated(playOut(edition, seed, bot)));

  it("is 100 for the coach, whatever the luck", () => {
    expect(gamesOf(best)).toEqual(Array(5).fill({ rating: 100, grade: "excellent" }));
  });

  it(`is ${plainGrade} for the plain bot on every seed, and far lower for random moves`, () => {
    expect(gamesOf(undefined).map(({ grade }) => grade)).toEqual(Array(5).fill(plainGrade));
    expect(gamesOf(edition.bots.random).reduce((sum, { rating }) => sum + rating / 5, 0)).toBeLessThan(40);
  });
});

describe("in sprint", async () => {
  const { edition, rated, best } = await rater("scrap", "sprint");
  const plain = edition.bots[edition.plainBot];
  const everyThirdDayPlain = (view, prompt, random) =>
    (view.day % 3 === 1 ? plain : best)(view, prompt, random);

  it("a plain game that ends on day 4 rates below a better one that lasts, though it cost less", () => {
    const better = playOut(edition, "a", everyThirdDayPlain);
    const short = rated(playOut(edition, "a"), ({ view }) => view.day <= 4);
    expect(short.rating).toBeLessThanOrEqual(50.5);
    expect(rated(better).rating).toBeGreaterThan(60);
  });

  it("the same share of mistakes rates lower in a game that ends on day 4", () => {
    const changes = ["a", "b", "c", "d", "e", "f"].map((seed) => {
      const match = playOut(edition, seed, everyThirdDayPlain);
      return rated(match, ({ view }) => view.day <= 4).rating - rated(match).rating;
    });
    expect(changes.reduce((sum, change) => sum + change)).toBeLessThan(0);
  });

  it("idle moves add nothing", () => {
    const match = playOut(edition, "a", everyThirdDayPlain);
    const padded = replay(
      edition,
      "a",
      match.moves.flatMap((move) => (move.startsWith("route") ? Array(20).fill(move) : move)),
    );
    expect(padded.moves.length).toBeGreaterThan(match.moves.length + 50);
    expect(rated(padded).rating).toBeLessThanOrEqual(rated(match).rating + 0.5);
  });
});

it("falls for a ruler who plays best, and then gets deposed to be done with it", async () => {
  const { edition, rated, best } = await rater("hammurabi", "merchant");
  const match = playOut(edition, "a", best, 9);
  playOn(match, () => 0);
  expect([match.outcome.score, rated(match).grade]).toEqual([0, "poor"]);
});
