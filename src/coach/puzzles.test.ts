import { describe, expect, it } from "vitest";
import { plainBotOf, playOut } from "../engine/bots.ts";
import { EDITIONS } from "../games/index.ts";
import { readTable } from "../node/tables.ts";
import { gradeAnswer } from "./answer.ts";
import { loadCoach } from "./coaches.ts";
import { costOf } from "./cost.ts";
import { nextOwnPuzzle, positionAt, puzzleId } from "./puzzle-position.ts";
import { clearMargin, puzzleFor } from "./puzzles.ts";
import { reviewOf } from "./review.ts";

describe.each(EDITIONS)("puzzles of $game ($rules)", async (edition) => {
  const coach = await loadCoach(edition, readTable);
  const puzzles = [..."abcdefgh"].map((seed) => puzzleFor(edition, seed, coach));
  const gradeOf = (position, move) => gradeAnswer(position, coach, [move]).grade;

  it("are the same for a seed, and differ between seeds", () => {
    const again = puzzleFor(edition, "a", coach);
    expect([again.seed, again.moves]).toEqual([puzzles[0].seed, puzzles[0].moves]);
    expect(new Set(puzzles.map(({ view }) => JSON.stringify(view))).size).toBeGreaterThan(3);
  });

  it("are clearly failed by the easy answer, and solved by the one that the grade names", () => {
    for (const position of puzzles) {
      const { view, prompt, moves, legalMoves } = position;
      // Hurkle suggests nothing, and there most moves must fail.
      const easy =
        edition.game === "hurkle" ? legalMoves : [(edition.suggest ?? plainBotOf(edition))(view, prompt)];
      const failures = easy.map((move) => gradeOf(position, move)).filter(({ solved }) => !solved);
      expect(failures.length).toBeGreaterThanOrEqual((2 * easy.length) / 3);
      const [{ cost, best, why }] = failures;
      expect(cost).toBeGreaterThan(clearMargin(coach));
      expect(why).toMatch(/\.$/);
      expect(gradeOf(position, best).solved, `${position.seed}: ${best}`).toBe(true);
      expect([position.moves, position.marks.unaided]).toEqual([moves, true]);
    }
  });

  it("come from a player's own mistakes, which fail them again at the same cost", async () => {
    const games = [..."ab"].flatMap((seed) => [
      playOut(edition, seed, edition.bots.random),
      playOut(edition, seed),
    ]);
    let asked = 0;
    for (const match of games) {
      const { mistakes } = await costOf(match, readTable);
      const { decisions } = await reviewOf(match, readTable);
      expect(mistakes.length > 0).toBe(decisions.some(({ mistake }) => mistake));
      for (const { at, cost } of mistakes) {
        const grade = gradeOf(positionAt(match, at), match.moves[at]);
        expect([grade.solved, gradeOf(positionAt(match, at), grade.best).solved]).toEqual([false, true]);
        expect(grade.cost).toBeCloseTo(cost, 6);
        asked++;
      }
    }
    expect(asked).toBeGreaterThan(0);
    expect(puzzleId(games[0], 1)).toBe(puzzleId(positionAt(games[0], 1), 1));
    expect(puzzleId(games[0], 1)).not.toBe(puzzleId(games[2], 1));
  });

  it("refuse what the game would refuse", () => {
    expect(gradeAnswer(puzzles[0], coach, ["nonsense"])).toHaveProperty("refusal");
  });
});

it("asks a missed puzzle again after the new ones, or first on a later day, and a solved one never", () => {
  const mistakes = [{ id: "a" }, { id: "b" }];
  const missed = { id: "a", solved: false, at: "2026-12-25T10:00:00Z" };
  const solved = (id) => ({ id, solved: true, at: "2026-12-25T11:00:00Z" });
  const next = (tries, today = "2026-12-25") =>
    nextOwnPuzzle(mistakes, tries, (time) => time.startsWith(today))?.id;
  expect([next([]), next([missed]), next([missed], "2026-12-26")]).toEqual(["a", "b", "a"]);
  expect([next([missed, solved("b")]), next([solved("a"), missed, solved("b")])]).toEqual(["a", undefined]);
});
