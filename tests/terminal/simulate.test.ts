import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { ROOT, User } from "../support/command.ts";

const report = (user, call) => JSON.parse(user.run(`simulate ${call} --json`).stdout);

describe("the built-in bots", () => {
  it("steward earns about 2.83 stars, and is revered in about 53%", () => {
    const [{ meanScore, verdicts }] = report(
      new User(),
      "hammurabi --bot steward --games 50000 --seed a",
    ).bots;
    expect(Math.abs(meanScore - 2.83)).toBeLessThan(0.02);
    expect(Math.abs(verdicts.revered / 50_000 - 0.53)).toBeLessThan(0.01);
  });

  it("careful lasts about 33.5 days, and nearly always meets the first quota", () => {
    const [{ meanScore, histogram }] = report(new User(), "scrap --bot careful --games 2000 --seed a").bots;
    expect(Math.abs(meanScore - 33.5)).toBeLessThan(0.3);
    expect(histogram.find(({ score }) => score === 4).games).toBeLessThan(20);
  });

  it("halving wins 7 in 11", () => {
    const [{ meanScore }] = report(new User(), "hurkle --bot halving --games 50000 --seed a").bots;
    expect(meanScore).toBeCloseTo(7 / 11, 2);
  });
});

describe("the report", () => {
  it("is the same for any number of workers", () => {
    const user = new User();
    const run = (workers) =>
      report(
        user,
        `hammurabi --bot steward --bot random --games 3000 --seed a --workers ${workers} --csv ${workers}.csv`,
      );
    expect(run(3).bots).toEqual(run(1).bots);
    expect(user.read("3.csv")).toBe(user.read("1.csv"));
  });

  it("agrees with its own rows, and names seeds that can be played", () => {
    const user = new User();
    const [steward, random] = report(
      user,
      "hammurabi --bot steward --bot random --games 400 --seed a --csv a.csv",
    ).bots;
    const [head, ...rows] = user.read("a.csv").trimEnd().split("\n");
    const scores = (bot) => rows.filter((row) => row.includes(bot)).map((row) => Number(row.split(",")[3]));
    const gaps = scores("random").map((score, game) => score - scores("steward")[game]);
    const mean = gaps.reduce((a, b) => a + b) / 400;
    const error = Math.sqrt(gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0) / 399 / 400);
    expect([head, rows.length]).toEqual(["seed,bot,verdict,score", 800]);
    expect(random.difference).toEqual({
      meanScore: expect.closeTo(mean, 9),
      standardError: expect.closeTo(error, 9),
      interval: [expect.closeTo(mean - 1.96 * error, 1), expect.closeTo(mean + 1.96 * error, 1)],
    });
    for (const { seed, score } of [steward.best, steward.worst])
      expect(playOut(EDITIONS[0], seed).outcome.score).toBe(score);
    expect(user.run("simulate hammurabi --bot steward random --games 400").stdout).toMatch(
      /95% interval.*###.*--seed.*steward is better/s,
    );
  });

  it("keeps a seed from becoming a formula, and another file from being overwritten", () => {
    const user = new User();
    user.run([
      "simulate",
      "hurkle",
      "--bot",
      "halving",
      "--games",
      "1",
      "--seed",
      '=SUM(1,"2")',
      "--csv",
      "a.csv",
    ]);
    expect(user.read("a.csv").split("\n")[1]).toMatch(/^"'=SUM\(1,""2""\)",halving,/);
    writeFileSync(user.path("b.csv"), "my accounts");
    expect([user.run("simulate hurkle --bot halving --csv b.csv").status, user.read("b.csv")]).toEqual([
      2,
      "my accounts",
    ]);
  });

  it("replaces an earlier result only with --force", () => {
    const user = new User();
    const run = (seed) =>
      user.run(`simulate hurkle --bot halving --games 3 --seed ${seed} --csv a.csv`).status;
    expect([run("a"), run("a"), run("b_2"), run("c --force")]).toEqual([0, 0, 2, 0]);
    const ours = user.read("a.csv");
    for (const theirs of [ours.replaceAll("\n", ",note\n"), `${ours}other,halving,found,1\n`]) {
      writeFileSync(user.path("a.csv"), theirs);
      expect([run("d"), user.read("a.csv")]).toEqual([2, theirs]);
    }
  });

  it("claims nothing from two games", () => {
    const user = new User();
    writeFileSync(user.path("bot.mjs"), "export default () => 0");
    const { stdout } = user.run("simulate hammurabi --bot coach bot.mjs --games 2 --seed a");
    expect(stdout).toMatch(/less coach: -4.000 .*do not tell them apart/);
  });

  it("shows progress on a terminal, and reports what it has on Ctrl-C", async () => {
    const terminal = new User().terminal("simulate hurkle --bot halving --games 1000000000 --workers 1");
    await terminal.see(" left (");
    terminal.press("\u0003");
    await terminal.see("Interrupted");
    await terminal.see("halving: mean score ");
    await terminal.see(" (95% interval 0.");
    expect(await terminal.exit).toBe(130);
  });
});

it("names an AbortController that was passed as the library's signal, and lets the process end", () => {
  const program = `import { simulate } from ${JSON.stringify(pathToFileURL(join(ROOT, "dist/node/index.js")))};
    await simulate("hurkle", { bots: ["halving"], signal: new AbortController() }).catch(({ message }) => console.log(message));`;
  expect(new User().exec(process.execPath, ["--input-type=module", "-e", program])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("pass controller.signal"),
  });
});
