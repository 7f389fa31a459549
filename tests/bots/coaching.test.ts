import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { jsonLines } from "../support/command.ts";
import { IN_ORDER, program, runOf, userWith } from "./support.ts";

const json = (user, call) => JSON.parse(user.run(call).stdout);
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe("simulate --review", () => {
  it("gives the mean of the games' own reviews, and worst cases that can be watched", () => {
    const user = userWith({});
    const [{ lessons }] = json(
      user,
      "simulate hammurabi --bot random --games 2 --seed s --review --json",
    ).bots;
    const reviews = Object.fromEntries(
      ["s", "s_2"].map((seed) => {
        user.run(`play hammurabi --bot random --seed ${seed} --save ${seed}.json`);
        return [seed, json(user, `review ${seed}.json --json`)];
      }),
    );
    expect(lessons.map(({ kind }) => kind).sort()).toEqual(["food", "land", "seed"]);
    expect(sum(lessons.map(({ cost }) => cost))).toBeCloseTo(-(reviews.s.skill + reviews.s_2.skill) / 2, 6);
    const [{ seed, move, cost, moment }] = lessons[0].worst;
    expect(reviews[seed].decisions).toContainEqual(expect.objectContaining({ move, cost }));
    expect(user.run("simulate hammurabi --bot random --games 2 --seed s --review").stdout).toMatch(
      new RegExp(`${moment}.*"${move}" cost.*people.*play hammurabi --bot random --seed ${seed}\n`, "s"),
    );
  });

  it("fits two screens, with costs in the game's own units and no case of a kind that hardly counts", () => {
    const { stdout } = userWith({}).run("simulate hammurabi --bot steward --games 40 --seed s --review");
    const rows = stdout.split("\n").reduce((total, text) => total + Math.ceil((text.length || 1) / 80), 0);
    expect(rows).toBeLessThanOrEqual(48);
    expect(stdout).toMatch(/food +\d\.\d\d stars\n.*worst decision: food/s);
    expect(stdout).not.toContain("worst decision: seed");
  });

  it("weighs a program as it does a module, and finds no fault with the coach", () => {
    const user = userWith({
      "bot.mjs": program(IN_ORDER),
      "module.mjs": "export default (view) => view.guesses.length;",
    });
    const call = [
      "simulate",
      "hurkle",
      "--run",
      runOf("bot.mjs"),
      "--bot",
      "module.mjs",
      "coach",
      "--review",
      "--json",
    ];
    const [spoken, module, coach] = json(user, call).bots.map(({ lessons }) => lessons);
    expect([spoken[0].cost > 0.2, spoken]).toEqual([true, module]);
    expect(coach).toEqual([{ kind: "guess", cost: 0, worst: [] }]);
  });
});

describe("play --bot", () => {
  it("shows the simulator's game move by move, also of a bot that takes chances, and leaves the history alone", () => {
    const user = userWith({});
    const [{ best }] = json(user, "simulate scrap --bot random --games 30 --seed s --json").bots;
    const { status, stdout } = user.run(`play scrap --bot random --seed ${best.seed} --save a.json`);
    const save = JSON.parse(user.read("a.json"));
    expect([status, save.outcome.score, existsSync(user.home)]).toEqual([0, best.score, false]);
    expect(stdout).toMatch(new RegExp(`played by random.*${save.moves.slice(0, 5).join("\n.*")}`, "s"));
    expect(user.run("play scrap --bot random --save a.json").status).toBe(2);
  });

  it("takes a program, and writes JSON lines", () => {
    const user = userWith({ "bot.mjs": program(IN_ORDER) });
    const { stdout } = user.run(["play", "hurkle", "--run", runOf("bot.mjs"), "--seed", "s", "--json"]);
    expect(jsonLines(stdout)).toEqual(jsonLines(user.run("play hurkle --seed s --json", "0\n1\n2\n").stdout));
  });

  it("shows and saves the moves before a failure", () => {
    const user = userWith({
      "bot.mjs": "export default ({ year }, { id }) => (year === 2 ? -1 : id === 'feed' ? 2000 : 0);",
    });
    const { status, stdout, stderr } = user.run("play hammurabi --bot bot.mjs --seed s --save a.json");
    expect([status, stdout, stderr]).toEqual([
      1,
      expect.stringContaining("2000\n"),
      expect.stringContaining('"-1"'),
    ]);
    expect(JSON.parse(user.read("a.json")).moves).toHaveLength(4);
  });

  it("waits at each year on a terminal", async () => {
    const user = userWith({});
    const terminal = user.terminal("play hammurabi --bot steward --seed s");
    await terminal.answer("next, all or exit?", "");
    await terminal.answer("next, all or exit?", "all");
    await terminal.see("--save FILE");
    expect([await terminal.exit, existsSync(user.home)]).toEqual([0, false]);
  });
});

it("simulates, ranks, reviews and shows bots under a rules file", () => {
  const user = userWith({
    "my rules.json": '{ "game": "hurkle", "name": "Easy", "places": 3, "guesses": 3 }',
    "bot.mjs": "export default (view) => view.guesses.length;",
  });
  const run = (words) => user.run([...words.split(" "), "--rules", "my rules.json", "--seed", "s"]).stdout;
  const { bots } = JSON.parse(run("simulate hurkle --bot bot.mjs coach --review --json"));
  const { entries } = JSON.parse(run("league hurkle bot.mjs coach --json"));
  expect([...bots, ...entries].map(({ meanScore }) => meanScore)).toEqual([1, 1, 1, 1]);
  expect(run("play hurkle --bot bot.mjs")).toMatch(/Hurkle \(Easy\).*--rules .my rules.json. --bot bot.mjs/s);
});
