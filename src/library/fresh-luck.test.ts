import { describe, expect, it } from "vitest";
import { playOn, playOut } from "../engine/bots.ts";
import { EDITIONS } from "../games/index.ts";
import { jsonLine } from "../node/json-line.ts";
import { Hammurabi } from "./classes.ts";
import { withFreshLuck } from "./fresh-luck.ts";
import { saveGame, startGame } from "./games.ts";

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe.each(EDITIONS.map((edition) => [edition.game, edition.rules, edition]))(
  "%s, %s",
  (_game, _rules, edition) => {
    const plain = edition.bots[edition.plainBot];
    const ending = (match) => playOn(match, plain) ?? match.outcome.score;

    it("a copy stands where the match does, from the match or from its JSON line", () => {
      for (const seed of ["a", "b", "c"]) {
        const match = edition.start(seed);
        for (const move of playOut(edition, seed, edition.bots.random, 60).moves) {
          const line = JSON.parse(JSON.stringify(jsonLine(match)));
          for (const copy of [withFreshLuck(match), withFreshLuck(line)])
            expect([copy.view, copy.prompt, copy.legalMoves.length]).toEqual([
              match.view,
              match.prompt,
              match.legalMoves.length,
            ]);
          match.play(move);
        }
      }
    });

    it("copies end as real games do, on average", () => {
      const [real, copied] = [[], []];
      for (let game = 0; game < 400; game++) {
        const match = playOut(edition, `${game}`, plain, edition.game === "hurkle" ? 1 : 14);
        if (match.outcome) continue;
        copied.push(ending(withFreshLuck(match, { seed: `copy ${game}` })));
        real.push(ending(match));
      }
      const gaps = real.map((score, game) => score - copied[game]);
      const error = Math.sqrt(mean(gaps.map((gap) => gap ** 2)) / gaps.length);
      expect(Math.abs(mean(gaps))).toBeLessThanOrEqual(3.5 * error);
    });

    it("a copy's luck comes from its seed, and not from the match", () => {
      const match = playOut(edition, "a", plain, 1);
      const played = (seed) => {
        const copy = withFreshLuck(match, { seed });
        playOn(copy, plain);
        return JSON.stringify(copy.view);
      };
      expect(played(1)).toBe(played(1));
      expect(new Set(times(12, played)).size).toBeGreaterThan(1);
      expect(match.moves).toHaveLength(1);
    });
  },
);

it("hides the Hurkle anew wherever the hints allow, with even odds", () => {
  const view = { guessesLeft: 2, guesses: [{ at: 7, hint: "right" }], hidingPlace: null };
  const position = { game: "hurkle", view, prompt: { id: "guess" } };
  const found = (guess) =>
    mean(
      times(900, (seed) => Number(withFreshLuck(position, { seed }).play(guess).events[0].hint === "found")),
    );
  expect([6, 8, 9, 10].map(found)).toEqual([0, ...Array(3).fill(expect.closeTo(1 / 3, 1))]);
});

it("copies a game of one's own, with its points so far", () => {
  const game = {
    name: "twice",
    start: { left: 2 },
    moves: ({ left }) => (left ? ["go"] : []),
    outcomes: ({ left }) => [{ chance: 1, state: { left: left - 1 }, points: 5 }],
  };
  const match = startGame(game);
  match.play("go");
  for (const copy of [withFreshLuck(match), withFreshLuck({ ...jsonLine(match), game })]) {
    copy.play("go");
    expect(copy.outcome.score).toBe(10);
  }
});

it("copies a copy, but refuses to save one, or to copy what the view does not describe", () => {
  const copy = withFreshLuck(withFreshLuck(startGame("scrap")));
  expect(() => saveGame(copy)).toThrow(/fresh luck/);
  const ratFree = Object.assign(new Hammurabi(), { grainEatenByRats: () => 0 });
  expect(() => withFreshLuck(ratFree)).toThrow(/its own grainEatenByRats/);
  expect(() => withFreshLuck(playOut(EDITIONS[0], "a"))).toThrow(/over/);
  expect(() => withFreshLuck(copy.view)).toThrow(/takes a match/);
});
