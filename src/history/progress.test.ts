import { expect, it, onTestFinished, vi } from "vitest";
import { HAMMURABI } from "../games/hammurabi/editions.ts";
import { Costs } from "./costs.ts";
import { costChart, progressOf, tellProgress } from "./progress.ts";
import { notePuzzleTry, puzzleTries } from "./records.ts";

function memory() {
  const texts = new Map();
  return {
    texts,
    read: async (name) => texts.get(name),
    write: async (name, text) => void texts.set(name, text),
  };
}

/** Game number `day`, whose choices of one kind cost something. */
const game = (day, kind, cost, marks = {}) => ({
  id: `game ${day}`,
  game: "hammurabi",
  rules: "standard",
  score: 3,
  savedAt: new Date(Date.UTC(2026, 0, day)).toISOString(),
  truth: { cost, grade: "fair", byKind: [{ kind, cost }], mistakes: [] },
  ...marks,
});

function graderOn(records, graded = []) {
  const costOf = async ({ id, truth }) => {
    graded.push(id);
    return truth;
  };
  return { records, matchOf: (result) => result, costOf };
}

it("grades the newest games first, stops when told, and grades no game twice", async () => {
  const [records, graded] = [memory(), []];
  const games = [1, 2, 3].map((day) => game(day, "food", day));
  const costs = await Costs.open(graderOn(records, graded));
  await costs.grade(games, () => graded.length < 2);
  expect(progressOf(HAMMURABI, games, (result) => costs.of(result))).toMatchObject({
    meanCost: 2.5,
    ungraded: 1,
  });
  await (await Costs.open(graderOn(records, graded))).grade(games);
  expect(graded).toEqual(["game 3", "game 2", "game 1"]);
});

it("grades again only the games whose record is damaged, even where it is still JSON", async () => {
  const [records, graded] = [memory(), []];
  const games = [1, 2, 3].map((day) => game(day, "food", day));
  await (await Costs.open(graderOn(records))).grade(games);
  const [[name, text]] = records.texts;
  records.texts.set(name, text.replace('"cost":3', '"cost":9').slice(0, -20));
  await (await Costs.open(graderOn(records, graded))).grade(games);
  expect([graded, records.texts.get(name).includes('"cost":9')]).toEqual([["game 3", "game 1"], false]);
});

it("measures first tries without hints, and names the habit of the latest games", () => {
  const games = [
    ...Array.from({ length: 30 }, (_, day) => game(day, "food", 2)),
    ...Array.from({ length: 20 }, (_, day) => game(30 + day, "land", 0.5)),
    game(60, "seed", 50, { assisted: true }),
    game(61, "seed", 50, { practice: true }),
  ];
  const progress = progressOf(HAMMURABI, games, ({ truth }) => truth);
  expect(tellProgress(HAMMURABI, progress)).toEqual([
    "In 50 first tries without hints, your choices cost 1.40 stars on average.",
    "Costliest habit: land decisions, at 0.50 stars a game in the last 20.",
  ]);
  const { bars } = costChart(HAMMURABI, progress);
  expect([bars.length, bars[0], bars.at(-1)]).toEqual([17, 2, 0.5]);
});

it("keeps the latest try at each puzzle, but takes no answer that was seen that day for a solution", async () => {
  const records = memory();
  onTestFinished(() => void vi.useRealTimers());
  const tries = [
    ["a", false, "2026-01-01T00:01"],
    ["b", false, "2026-01-01T00:02"],
    ["b", true, "2026-01-01T23:59"],
    ["a", true, "2026-01-02T00:01"],
  ].map(([id, solved, localTime]) => ({ id, solved, at: new Date(localTime).toISOString() }));
  for (const { id, solved, at } of tries) {
    vi.setSystemTime(at);
    await notePuzzleTry(records, id, solved, Date);
  }
  expect(await puzzleTries(records)).toEqual([{ ...tries[2], solved: false }, tries[3]]);
});
