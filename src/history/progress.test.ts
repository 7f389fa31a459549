import { expect, it, onTestFinished, vi } from "vitest";
import { HAMMURABI } from "../games/hammurabi/editions.ts";
import { Costs } from "./costs.ts";
import { History } from "./history.ts";
import { cardTable, costChart, progressOf, tellProgress } from "./progress.ts";
import { notePuzzleTry, puzzleTries } from "./puzzle-tries.ts";

function memory() {
  const entries = new Map();
  return { read: (key) => entries.get(key) ?? null, write: (key, bytes) => void entries.set(key, bytes) };
}

/** Game number `day`, whose choices of one kind cost something. */
const game = (day, kind, cost, marks = {}) => ({
  id: `game ${day}`,
  game: "hammurabi",
  rules: "standard",
  score: 3,
  savedAt: new Date(Date.UTC(2026, 0, day)).toISOString(),
  truth: { cost, grade: "fair", byKind: [{ kind, cost }], byRule: [], mistakes: [] },
  ...marks,
});

function graderOn(cache, graded = []) {
  const costOf = async ({ id, truth }) => {
    graded.push(id);
    return truth;
  };
  return { cache, matchOf: (result) => result, costOf };
}

it("grades the newest games first, stops when told, and grades no game twice", async () => {
  const [cache, graded] = [memory(), []];
  const games = [1, 2, 3].map((day) => game(day, "food", day));
  const costs = await Costs.open(graderOn(cache, graded));
  await costs.grade(games, () => graded.length < 2);
  expect(progressOf(HAMMURABI, games, (result) => costs.of(result))).toMatchObject({
    meanCost: 2.5,
    ungraded: 1,
  });
  await (await Costs.open(graderOn(cache, graded))).grade(games);
  expect(graded).toEqual(["game 3", "game 2", "game 1"]);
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

it("adds up the rules kept and broken, and names the one that cost most", () => {
  const card = { rules: ["feed", "plant", "rare"].map((id) => ({ id, text: `Always ${id}.` })) };
  const byRule = [
    { id: "feed", kept: 10, broken: 0, cost: 0 },
    { id: "plant", kept: 7, broken: 3, cost: 0.5 },
  ];
  const games = [1, 2].map((day) => game(day, "seed", 0.5));
  const progress = progressOf(HAMMURABI, games, ({ truth }) => ({ ...truth, byRule }), card);
  expect(tellProgress(HAMMURABI, progress).at(-1)).toBe('The rule that cost you most: "Always plant."');
  expect(cardTable(HAMMURABI, progress).rows).toEqual([
    ["Feed", "20", "0", ""],
    ["Plant", "14", "6", "0.50 stars"],
  ]);
});

it("keeps the latest try at each puzzle, but takes no answer that was seen that day for a solution", () => {
  vi.useFakeTimers();
  const records = [];
  const history = new History(
    { records: { read: () => records, add: (more) => records.unshift(...more) } },
    null,
    Date,
  );
  onTestFinished(() => void vi.useRealTimers());
  const tries = [
    ["a", false, "2026-01-01T00:01"],
    ["b", false, "2026-01-01T00:02"],
    ["daily-2026-01-01", false, "2026-01-01T00:03"],
    ["b", true, "2026-01-01T23:59"],
    ["a", true, "2026-01-02T00:01"],
    ["daily-2026-01-01", true, "2026-01-02T00:02"],
  ].map(([id, solved, localTime]) => ({ id, solved, at: new Date(localTime).toISOString() }));
  for (const { id, solved, at } of tries) {
    vi.setSystemTime(at);
    notePuzzleTry(history, id, solved);
  }
  expect(puzzleTries(history)).toEqual([tries[4], tries[1], tries[2]]);
});
