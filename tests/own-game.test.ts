// A game in one file, through the command and the library.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import pig from "../examples/games/pig.js";
import redAndBlack from "../examples/games/red-and-black.ts";
import { gameLink } from "../src/engine/links.ts";
import { openLink } from "../src/engine/open-link.ts";
import { CATALOG } from "../src/games/catalog.ts";
import { hint, loadGame, puzzle, review, saveGame, simulate, startGame } from "../src/index.ts";
import { openGameFile } from "../src/node/game-file/open.ts";
import { asInput, jsonLines, ROOT, User } from "./support/command.ts";

const FIXTURES = join(ROOT, "tests/fixtures/saves/format-3");
const ONE_MORE = readFileSync(join(FIXTURES, "one-more.js"), "utf8");

function author(text = ONE_MORE, name = "game.js") {
  const user = new User();
  writeFileSync(user.path(name), text);
  cpSync(join(ROOT, "examples/games"), user.folder, { recursive: true });
  return user;
}

function played(game, seed, choose) {
  const match = startGame(game, { seed });
  while (match.prompt) expect(match.play(choose(match)).refusal).toBeNull();
  return match;
}

describe("the command", () => {
  it("solves, and lists the best moves as JSON and CSV", () => {
    const user = author();
    const report = JSON.parse(user.run("solve game.js --json --csv best.csv").stdout);
    expect(report).toMatchObject({ expected: expect.closeTo(8.1418, 4), positions: 50, neverBest: [] });
    expect(report.bestMoves).toContainEqual({ position: { pot: 20 }, move: "stop", value: 20 });
    expect(user.read("best.csv")).toContain('"{""pot"":20}",stop,20');
  });

  it("keeps moves that are numbers as numbers, and grades them beside random play", () => {
    const user = author(`export default {
      name: "bid",
      start: {},
      moves: ({ over }) => (over ? [] : [-1, 1, 2.5, 1000]),
      outcomes: (_state, bid) => [{ chance: 1, state: { over: true }, points: -bid, label: "mine" }],
    };`);
    expect(JSON.parse(user.run("solve game.js --json --csv best.csv").stdout).bestMoves[0].move).toBe("-1");
    expect(user.read("best.csv")).toContain("{},-1,1\n");
    user.run("play game.js --seed a --save s.json", asInput(["1.000", "1,000"]));
    expect(JSON.parse(user.read("s.json")).moves).toEqual(["1000"]);
    expect(user.run("review s.json --game game.js").stdout).toMatch(/than\srandom\splay,\sor\sworse/);
    expect(user.run("compare s.json --game game.js").stdout).toMatch(/what\srandom\splay\swould/);
  });

  it("plays over JSON lines, and needs the same file to review the save", () => {
    const user = author(`${ONE_MORE}\nconsole.error("ran");`);
    const lines = jsonLines(
      user.run("play game.js --seed a --json --save s.json", asInput(["fly", "r", "s"])).stdout,
    );
    expect(lines[0]).toMatchObject({ view: { pot: 0 }, legal: ["roll", "stop"] });
    expect(lines[1].refusal).toContain("Choose roll or stop");
    const save = user.read("s.json");
    expect(JSON.parse(save)).toMatchObject({
      format: 3,
      gameFile: { name: "game.js" },
      moves: ["roll", "stop"],
    });
    expect(user.run("review s.json")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^(?!ran).*needs the game file "game.js".*--game/s),
    });
    expect(user.run("review s.json --game game.js").stdout).toContain("play game.js --seed a --bot coach");
    for (const command of ["replay", "resume", "compare"])
      expect(user.run(`${command} s.json --game game.js`).status, command).toBe(0);
    writeFileSync(user.path("game.js"), ONE_MORE.replace(">= 20", ">= 21"));
    expect(user.run("resume s.json --game game.js")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("changed"),
    });
    expect(user.read("s.json")).toBe(save);
  });

  it("keeps a game in the history, whether or not its file is named", async () => {
    const user = author();
    const terminal = user.terminal("play pig.js --seed a");
    await terminal.answer("Your move", "roll");
    await terminal.answer("Your move", "exit");
    await terminal.see("resume --game pig.js");
    await terminal.exit;
    expect(user.run("resume").stderr).toContain("pig.js");
    expect(user.run("export all.json").status).toBe(0);
    const other = author();
    expect(other.run(["import", user.path("all.json")]).status).toBe(0);
    expect(JSON.parse(other.run("resume pig.js --json").stdout)).toMatchObject({ seed: "a", game: "pig" });
  });

  it("simulates and ranks bots on workers, with scores below 0", () => {
    const user = author("export default ({ turn }) => (turn >= 20 ? 'hold' : 'roll');", "twenty.mjs");
    const { bots } = JSON.parse(
      user.run("simulate pig.js --bot coach --bot twenty.mjs --games 3000 --seed a --json").stdout,
    );
    for (const [index, mean] of [-12.545, -12.637].entries()) {
      expect(bots[index].interval[0]).toBeLessThan(mean);
      expect(bots[index].interval[1]).toBeGreaterThan(mean);
      expect(bots[index].interval[1] - bots[index].interval[0]).toBeLessThan(0.6);
    }
    writeFileSync(user.path("quitter.mjs"), "export default () => { throw new Error('no'); };");
    const league = JSON.parse(
      user.run("league pig.js quitter.mjs twenty.mjs random --games 60 --seed a --json").stdout,
    );
    expect(league.entries.map(({ name }) => name.replace(".mjs", ""))).toEqual([
      "twenty",
      "random",
      "quitter",
    ]);
  });
});

