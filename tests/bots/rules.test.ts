import { mkdirSync, symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { ROOT } from "../support/command.ts";
import { need } from "../support/tools.ts";
import { example, program, runOf, userWith } from "./support.ts";

it("tells a program and a module the figures of their rules, items' effects too", () => {
  const rules = {
    game: "scrap",
    base: "sprint",
    days: 2,
    robots: 5,
    items: [{ name: "Magnet", price: 5, scrap: 130 }],
  };
  const told = "console.error(parameters.robots, parameters.items.at(-1).scrap);";
  const move = '(view.phase === "orbiting" ? "start" : "leave")';
  const user = userWith({
    "rules.json": JSON.stringify(rules),
    "program.mjs": program(
      `const { parameters, view } = line; if (parameters) ${told} console.log(${move});`,
    ),
    "module.mjs": `export default (view, prompt, random, { parameters }) => { if (view.phase === "orbiting" && view.day === 1) ${told} return ${move}; }`,
  });
  const logOf = (...words) => user.run([...words, "--rules", "rules.json"]).stderr;
  const once = ["--games", "1", "--run", runOf("program.mjs"), "--bot", "module.mjs"];
  expect(logOf("simulate", "scrap", ...once)).toBe("5 130\n5 130\n");
  expect(logOf("play", "scrap", "--bot", "module.mjs")).toBe("5 130\n");
});

it("lets a bot look ahead with the library, to the same games in a league as in the simulator", () => {
  const user = userWith({
    "rules.json": '{ "game": "hurkle", "places": 7, "guesses": 2 }',
    "ahead.mjs": `import { withFreshLuck } from "hindsight-games";
      export default (view, prompt, random, setup) => {
        const copy = withFreshLuck({ ...setup, view, prompt }, { seed: random() });
        while (copy.prompt) copy.play(copy.legalMoves[0]);
        return copy.view.hidingPlace;
      };`,
  });
  mkdirSync(user.path("node_modules"));
  symlinkSync(ROOT, user.path("node_modules/hindsight-games"), "junction");
  const json = (call) =>
    JSON.parse(user.run(`${call} --rules rules.json --games 200 --seed s --json`).stdout);
  const [{ meanScore }] = json("simulate hurkle --workers 1 --bot ahead.mjs").bots;
  // Guessing any place that is still possible wins 19 in 49. One that saw the real future would win them all.
  expect(Math.abs(meanScore - 19 / 49)).toBeLessThan(0.1);
  expect(json("league hurkle ahead.mjs").entries).toMatchObject([{ meanScore, failures: 0 }]);
});

it("has a starter for Scrap that beats `careful` in the short game, and finishes the long one", async (test) => {
  await need("Python", test);
  const user = userWith({ "bot.py": example("scrap_starter.py") });
  const bots = (flags) =>
    JSON.parse(user.run(`simulate scrap --bot careful bot.py --workers 1 --seed s --json ${flags}`).stdout)
      .bots;
  expect(bots("--rules sprint --games 40")[1].difference.meanScore).toBeGreaterThan(0);
  expect(bots("--games 3")[1].meanScore).toBeGreaterThan(20);
});
