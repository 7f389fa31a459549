// Solutions in other languages, which are seen only through their console.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { checkSolution } from "../../src/check/solution.ts";
import { CALCULATIONS } from "../../src/check/verdict.ts";
import { COMMAND, eventually, User } from "../support/command.ts";
import { solution, writeFiles } from "./solutions.ts";
import { checkFiles, failures, idsThat } from "./support.ts";

vi.setConfig({ maxConcurrency: 3 });
const NODE = `"${process.execPath}"`;
const SCRIPT = readFileSync(solution("script/game.mjs"), "utf8");
const UNSEEN = [...CALCULATIONS, "methods", "order"];
const checkScript = (text) => checkFiles({ "game.mjs": text }, { run: `${NODE} game.mjs` });
/** Other luck in each game, and the same in each run of the test. */
const LUCKY = SCRIPT.replace(
  "let state = 7;",
  'let state = 7919 * 7919 * (await import("node:fs")).statSync("played.txt", { throwIfNoEntry: false })?.size || 7;',
).replace('("played.txt", "")', '("played.txt", "+", { flag: "a" })');

describe.concurrent("--run", () => {
  it("passes a correct solution whose luck is the same in every game, in a copy of its folder", async ({
    expect,
  }) => {
    const report = await checkSolution(solution("script"), { run: `${NODE} game.mjs` });
    expect([idsThat("broken", report), idsThat("unchecked", report)]).toEqual([[], UNSEEN]);
    expect(readdirSync(solution("script"))).toEqual(["game.mjs"]);
  });

  it("passes one that talks German", async ({ expect }) => {
    const questions = {
      "Buy how many acres": "Wie viel kaufen",
      "Sell how many acres": "Wie viel verkaufen",
      "Feed how many bushels": "Wie viel Korn verteilen",
      "Plant how many acres": "Wie viel aussäen",
    };
    const report = await checkScript(
      Object.entries(questions).reduce((text, pair) => text.replace(...pair), LUCKY),
    );
    expect([idsThat("broken", report), idsThat("unchecked", report)]).toEqual([[], UNSEEN]);
  });

  it("passes our own game", async ({ expect }) => {
    vi.stubEnv("HINDSIGHT_HOME", new User().home);
    const report = await checkFiles(
      { empty: "" },
      {
        run: `${NODE} "${COMMAND}" play hammurabi`,
      },
    );
    expect(failures(report).filter((line) => !UNSEEN.includes(line.split(" ")[0]))).toEqual([]);
  });

  it.for([
    ["seed", "as if seed cost 1 an acre", "grain -= 2 * planted", "grain -= planted"],
    ["plague", "nobody lost to a plague", "roll(1, 100) <= 15", "false"],
    ["starvation", "as if part of a ration were enough", "Math.floor(food / 20)", "Math.ceil(food / 20)"],
    [
      "starvation",
      "as if spare food made more people",
      "starved > 0 ? -starved",
      "food != 20 * people ? Math.floor(food / 20) - people",
    ],
    ["yield", "no yield but 3", "roll(1, 6)", "3"],
    ["rats", "no loss to rats", "harvest - eaten", "harvest"],
  ])("names a fault in %s", async ([id, words, ...change], { expect }) => {
    const { checks } = await checkScript(LUCKY.replace(...change));
    expect(checks.filter(({ result }) => result === "broken")).toMatchObject([
      { id, detail: expect.stringContaining(words) },
    ]);
  });

  it("says why a program cannot be run", async ({ expect }) => {
    expect((await checkScript('throw new Error("no city")')).problem).toContain("Error: no city");
  });

  it.skipIf(process.platform === "win32")("stops a program that eats memory", async ({ expect }) => {
    const report = await checkScript(
      "globalThis.kept = Buffer.alloc(1100 * 2 ** 20, 1); setInterval(() => {}, 1000);",
    );
    expect(report.problem).toContain("over 1,024 MB");
  });
});

it("removes its copies after Ctrl-C", async () => {
  const user = new User();
  const temporary = writeFiles(user.path("temporary"), { kept: "" });
  Object.assign(user.env, { TMPDIR: temporary, TEMP: temporary });
  const code = `(await import("node:fs")).writeFileSync("started", ""); setInterval(() => {}, 1000);`;
  writeFiles(user.path("idle"), { "idle.mjs": code });
  const terminal = user.terminal(["check", "hammurabi", "idle", "--run", `${NODE} idle.mjs`]);
  await eventually(() => expect(readdirSync(temporary, { recursive: true }).join()).toContain("started"));
  terminal.press("\x03");
  expect([await terminal.exit, readdirSync(temporary)]).toEqual([130, ["kept"]]);
});
