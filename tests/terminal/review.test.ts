import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { writeSave } from "../../src/engine/save.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { asInput, jsonLines, User } from "../support/command.ts";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

it.each(EDITIONS)("splits a careless game of $game ($rules) into parts that add up", (edition) => {
  const user = new User();
  const match = playOut(edition, "careless", edition.bots.random);
  writeFileSync(user.path("a.json"), writeSave(match));
  const { expected, skill, luck, score, decisions } = JSON.parse(user.run("review a.json --json").stdout);
  expect([score, decisions.map(({ move }) => move)]).toEqual([match.outcome.score, match.moves]);
  expect(skill).toBeLessThan(0);
  expect(expected + skill + luck).toBeCloseTo(score, 9);
  expect(sum(decisions.map(({ cost }) => cost))).toBeCloseTo(-skill, 9);
  expect(sum(decisions.map((decision) => decision.luck))).toBeCloseTo(luck, 6);

  const { stdout } = user.run("review a.json");
  // Hurkle's headline counts places, and has no sum to check.
  if (edition.game !== "hurkle") {
    const [best, cost, way, gift, result] =
      /^Best play \D*([\d.]+).*cost \D*([\d.]+).*luck (\w+) \D*([\d.]+).*result: \D*(\d+)/m
        .exec(stdout.replace(/(?<=\d),/g, ""))
        .slice(1);
    expect(best - cost + (way === "took" ? -gift : +gift)).toBeCloseTo(+result, 9);
  }
  expect(stdout).toMatch(/^Next time\n.*You broke .*Your choices were \w+/s);
  expect(stdout).toMatch(/the coach's result.*The worst moment.*The card says to/s);
  expect(stdout.includes("estimates")).toBe(edition.game !== "hurkle");
});

it.each(EDITIONS)("gives a hint that $game ($rules) accepts", (edition) => {
  const user = new User();
  const call = `play ${edition.game} --rules ${edition.rules} --seed hint --json`;
  const [first, { hint, view, text }] = jsonLines(user.run(call, "hint\n").stdout);
  expect([view, text]).toEqual([
    first.view,
    expect.stringMatching(/^The coach would .*Best play from here \D+\d.*\n./),
  ]);
  expect(jsonLines(user.run(call, asInput([hint.move])).stdout)[1].refusal).toBeNull();
});

it("does not review a game that is still under way", () => {
  const user = new User();
  user.run("play scrap --save a.json", "start\n");
  expect(user.run("review a.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not finished"),
  });
});

it("prints a command that shows the coach's game on that seed", () => {
  const user = new User();
  const edition = EDITIONS.find(({ rules }) => rules === "1978");
  writeFileSync(user.path("a.json"), writeSave(playOut(edition, "--json")));
  const [, call] = /To watch the coach: hindsight (.*)/.exec(user.run("review a.json").stdout);
  const { seed, rules, outcome } = jsonLines(user.run(`${call} --json`).stdout).at(-1);
  expect([seed, rules, outcome]).toEqual([
    "--json",
    "1978",
    JSON.parse(user.run("review a.json --json").stdout).coach,
  ]);
});
