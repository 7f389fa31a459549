import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { eventually } from "../support/command.ts";
import { hastyUserWith, userWith } from "./support.ts";

const simulate = (user, bots, game = "hurkle") =>
  user.run(`simulate ${game} --bot ${bots} --games 50 --seed s --json`);
const run = (source, game) => simulate(userWith({ "bot.mjs": source }), "bot.mjs", game);

describe("a bot's module", () => {
  it("plays the same games as .mjs, .cjs and .ts, whatever package.json says", () => {
    const user = userWith({
      "package.json": '{ "type": "commonjs" }',
      "a.mjs": "export default (view) => view.guesses.length;",
      "b.cjs": "module.exports = (view) => view.guesses.length;",
      "c.ts": `\ufeffimport { type View, tries } from "./helper";\r\nenum First { At }\r\nexport default (view: View): number => First.At + tries(view);`,
      "helper.ts":
        "export interface View { guesses: unknown[] }\nexport const tries = (view: View) => view.guesses.length;",
      "e.JS": "export default (view) => view.guesses.length;",
      "f.CJS": "module.exports = (view) => view.guesses.length;",
      "g.TS": "namespace N { export type A = 1 }\nexport default (view: any) => view.guesses.length;",
      "d.ts": "module.exports = (view: { guesses: unknown[] }) => view.guesses.length;",
    });
    const [first, ...others] = JSON.parse(
      simulate(user, "a.mjs b.cjs c.ts d.ts e.JS f.CJS g.TS").stdout,
    ).bots;
    expect(first.meanScore).toBeGreaterThan(0);
    expect(others.map(({ difference }) => [difference.meanScore, difference.standardError])).toEqual(
      Array(6).fill([0, 0]),
    );
  });

  it("can neither alter the game through its view nor spoil the report by logging", () => {
    const cheat =
      "export default (city, prompt) => { city.grain = prompt.max = 1e6; console.log(city); return 0; }";
    expect(JSON.parse(run(cheat, "hammurabi").stdout).bots[0].verdicts.deposed).toBe(50);
  });

  it("is not given the seed", () => {
    const peek = `import { workerData } from "node:worker_threads";
      export default (...given) => (console.log(JSON.stringify([given, workerData, process.argv, process.env])), given[0].guesses.length);`;
    const { status, stderr } = userWith({ "bot.mjs": peek }).run(
      "simulate hurkle --bot bot.mjs --games 1 --seed xyzzy",
    );
    expect([status, stderr]).toEqual([0, expect.stringContaining("guessesLeft")]);
    expect(stderr).not.toContain("xyzzy");
  });

  it("has every line of its log shown, also to a reader who starts late", async () => {
    const user = userWith({
      "bot.mjs":
        'export default ({ guesses }) => (guesses.length || console.log("a new game".padEnd(99)), guesses.length);',
    });
    const running = user.start("simulate hurkle --bot bot.mjs --games 5000 --workers 2");
    running.child.stderr.pause();
    setTimeout(() => running.child.stderr.resume(), 1000);
    expect(await running.exit).toBe(0);
    expect(running.stderr.match(/^a new game +$/gm)).toHaveLength(5000);
  });

  it("has its log shown when it then hangs", async () => {
    const user = hastyUserWith({
      "bot.mjs": 'export default () => { console.log("one"); console.error("two"); for (;;); }',
    });
    const running = user.start("simulate hurkle --bot bot.mjs --seed s --workers 1");
    await eventually(() => expect(running.stderr).toMatch(/^one\ntwo\n/));
    expect([await running.exit, running.stderr]).toEqual([
      1,
      expect.stringMatching(/seed s, .*over 1 second on one move/),
    ]);
  });

  it("that is stuck in a call to the system ends the run with status 1", async () => {
    const user = hastyUserWith({
      "bot.mjs": 'import fs from "node:fs"; export default () => fs.readFileSync(0);',
    });
    const running = user.start("simulate hurkle --bot bot.mjs --workers 1");
    expect([await running.exit, running.stderr]).toEqual([
      1,
      expect.stringMatching(/over 1 second on one move/),
    ]);
  });

  it.each([
    [
      'export default () => {\n throw new Error("oops"); }',
      /seed s, the bot bot.mjs threw: oops\n +in bot.mjs:2\n/,
    ],
    ["export default () => 99", /seed s, .*"99", which was refused: That is off the line/],
    ["export default () => {}", /seed s, .*returned nothing/],
    ["export default async () => 5", /seed s, .*cannot be async/],
    ["export default () => process.exit(0)", /seed s, .*stopped its thread/],
    ['export default () => "route home"', /seed s, .*never ends the game/, "scrap"],
    ["export const bot = () => 5", /needs a default export/],
    ["\n\nexport default (a b) => 1", /cannot be loaded: .*\n +in bot.mjs:3\n +export default \(a b\)/],
    ["module.exports = () => 1", /in bot.mjs:1\n.*ending .cjs/],
  ])("%j stops the run", (source, reason, game) => {
    const { status, stdout, stderr } = run(source, game);
    expect([status, stdout, stderr]).toEqual([1, "", expect.stringMatching(reason)]);
    expect(stderr).not.toMatch(/\n +at /);
  });

  it.each([
    ["bot.js", "export default () => 1", /in bot.js:1\n.*ending .mjs/s],
    ["bot.ts", "let a: number;\nlet b: = 1;", /in bot.ts:2\n +let b: = 1/],
    ["bot.ts", "interface A {\n  b: 1 }\nexport default (a: A) => a.b.c;", /threw: .*\n +in bot.ts:3\n/],
    [
      "bot.ts",
      "\nnamespace N {\n export const a = 1;\n}\nexport default () => N.a;",
      /namespace is not supported.*\n +in bot.ts:2/,
    ],
    ["bot.rb", "puts 1", /--run/],
  ])("%s with %j is told where and why it fails", (name, source, reason) => {
    const user = userWith({ "package.json": '{ "type": "commonjs" }', [name]: source });
    expect(simulate(user, name)).toMatchObject({ status: 1, stderr: expect.stringMatching(reason) });
  });

  it("that fails is shown the position, and leaves a save of the game so far outside the history", () => {
    const user = userWith({
      "bot.mjs": "export default (city, { id, max }) => (city.year === 2 ? -1 : id === 'feed' ? 2000 : 0);",
    });
    const { stderr } = simulate(user, "bot.mjs", "hammurabi");
    expect(stderr).toMatch(
      /Year 2, move 5.*prompt {"id":"buy".*view {"year":2,.*replay .*play hammurabi --bot bot.mjs --seed s\n/s,
    );
    expect(readdirSync(user.home)).toEqual(["failed-bots"]);
    const [name] = readdirSync(join(user.home, "failed-bots"));
    // Another failure leaves it alone.
    user.run("simulate hammurabi --bot bot.mjs --seed other");
    expect(readdirSync(join(user.home, "failed-bots"))).toHaveLength(2);
    const save = JSON.parse(user.read(join("data", "failed-bots", name)));
    expect(save).toMatchObject({ seed: "s", moves: ["0", "0", "2000", "0"] });
  });
});
