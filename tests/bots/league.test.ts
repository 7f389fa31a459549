import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { findEdition } from "../../src/games/index.ts";
import { Entry } from "../../src/simulation/league/entry.ts";
import { Thread } from "../../src/simulation/modules/thread.ts";
import { commandBot } from "../../src/simulation/players.ts";
import { settingFor } from "../../src/simulation/setting.ts";
import { eventually } from "../support/command.ts";
import {
  hastyUserWith,
  IN_ORDER,
  LEAVES_A_CHILD,
  program,
  runOf,
  stillRunning,
  userWith,
} from "./support.ts";

const COUNTER = "export default (view) => view.guesses.length;";
const league = (user, ...words) => {
  const { status, stdout, stderr } = user.run([
    "league",
    "hurkle",
    ...words,
    "--games",
    "200",
    "--seed",
    "s",
    "--json",
    "--trust",
  ]);
  expect(status, stderr).toBe(0);
  return Object.fromEntries(JSON.parse(stdout).entries.map((entry) => [entry.name, entry]));
};

describe("a league", () => {
  it("ranks entries on the simulator's seeds, and lets equals share a rank", () => {
    const user = userWith({
      "class/ada.mjs": COUNTER,
      "class/bob.ts": COUNTER,
      "class/notes.txt": "",
      "class/_helper.js": "",
    });
    const table = league(user, "class", "class/ada.mjs", "halving");
    expect(Object.values(table).map(({ name, rank, beats }) => [name, rank, beats])).toEqual([
      ["halving", 1, 2],
      ["ada", 2, 0],
      ["bob", 2, 0],
    ]);
    const [{ meanScore, interval }] = JSON.parse(
      user.run("simulate hurkle --bot class/ada.mjs --games 200 --seed s --json").stdout,
    ).bots;
    expect(table.ada).toMatchObject({ meanScore, interval, failures: 0, forfeit: null });
    expect(user.run("league hurkle class --games 5 --trust")).toMatchObject({
      stdout: expect.stringMatching(/=1 +ada .*\n +=1 +bob /),
      stderr: expect.stringMatching(/^Left out.*notes.txt.\n$/),
    });
  });

  it("tells entries of one name apart", () => {
    const user = userWith({
      "a/Bot.mjs": COUNTER,
      "b/Bot.mjs": COUNTER,
      "a/eve.mjs": COUNTER,
      "a/eve.ts": COUNTER,
      "a/coach.mjs": COUNTER,
    });
    expect(Object.keys(league(user, "a", "b", "coach")).sort()).toEqual([
      "a/Bot",
      "b/Bot",
      "coach",
      "coach.mjs",
      "eve.mjs",
      "eve.ts",
    ]);
  });

  it("scores a failed game 0 and counts it, however the entry fails", () => {
    // Each fails only when the Hurkle is at 10, where its last guess would have missed anyway.
    const far =
      'view.guesses.length === 2 && view.guesses[0].hint === "right" && view.guesses[1].hint === "right"';
    const guess = "[4, 9, 0][view.guesses.length]";
    const module = (failing) => `export default (view) => { if (${far}) ${failing}; return ${guess}; }`;
    const spoken = (failing) =>
      program(`const { view } = line; if (${far}) ${failing}; else console.log(${guess});`);
    const user = userWith({
      "class/throws.mjs": module('throw new Error("oops")'),
      "class/exits.mjs": module("process.exit(0)"),
      "class/wrong.mjs": module("return 99"),
      "class/plays.mjs": module(""),
      "crashes.mjs": spoken("process.exit(1)"),
      "refused.mjs": spoken("console.log(99)"),
      "chats.mjs": spoken('console.log("hm"), setTimeout(console.log, 5, 0)'),
    });
    const runs = ["crashes.mjs", "refused.mjs", "chats.mjs"].flatMap((file) => ["--run", runOf(file)]);
    const { plays, ...failing } = league(user, "class", ...runs);
    const { failures, firstFailure } = failing.throws;
    expect([failures > 5, firstFailure.reason, plays.failures]).toEqual([true, "Threw: oops", 0]);
    const expected = {
      meanScore: plays.meanScore,
      failures,
      firstFailure: { seed: firstFailure.seed },
      forfeit: null,
    };
    expect(Object.values(failing)).toMatchObject(Array(6).fill(expected));
  });

  it("lets broken entries forfeit with their reasons, and changes nobody else's result", async () => {
    const user = hastyUserWith({
      "good/ada.mjs": COUNTER,
      "bad/syntax.mjs": "export default (",
      "bad/loops.mjs": "export default () => { for (;;); }",
      "bad/suicide.mjs": 'export default () => process.kill(process.pid, "SIGKILL")',
      "bad/vandal.mjs": 'Array.prototype.at = Math.imul = null; throw new Error("done")',
      "silent.mjs": program(`if (line.events.length === 0) ${IN_ORDER}`, LEAVES_A_CHILD),
    });
    const { ada, halving, ...bad } = league(
      user,
      "good",
      "bad",
      "halving",
      "--run",
      runOf("silent.mjs"),
      "--run",
      runOf("nothing.mjs"),
      "--workers",
      "4",
    );
    expect({ halving, ada }).toEqual(league(user, "good", "halving"));
    expect(bad).toMatchObject({
      syntax: { rank: 3, meanScore: 0, forfeit: expect.stringMatching(/^Cannot be loaded/) },
      loops: { rank: 3, failures: 3, forfeit: expect.stringMatching(/^Keeps hanging/) },
      suicide: { forfeit: expect.stringMatching(/^Never made a move. It was ended by SIGKILL/) },
      vandal: { forfeit: expect.stringMatching(/done/) },
      [runOf("silent.mjs")]: { forfeit: expect.stringMatching(/^Keeps hanging/) },
      [runOf("nothing.mjs")]: { forfeit: expect.stringMatching(/^Never made a move.*Cannot find module/) },
    });
    await eventually(() => expect(stillRunning(user)).toEqual([]));
  });

  it("lets an entry forfeit that makes each move in time, but takes over a minute on a game", async () => {
    const user = userWith({ moves: "" });
    const count = `fs.appendFileSync(${JSON.stringify(user.path("moves"))}, ".");`;
    writeFileSync(user.path("bot.mjs"), program(`${count} setTimeout(console.log, 5, "route home");`));
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const entry = new Entry(commandBot(runOf(`"${user.path("bot.mjs")}"`)), 10);
    const setting = await settingFor(findEdition("scrap"), "s", false);
    let counted = 0;
    const playing = entry.play(
      { setting, league: { confined: false, files: [] } },
      new Thread(setting),
      new AbortController().signal,
      (games) => {
        counted += games;
      },
    );
    for (let seconds = 0; seconds <= 60; seconds++) {
      expect(entry.forfeit).toBeNull();
      // The league's clock moves on only once the bot has moved, so no single move is ever late.
      for (const { length } = user.read("moves"); user.read("moves").length < length + 2; )
        await setTimeout(5);
      vi.advanceTimersByTime(1000);
    }
    await playing;
    expect([entry.forfeit.reason, entry.failures, counted]).toEqual([
      expect.stringMatching(/^is too slow/),
      0,
      10,
    ]);
  });

  it.skipIf(process.platform === "win32")(
    "gives the entries that had finished on Ctrl-C, and writes no file",
    async () => {
      const user = userWith({ "bot.mjs": program("for (;;);", LEAVES_A_CHILD) });
      const running = user.start([
        "league",
        "hurkle",
        "halving",
        "--run",
        runOf("bot.mjs"),
        "--workers",
        "1",
        "--json",
        "--trust",
        "--csv",
        "a.csv",
      ]);
      await eventually(() => expect(stillRunning(user)).toHaveLength(2));
      running.child.kill("SIGINT");
      expect(await running.exit).toBe(130);
      expect(JSON.parse(running.stdout)).toMatchObject({ interrupted: true, entries: [{ name: "halving" }] });
      expect(existsSync(user.path("a.csv"))).toBe(false);
      await expect.poll(() => stillRunning(user), { timeout: 10_000 }).toEqual([]);
    },
  );

  it("writes its files again, but not over what a teacher has added", () => {
    const user = userWith({ "=1+1.mjs": COUNTER, "broken.mjs": "(" });
    const run = (flags) =>
      user.run(`league hurkle =1+1.mjs broken.mjs --games 5 --seed a --trust ${flags}`).status;
    expect([run("--csv a.csv --html a.html"), run("--csv a.csv --html a.html")]).toEqual([0, 0]);
    expect(user.read("a.csv")).toMatch(
      /^rank,name,meanScore,low,high,beats,failures,forfeit,adjusted.*\n1,'=1\+1,.*,,.*\n2,broken,.*Forfeit/,
    );
    writeFileSync(user.path("a.csv"), user.read("a.csv").replace(",\n", ",well done\n"));
    appendFileSync(user.path("a.html"), "<p>Well done!</p>");
    expect([run("--csv a.csv"), run("--html a.html"), run("--html broken.mjs")]).toEqual([2, 2, 2]);
    expect(user.read("a.csv") + user.read("a.html")).toMatch(/well done.*Well done/s);
  });

  it.each(["", "missing.py", "empty"])("refuses the entries %j", (entry) => {
    expect(userWith({ "empty/notes.txt": "" }).run(`league hurkle ${entry}`)).toMatchObject({
      status: 2,
      stdout: "",
    });
  });
});