describe("a file", () => {
  const opening = (text, name = "game.js") => {
    const user = author(text, name);
    return () => openGameFile(user.path(name), 0.4);
  };
  const edited = (body) => ONE_MORE.replace("score: (state) => state.pot", `score(state) {\n${body}\n}`);
  const line = ONE_MORE.split("\n").findIndex((text) => text.includes("score:")) + 2;

  it.each([
    [
      "throws",
      edited("return state.purse.size;"),
      new RegExp(`"over":true.*score\\(\\) failed.*line ${line} .*purse`),
    ],
    ["changes a position", edited("return state.pot++;"), new RegExp(`in place.*line ${line} `)],
    ["rolls its own dice", edited("return Math.random();"), new RegExp(`Math.random.*line ${line} `)],
    ["hangs", edited("for (;;);"), /"over":true.*score\(\) hangs/],
    ["hangs as it loads", `for (;;);\n${ONE_MORE}`, /hangs as it is loaded/],
    ["has a syntax error", edited("return 1 +;"), new RegExp(`cannot be read.*line ${line} `)],
    ["exports nothing", "const game = {};", /exports no game/],
  ])("that %s is refused with the place", (_name, text, message) => {
    expect(opening(text)).toThrow(message);
  });

  it("in TypeScript has its true lines", () => {
    const text = `interface State {\n  pot: number;\n}\n${edited("throw new Error('no' as string);")}`;
    expect(opening(text, "game.ts")).toThrow(`game.ts:${line + 3}`);
  });

  it("has a digest that covers its imports, and not its line ends", () => {
    const digest = (user, name) => openGameFile(user.path(name)).edition.gameFile.digest;
    const user = author('import game from "./game.js"; export default game;', "outer.js");
    const digests = [ONE_MORE, `\ufeff${ONE_MORE.replaceAll("\n", "\r\n")}`, `${ONE_MORE};`].map((text) => {
      writeFileSync(user.path("game.js"), text);
      return digest(user, "outer.js");
    });
    expect([digests[1] === digests[0], digests[2] === digests[0]]).toEqual([true, false]);
  });

  it("makes a site, which replaces nothing unasked, unless it needs Node", () => {
    const user = author(`import "node:fs";\n${ONE_MORE}`);
    expect(user.run("web game.js --out site").stderr).toContain("cannot run in a browser");
    expect(existsSync(user.path("site"))).toBe(false);
    expect(
      ["pig.js", "pig.js", "red-and-black.ts"].map((game) => user.run(`web ${game} --out site`).status),
    ).toEqual([0, 0, 2]);
    expect(user.read("site/sw.js")).toContain("assets/own-game.js");
  });

  it("opens its released save and link", () => {
    const game = join(FIXTURES, "one-more.js");
    const match = loadGame(readFileSync(join(FIXTURES, "one-more-finished.json")), { game });
    const link = readFileSync(join(FIXTURES, "one-more-link.txt"), "utf8");
    expect(openLink(link, { ...CATALOG, findGameFile: () => match.edition }).outcome).toEqual(match.outcome);
    expect(openLink(link, CATALOG)).toMatchObject({ needsGameFile: true });
    expect(gameLink("review", match).length).toBeLessThan(300);
  });
});

describe("the library", () => {
  it("splits a result exactly, points and all", async () => {
    const match = played(pig, "a", ({ view }) => (view.turn >= 10 ? "hold" : "roll"));
    const { expected, skill, luck, score, exact, decisions } = await review(
      loadGame(saveGame(match), { game: pig }),
    );
    expect([expected, expected + skill + luck, exact]).toEqual([
      expect.closeTo(-12.545, 3),
      expect.closeTo(score, 9),
      true,
    ]);
    expect(decisions.filter(({ move }) => move === "hold").every(({ luck }) => Math.abs(luck) < 1e-9)).toBe(
      true,
    );
    expect(skill).toBeLessThan(-1);
    expect(() => loadGame(saveGame(match))).toThrow(/needs the game "pig"/);
  });

  it("gives reasons whose figures add up", async () => {
    const [, reason, other] = (await hint(startGame(redAndBlack))).sentences;
    const [mean, risk, worst, chance, rest] = reason.match(/-?\d[\d.]*\d/g).map(Number);
    expect([mean, (risk * worst + chance * rest) / 100]).toEqual([2.624, expect.closeTo(2.624, 2)]);
    expect(reason).toContain("a black card");
    expect(other).toBe('"stop" ends the game on 0 points.');
  });

  it("draws outcomes by their chances, with a function for a bot", async () => {
    const { bots } = await simulate(redAndBlack, { bots: ["coach", () => "draw"], games: 4000, seed: "a" });
    expect(bots.map(({ meanScore }) => meanScore)).toEqual([expect.closeTo(2.62, 0.7), 0]);
  });

  it("tells apart two games that one function made", async () => {
    const worth = (points) => ({
      name: "gift",
      start: {},
      moves: ({ over }) => (over ? [] : [1]),
      outcomes: () => [{ chance: 1, state: { over: true }, points }],
    });
    expect([(await hint(startGame(worth(1)))).value, (await hint(startGame(worth(2)))).value]).toEqual([
      1, 2,
    ]);
  });

  it("reviews a game that chance ended before any move", async () => {
    const match = startGame({
      name: "dealt",
      start: [{ chance: 1, state: {}, points: 3 }],
      moves: () => [],
      outcomes: () => [],
    });
    expect(await review(match)).toMatchObject({ score: 3, skill: 0, decisions: [] });
  });

  it.each(["pig.js", "shut-the-box.js", "red-and-black.ts"])(
    "sets a puzzle of %s that a wrong move fails",
    async (name) => {
      const { legalMoves, answer } = await puzzle(join(ROOT, "examples/games", name), { seed: "a" });
      expect(new Set(legalMoves.map((move) => answer(move).solved))).toEqual(new Set([true, false]));
    },
  );
});
