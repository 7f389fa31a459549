import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { asInput, COMMAND, jsonLines, User } from "../support/command.ts";

function userWith(rules) {
  const user = new User();
  writeFileSync(user.path("my.json"), typeof rules === "string" ? rules : JSON.stringify(rules));
  return user;
}

it.each(EDITIONS)("prints $game ($rules) as a file that plays the same game", (edition) => {
  const { game, rules } = edition;
  const user = userWith(new User().run(`rules ${game} --rules ${rules}`).stdout);
  const { moves, view, outcome } = playOut(edition, "same");
  const { stdout } = user.run(`play ${game} --rules my.json --seed same --json`, asInput(moves));
  expect(jsonLines(stdout).at(-1)).toMatchObject({ view, outcome });
});

it.each([
  ['{ "game": "hurkle", "gueses": 4 }', /Cannot use my.json.*"gueses".*"guesses"/],
  ['{ "game": "hammurabi" }', /for Hammurabi, not for Hurkle/],
  ['"grid"', /Cannot use my.json/],
  ["null", /Cannot use my.json/],
  [" ".repeat(2e6), /too large/],
])("refuses a wrong rules file before any game (%#)", (text, reason) => {
  expect(userWith(text).run("play hurkle --rules my.json")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(reason),
  });
});

it("takes a preset's name for the preset, and a path for the file", () => {
  const user = new User();
  writeFileSync(user.path("grid"), '{ "game": "hurkle", "name": "Mine" }');
  const rulesOf = (typed) => JSON.parse(user.run(`play hurkle --json --rules ${typed}`).stdout).rules;
  expect([rulesOf("grid"), rulesOf("./grid")]).toEqual(["grid", "Mine"]);
});

describe("the coach for a rules file", () => {
  const SHORT = { game: "hammurabi", years: 2 };
  const hint = (user) =>
    jsonLines(user.run("play hammurabi --rules my.json --seed a --json", "hint\n").stdout)[1].hint;

  it("solves once, whatever the file's name, and again if the table is damaged", () => {
    const user = userWith(SHORT);
    const first = hint(user);
    expect(first.move).toMatch(/^\d+$/);
    const [name] = readdirSync(user.path("data/cache"));
    const table = user.path(`data/cache/${name}`);
    const written = () => statSync(table).birthtimeMs;
    const before = written();
    writeFileSync(user.path("my.json"), JSON.stringify({ ...SHORT, name: "Renamed" }));
    expect([hint(user), written(), readdirSync(user.path("data/cache"))]).toEqual([first, before, [name]]);
    writeFileSync(table, "damaged");
    expect(hint(user)).toEqual(first);
    expect(statSync(table).size).toBeGreaterThan(1000);
  });

  it("works where nothing can be stored", () => {
    const user = userWith(SHORT);
    writeFileSync(user.home, "a file, not a folder");
    expect(hint(user).move).toMatch(/^\d+$/);
  });

  it("solves while the game goes on, and is not waited for when the player leaves", async () => {
    const user = userWith({ game: "hammurabi", years: 20 });
    const terminal = user.terminal("play hammurabi --rules my.json");
    await terminal.answer("buy?", "hint");
    await terminal.answer("Wait for it?", "n");
    await terminal.answer("buy?", "0");
    await terminal.answer("sell?", "exit");
    expect([await terminal.exit, existsSync(user.path("data/cache"))]).toEqual([0, false]);
    expect(user.history("playing")[0].assisted).toBeUndefined();
  });

  it.skipIf(process.platform === "win32")(
    "shows its progress in the command, and not in the library",
    async () => {
      const [player, programmer] = [userWith({ game: "hammurabi", years: 6 }), new User()];
      const library = new URL("index.js", pathToFileURL(COMMAND));
      writeFileSync(
        programmer.path("hint.mjs"),
        `import { hint, startGame } from "${library}";
       await hint(startGame("hammurabi", { rules: ${player.read("my.json")} }));`,
      );
      const command = player.shell('echo hint | "$NODE" "$COMMAND" play hammurabi --rules my.json');
      const program = programmer.shell('"$NODE" hint.mjs');
      await command.see("the coach is solving");
      expect([await program.exit, program.raw]).toEqual([0, ""]);
    },
  );

  it("says at once that rules are too large, and plays them", () => {
    const huge = {
      game: "hammurabi",
      base: "1978",
      years: 50,
      bestYield: 30,
      lowestPrice: 5,
      highestPrice: 50,
    };
    const { status, stdout, stderr } = userWith(huge).run("play hammurabi --rules my.json", "0\n");
    expect([status, stderr]).toEqual([0, expect.stringMatching(/too large.*You can play/)]);
    expect(stdout).toContain("sell?");
  });
});
