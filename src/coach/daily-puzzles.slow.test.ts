import { expect, it } from "vitest";
import { PUZZLE_EDITIONS } from "../games/index.ts";
import { readTable } from "../node/tables.ts";
import { loadCoach } from "./coaches.ts";
import { dailyPuzzleSeed, puzzleEdition } from "./puzzle-position.ts";
import { puzzleFor } from "./puzzles.ts";

it("gives a month of daily puzzles that take turns, in games still worth playing, with varied answers", async () => {
  const days = [];
  for (let day = 1; day <= 31; day++) {
    const seed = dailyPuzzleSeed(`2027-01-${String(day).padStart(2, "0")}`);
    const edition = puzzleEdition(PUZZLE_EDITIONS, seed);
    const coach = await loadCoach(edition, readTable);
    const { view, prompt } = await puzzleFor(edition, seed, coach);
    const { action, value } = coach.best(view, prompt);
    const opening = edition.start(seed);
    expect(value).toBeGreaterThan(0.45 * coach.best(opening.view, opening.prompt).value);
    expect(edition).not.toBe(days.at(-1)?.edition);
    days.push({ edition, answer: `${prompt.id} ${edition.spell(action).replace(/\d+/, "")}` });
  }
  const timesOf = Object.values(
    Object.fromEntries(
      days.map(({ answer }) => [answer, days.filter((day) => day.answer === answer).length]),
    ),
  );
  expect(timesOf.length).toBeGreaterThanOrEqual(9);
  expect(Math.max(...timesOf)).toBeLessThanOrEqual(7);
});
