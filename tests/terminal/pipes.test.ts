import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { EDITIONS, findEdition } from "../../src/games/index.ts";
import { COMMANDS } from "../../src/terminal/commands/index.ts";
import { asInput, eventually, jsonLines, ROOT, User } from "../support/command.ts";

describe("the call", () => {
  it("gives the help off a terminal, and the version", () => {
    const user = new User();
    expect(user.run("")).toEqual(user.run("--help"));
    expect(user.run("").stdout).toContain("simulate GAME");
    expect(user.run("play --help").stdout).toContain("--daily");
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    expect(user.run("--version")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  });

  it("fits the help into 80 by 24, and has help for every command in it", () => {
    const user = new User();
    const lines = user.run("--help").stdout.trimEnd().split("\n");
    expect([lines.length < 24, lines.filter((text) => text.length >= 80)]).toEqual([true, []]);
    for (const { name } of COMMANDS) expect(user.run(`${name} --help`).stdout).toContain(`hindsight ${name}`);
  });

  it("takes a command by a prefix that is unique", () => {
    expect(JSON.parse(new User().run("pl hurkle --seed a --json").stdout).view.guessesLeft).toBe(3);
  });

  it.each([
    [["--seed", "-5"], "-5"],
    [["--seed=--json"], "--json"],
    [["--seed", " Nube-sihi-32 "], "nube-sihi-32"],
  ])("takes %j for the seed %j", (words, seed) => {
    expect(JSON.parse(new User().run(["play", "hurkle", "--json", ...words]).stdout).seed).toBe(seed);
  });

  it.each([
    ["dance", /not a command/],
    ["scrap", /hindsight play scrap/],
    ["play", /Name a game/],
    ["play chess", /hammurabi, scrap or hurkle/],
    ["play h", /hammurabi or hurkle/],
    ["play hurkle --rules 1978", /standard or grid/],
    ["play hurkle --sede 1", /Did you mean "--seed"/],
    ["p hurkle", /play or puzzle/],
    ["play hurkle -seed 1", /"-seed" is not an option.*Did you mean "--seed"/],
    ["play hurkle --SEED 1", /Did you mean "--seed"/],
    ["play hurkle --seed", /needs a value/],
    ["play hurkle --seed --json", /needs a value/],
    ["play hurkle --seed 1 --seed 2", /given twice/],
    ["play hurkle --daily=1", /takes no value/],
    ["play hurkle --save=", /needs a value/],
    ["web --host --port 70000", /0 to 65,535/],
    ["web --host localhost extra", /extra is not a game's file/],
    ["play hurkle --seed 1 --daily", /cannot go with/],
    ["play hurkle --games 2 --save a.json", /cannot go with/],
    ["play hurkle --games 0", /whole number from 1/],
    ["play hurkle extra", /one word too many/],
    ["simulate hurkle", /Name a bot/],
    ["simulate hurkle --bot steward", /random, halving, card or coach/],
    ["simulate hurkle --bot missing.js", /no bot file/],
    ["play hurkle --rules missing.json", /Cannot open missing.json: there is no such file/],
    ["puzzle --seed 1 --daily", /cannot go with/],
    ["puzzle --rules grid", /Name a game/],
    ["compare", /Name the saves/],
    ["rules", /Name a game/],
    ["web --port 70000", /0 to 65,535/],
  ])("refuses %j with status 2", (call, reason) => {
    expect(new User().run(call)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(reason) });
  });
});

describe("a piped game", () => {
  it.each(EDITIONS)("plays $game ($rules) to its verdict, without colour or history", (edition) => {
    const user = new User();
    const match = playOut(edition, "pipe");
    const { status, stdout, stderr } = user.run(
      `play ${edition.game} --rules ${edition.rules} --seed pipe`,
      asInput(match.moves),
    );
    expect([status, stderr, existsSync(user.home)]).toEqual([0, "", false]);
    expect(stdout).toContain("seed pipe");
    expect(stdout).toContain(edition.voice.verdict(match.view, match.outcome).at(-1).text);
    expect(stdout).not.toContain("\u001b");
  });

  it("gives the tenth report, then the verdict", () => {
    const { stdout } = new User().run(
      "play hammurabi --seed pipe",
      asInput([...playOut(EDITIONS[0], "pipe").moves, 0, 0]),
    );
    expect(stdout.match(/O great Hammurabi!\n/g)).toHaveLength(11);
    expect(stdout).toMatch(/year 10 of.*rule is over.*We harvested.*Year +People.*out of 4/s);
  });

  const CLEAN = "0\n50\n2000\n";
  it.each([
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["no last line end", CLEAN.trimEnd()],
    ["comments and blank lines", `# my moves\n\n0\n \n50\n  # feed\n2000\n\n`],
    ["a byte order mark", `\ufeff${CLEAN}`],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["UTF-16 the other way round", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ])("reads moves with %s as clean ones", (_name, input) => {
    const user = new User();
    expect(user.run("play hammurabi --seed 1", input)).toEqual(user.run("play hammurabi --seed 1", CLEAN));
  });

  it.each(["hammurabi", "scrap", "hurkle"])("leaves %s cleanly when the input ends", (game) => {
    expect(new User().run(`play ${game}`, "status\n")).toMatchObject({ status: 0, stderr: "" });
  });

  it("never echoes control characters, in a move or in a seed", () => {
    const { stdout } = new User().run(
      ["play", "scrap", "--seed", "\u001b[2J"],
      "route \u001b]0;x\u0007\n\u009b31m\n",
    );
    expect(stdout).toContain("\\u001b");
    expect([..."\u001b\u0007\u009b"].filter((control) => stdout.includes(control))).toEqual([]);
  });

  it("refuses a line longer than its memory, and plays on", () => {
    const user = new User();
    user.env.NODE_OPTIONS = "--max-old-space-size=32";
    const [, refused, next] = jsonLines(user.run("play hurkle --json", `${"5".repeat(80e6)}\n5\n`).stdout);
    expect([refused.refusal, next.view.guesses.length]).toEqual([
      expect.stringContaining("over 1,000 characters"),
      1,
    ]);
  });

  it("ends quietly when its reader has gone", async () => {
    const game = new User().start("play hurkle");
    await once(game.child.stdout, "data");
    game.child.stdout.destroy();
    game.child.stdin.write("help\n".repeat(1000));
    expect([await game.exit, game.stderr]).toEqual([0, ""]);
  });
});

describe("--json", () => {
  it("answers each line that counts with one object", () => {
    const input = "1.5\n\n# no\nhelp\n0\nhint\nexit\n0\n";
    const [first, refused, help, moved, hint, ...rest] = jsonLines(
      new User().run("play hammurabi --seed 42 --json", input).stdout,
    );
    expect(first).toMatchObject({
      seed: "42",
      events: [],
      prompt: { id: "buy", min: 0, max: 147 },
      refusal: null,
      outcome: null,
    });
    expect(refused).toEqual({ ...first, refusal: expect.stringContaining("Whole numbers") });
    expect(help).toEqual({ ...first, text: expect.stringContaining("status") });
    expect(moved).toMatchObject({ events: [{ type: "bought" }], prompt: { id: "sell" } });
    expect(hint).toMatchObject({ view: moved.view, hint: { move: expect.stringMatching(/^\d+$/) } });
    expect(rest).toEqual([]);
  });

  it("lists the legal moves where the prompt is not a range", () => {
    const first = (call) => JSON.parse(new User().run(`play ${call} --json`).stdout);
    expect(first("scrap").legal).toContain("route Vault");
    expect(first("hurkle --rules grid").legal).toHaveLength(100);
    expect(first("hurkle")).not.toHaveProperty("legal");
  });

  it("answers at once, and ends with the game though its input is still open", async () => {
    const { moves, outcome } = playOut(findEdition("hurkle"), "live");
    const game = new User().start("play hurkle --seed live --json");
    for (const [index, move] of moves.entries()) {
      await eventually(() => expect(jsonLines(game.stdout)).toHaveLength(index + 1));
      game.child.stdin.write(`${move}\n`);
    }
    expect(await game.exit).toBe(0);
    expect(jsonLines(game.stdout).at(-1)).toMatchObject({ prompt: null, outcome });
  });

  it("plays --games on derived seeds, until exit ends the whole run", () => {
    const moves = ["a", "a_2"].flatMap((seed) => playOut(findEdition("hurkle"), seed).moves);
    const lines = jsonLines(
      new User().run("play hurkle --seed a --games 9 --json", asInput([...moves, "quit", 5])).stdout,
    );
    expect([...new Set(lines.map(({ seed }) => seed))]).toEqual(["a", "a_2", "a_3"]);
    expect(lines).toHaveLength(moves.length + 3);
  });
});
