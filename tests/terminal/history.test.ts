import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { writeSave } from "../../src/engine/save.ts";
import { jsonLines, User } from "../support/command.ts";
import { EDITIONS, played } from "../support/games.ts";

const [HAMMURABI, , , HURKLE] = EDITIONS;
const statsOf = (user) => JSON.parse(user.run("stats --json").stdout).stats;

/** Plays Hurkle to its end on a terminal, and gives what was shown. */
async function hunt(user, options, seed, opening = []) {
  const terminal = user.terminal(`play hurkle ${options}`);
  for (const typed of [...opening, ...played(HURKLE, seed).moves]) await terminal.answer("guess?", typed);
  await terminal.answer("[Y/n]", "exit");
  await terminal.exit;
  return terminal.text;
}

it("offers an unfinished game in the menu, then the finished one to replay", async () => {
  const user = new User();
  const [first, ...rest] = played(HURKLE, "shelf").moves;
  const before = user.terminal("play hurkle --seed shelf");
  await before.answer("guess?", first);
  await before.answer("guess?", "exit");
  await before.see("To go on: hindsight resume\n");

  const terminal = user.terminal("");
  await terminal.answer("Type a number or a name", "continue");
  await terminal.see(`Not at ${first}`);
  for (const move of rest) await terminal.answer("guess?", move);
  await terminal.answer("[Y/n]", "n");
  await terminal.answer("Play again?", "n");
  await terminal.answer("Type a number or a name", "replay");
  await terminal.answer("Type a number or a name", "1");
  await terminal.answer("next, all or exit?", "all");
  await terminal.see(`guess? ${rest.at(-1)}`);
  expect([user.history("playing"), user.history("finished").length]).toEqual([[], 1]);
  expect(user.run("review").stdout).toContain("seed shelf");
});

it("counts three days running as a streak of 3, and a second try as practice", async () => {
  const user = new User();
  for (const date of ["2026-03-28", "2026-03-29", "2026-03-30"]) {
    user.setClock(`${date}T12:00:00Z`);
    const shared = /To share:\n(.*\n.*)\n/.exec(await hunt(user, "--daily", `daily-hurkle-${date}`))[1];
    expect(shared).toMatch(
      new RegExp(`^Hindsight: Hurkle, daily ${date}\n[●○]+ (found in \\d of 3|escaped)$`),
    );
  }
  expect(await hunt(user, "--daily", "daily-hurkle-2026-03-30")).toMatch(/To share:\n.*\n.*\(practice\)/);
  expect(statsOf(user)).toMatchObject([{ game: "hurkle", played: 3, practice: 1, streak: 3 }]);
  expect(user.run("stats").stdout).toContain("Daily streak: 3 days.");
});

it.each([
  ["2026-03-29T23:30:00Z", "Europe/London", "2026-03-30"],
  ["2026-03-09T04:30:00Z", "America/New_York", "2026-03-09"],
  ["2026-03-09T03:30:00Z", "America/New_York", "2026-03-08"],
])("takes the challenge at %s in %s from the local date", (instant, zone, date) => {
  const user = new User();
  user.setClock(instant, zone);
  expect(jsonLines(user.run("play scrap --daily --json").stdout)[0].seed).toBe(`daily-scrap-${date}`);
});

it("marks a hinted game as assisted, and a seed played before as practice", async () => {
  const user = new User();
  await hunt(user, "--seed a", "a", ["hint"]);
  expect(await hunt(user, "--seed a", "a")).toContain("seed a (practice)");
  expect(statsOf(user)).toMatchObject([{ played: 1, assisted: 1, practice: 1, bestUnassisted: null }]);
});

it("derives the stats from the saves, and names and skips a damaged one", () => {
  const user = new User();
  const file = (name) => user.path(`data/finished/${name}.json`);
  const games = ["a", "b", "c", "d"].map((seed) => played(HAMMURABI, seed));
  const mean = (some) => some.reduce((sum, { outcome }) => sum + outcome.score, 0) / some.length;
  mkdirSync(user.path("data/finished"), { recursive: true });
  for (const game of games) writeFileSync(file(game.seed), writeSave(game));
  expect(statsOf(user)).toMatchObject([{ played: 4, meanScore: mean(games) }]);

  writeFileSync(file("a"), writeSave(games[0]).slice(0, 50));
  rmSync(file("b"));
  expect(user.run("stats")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/a\.json.*cut short.*skipped/),
  });
  writeFileSync(user.path("data/results-1.cache"), "[rubbish");
  expect(statsOf(user)).toMatchObject([{ played: 2, meanScore: mean(games.slice(2)) }]);
});
