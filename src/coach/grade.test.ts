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
  const card = await edition.loadCard();
  const rated = (match, wanted = () => true) =>
    rate({ match, coach, card, moves: [...weighSteps(match, coach)].filter(wanted) });
  return { edition, coach, rated, best: asBot(edition, coach) };
}

describe.each([
  ["hammurabi", "merchant", "fair"],
  ["scrap", "sprint", "fair"],
  ["hurkle", "standard", "excellent"],
])("a rating in %s (%s)", async (game, rules, plainGrade) => {
  const { edition, rated, best } = await rater(game, rules);
  const gamesOf = (bot) => ["a", "b", "c", "d", "e"].map((seed) => rated(playOut(edition, seed, bot)));

  it("is 100 for the coach in a game that lasts", () => {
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

it.each([
  ["scrap", "sprint"],
  ["scrap", "standard"],
  ["hammurabi", "merchant"],
  ["hammurabi", "1978"],
])("an early end lifts none of the plain bot's games of %s (%s) above 50", async (game, rules) => {
  const { edition, rated } = await rater(game, rules);
  for (const seed of ["a", "b", "c", "d", "e", "f"]) {
    const opening = playOut(edition, seed, undefined, 25);
    for (const moves of [3, 12, 24]) expect(rated(opening, ({ index }) => index < moves).rating).toBe(50);
  }
});

it("a Hurkle found at the first guess is good, and ranks below one that was hunted down", async () => {
  const { edition, rated, best } = await rater("hurkle", "standard");
  const hunts = ["s2", "s0", "s1"].map((seed) => playOut(edition, seed, best));
  expect(hunts.map((hunt) => [hunt.moves.length, rated(hunt)])).toEqual([
    [1, { rating: 75, grade: "good" }],
    [2, { rating: 100, grade: "excellent" }],
    [3, { rating: 100, grade: "excellent" }],
  ]);
});
