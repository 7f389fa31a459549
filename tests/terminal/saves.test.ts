import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { gameLink } from "../../src/engine/links.ts";
import { writeSave } from "../../src/engine/save.ts";
import { findRules } from "../../src/games/catalog.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { asInput, COMMAND, eventually, jsonLines, User } from "../support/command.ts";

const [HAMMURABI, SCRAP] = ["hammurabi", "scrap"].map((name) => EDITIONS.find(({ game }) => game === name));
const movesIn = (user, name) => JSON.parse(user.read(name)).moves;

describe("a file", () => {
  it.each(EDITIONS)("carries $game ($rules) over a break to the same end", (edition) => {
    const user = new User();
    const { moves, view, outcome } = playOut(edition, "break");
    const half = Math.floor(moves.length / 2);
    user.run(
      `play ${edition.game} --rules ${edition.rules} --seed break --save a.json`,
      asInput(moves.slice(0, half)),
    );
    expect(
      jsonLines(user.run("resume a.json --json", asInput(moves.slice(half))).stdout).at(-1),
    ).toMatchObject({ view, outcome });
    expect(movesIn(user, "a.json")).toEqual(moves);
  });

  it("keeps moves alone, and the weather as it was", () => {
    const user = new User();
    const listed = (output) => /Location.*Abyss[^\n]*/s.exec(output.split("Command? locations")[1])[0];
    const before = user.run(
      "play scrap --save a.json",
      "store\nROUTE  fo\nland\nnonsense\nlocations\n",
    ).stdout;
    const after = user.run("resume a.json", "locations\n").stdout;
    expect([movesIn(user, "a.json"), listed(after)]).toEqual([["route Foundry", "start"], listed(before)]);
    expect(after).toContain("Landed at Foundry");
  });

  it("is never overwritten by --save", () => {
    const user = new User();
    writeFileSync(user.path("a.json"), "mine");
    expect(user.run("play hurkle --save a.json", "5\n")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/resume a.json.*another name/),
    });
    expect(user.read("a.json")).toBe("mine");
  });

  it("replays as it was played", () => {
    const user = new User();
    const body = ({ stdout }) => /Congratulations.*out of 4/s.exec(stdout)[0];
    const game = user.run("play hammurabi --seed 3 --save a.json", asInput(playOut(HAMMURABI, "3").moves));
    expect(body(user.run("replay a.json"))).toBe(body(game));
  });

  const SAVE = writeSave(playOut(HAMMURABI, "a"));
  it.each([
    [SAVE.slice(0, 90), /cut short/],
    [SAVE.replace('"moves": ["0"', '"moves": ["900"'), /impossible game/],
    ["Dear diary", /not a Hindsight save/],
    [SAVE.replace('"format": 1', '"format": 4'), /newer save format/],
    [SAVE.replace('"rulesVersion": 1', '"rulesVersion": 2'), /newer rules version/],
    [SAVE.padEnd(2e6), /over 1 MB/],
  ])("that is bad gets the reason, status 1, and is left alone (%#)", (text, reason) => {
    const user = new User();
    writeFileSync(user.path("a.json"), text);
    for (const command of ["resume", "replay", "review"]) {
      expect(user.run(`${command} a.json`, "0\n")).toEqual({
        status: 1,
        stdout: "",
        stderr: expect.stringMatching(reason),
      });
    }
    expect(user.read("a.json") === text).toBe(true);
  });

  it.each([
    ["resume", /no unfinished game/],
    ["resume nothing.json", /no such file/],
    ["replay .", /it is a folder/],
    ["review", /no finished game/],
  ])("that is missing makes %j fail with the cause", (call, reason) => {
    expect(new User().run(call)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(reason) });
  });
});

describe("faults", () => {
  it.each([1, 5, 12, 30, 45, 70])("loses no answered move to kill -9 after about %i", async (answers) => {
    const user = new User();
    const { moves } = playOut(SCRAP, "kill");
    const game = user.start("play scrap --seed kill --json --save a.json");
    game.child.stdout.on(
      "data",
      () => game.stdout.split("\n").length > answers + 1 && game.child.kill("SIGKILL"),
    );
    game.child.stdin.write(asInput(moves.slice(0, -1)));
    await game.exit;
    const saved = movesIn(user, "a.json");
    expect(saved.length).toBeGreaterThanOrEqual(game.stdout.split("\n").length - 2);
    expect(user.run("resume a.json --json", asInput([moves[saved.length]]))).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(movesIn(user, "a.json")).toEqual(moves.slice(0, saved.length + 1));
  });

  it("takes over a lock that a killed process left", () => {
    const user = new User();
    mkdirSync(user.path("a.json.lock"));
    expect(user.run("play scrap --save a.json", "start\n").stderr).toBe("");
    expect(movesIn(user, "a.json")).toEqual(["start"]);
  });

  it("says once that the history cannot be written, and plays on", async () => {
    const user = new User();
    writeFileSync(user.home, "a file where the folder should be");
    const terminal = user.terminal("play scrap");
    for (const move of ["start", "leave", "start", "exit"]) await terminal.answer("Command?", move);
    await terminal.see("You leave the game.");
    expect([await terminal.exit, terminal.text.match(/cannot be saved/g).length]).toEqual([0, 1]);
  });

  // Windows has no limit on file size to stand in for a full disk.
  it.skipIf(process.platform === "win32")("keeps the last good save when the disk fills", () => {
    const user = new User();
    user.run("play scrap --save a.json", "start\n");
    const limited = ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, COMMAND, "resume", "a.json"];
    const { status, stdout, stderr } = user.exec("sh", limited, "leave\nstart\nleave\n");
    expect([status, stderr.match(/cannot be saved/g).length, movesIn(user, "a.json")]).toEqual([
      0,
      1,
      ["start"],
    ]);
    expect(stdout).toContain("Day 3");
  });

  it.skipIf(process.platform === "win32")("keeps the last whole save when a write is cut short", () => {
    const user = new User();
    const { moves } = playOut(SCRAP, "kill");
    user.run("play scrap --seed kill --save a.json", asInput(moves.slice(0, 2)));
    // A block of 512 bytes holds the save for some moves more, and then only the start of it.
    const limited = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, COMMAND, "resume", "a.json"];
    const { stdout, stderr } = user.exec("sh", limited, asInput(moves.slice(2, -1)));
    const saved = movesIn(user, "a.json");
    expect([saved.length > 2, saved.length < moves.length - 1]).toEqual([true, true]);
    expect([saved, readdirSync(user.folder)]).toEqual([moves.slice(0, saved.length), ["a.json"]]);
    expect(stderr).toMatch(/^The game cannot be saved[^\n]*\n$/);
    expect(stdout).toContain("Your latest moves are not saved");
  });

  it("exits with 1 when a piped game never reached its file", () => {
    const user = new User();
    writeFileSync(user.path("file"), "");
    expect(user.run("play hurkle --json --save file/a.json", "5\n").status).toBe(1);
  });

  it("keeps both lines of play when two processes share a file", async () => {
    const user = new User();
    user.run("play scrap --save a.json", "route vault\n");
    const games = [user.start("resume a.json --json"), user.start("resume a.json --json")];
    await eventually(() => expect(games.every(({ stdout }) => stdout !== "")).toBe(true));
    const plans = ["Foundry", "Reactor"].map((site) => [`route ${site}`, "start", "send 1", "leave"]);
    for (const [index, game] of games.entries()) game.child.stdin.end(asInput(plans[index]));
    await Promise.all(games.map(({ exit }) => exit));
    expect(["a.json", "a-2.json"].map((name) => movesIn(user, name).slice(1)).sort()).toEqual(plans);
    expect(games.map(({ stderr }) => stderr).join("")).toMatch(/^Another terminal.*a-2.json\.\n$/);
  });

  it("keeps both lines of play when two terminals share a game of the history", async () => {
    const user = new User();
    const first = user.terminal("play scrap");
    await first.answer("Command?", "route vault");
    await first.see("Route set");
    const second = user.terminal("resume scrap");
    await second.answer("Orbiting Vault", "route foundry");
    await second.see("Route set");
    await first.answer("Command?", "route reactor");
    await first.see("Another terminal");
    await first.see("Route set");
    expect(user.history("playing").map(({ moves }) => moves[1])).toEqual(["route Foundry", "route Reactor"]);
  });

  it("keeps one game when two terminals open a seed alike, and tells the one that parts from it", async () => {
    const user = new User();
    const terminals = [0, 1].map(() => user.terminal("play hurkle --seed h3"));
    for (const terminal of terminals) await terminal.see("guess?");
    for (const [index, typed] of ["0", "0", "1", "2"].entries()) {
      terminals[index % 2].press(`${typed}\r`);
      await terminals[index % 2].see(`Not at ${typed}`);
      if (index === 1) expect(user.history("playing")).toHaveLength(1);
    }
    expect(terminals[1].text).toMatch(/Another terminal.*as practice/);
    expect(user.history("playing").map(({ moves }) => moves.join())).toEqual(["0,1", "0,2"]);
  });

  it("says at the end of a game that its last moves were not saved", () => {
    const user = new User();
    writeFileSync(user.path("file"), "");
    expect(user.run("play hurkle --seed h3 --save file/a.json", "10\n").stdout).toContain("are not saved");
  });
});

describe.skipIf(process.platform === "win32")("a printed command, pasted into a shell,", () => {
  function paste(user, output, words) {
    const command = new RegExp(`${words}: hindsight (.*)`).exec(output)[1];
    const { stdout } = user.exec("sh", ["-c", `"$0" "$1" ${command} --json`, process.execPath, COMMAND]);
    return jsonLines(stdout)[0];
  }

  it.each(["back\\", "--json", 'it\'s $HOME! `a` "b"', " Two  spaces", "tab\there", "*"])(
    "plays the seed %j",
    (seed) => {
      const user = new User();
      writeFileSync(user.path("a.json"), writeSave(playOut(HAMMURABI, seed)));
      expect(paste(user, user.run("resume a.json").stdout, "same luck again")).toMatchObject({
        seed,
        view: { year: 1 },
      });
    },
  );

  it.each(["its save", "a link", "the history"])("shows the coach's game under the rules in %s", (place) => {
    const user = new User();
    const match = playOut(findRules("hurkle", { game: "hurkle", name: "Wide", places: 30 }), "a");
    writeFileSync(user.path("my game.json"), writeSave(match));
    user.run(["import", "my game.json"]);
    const operands = { "its save": ["my game.json"], "a link": [gameLink("review", match)] }[place] ?? [];
    expect(paste(user, user.run(["review", ...operands]).stdout, "To watch the coach")).toMatchObject({
      rules: "Wide",
      seed: "a",
      prompt: { max: 29 },
    });
  });

  it.each(["--json", "scrap", "my game's.json"])("resumes the file %j", (name) => {
    const user = new User();
    const { stdout } = user.run(["play", "hurkle", "--seed", "h3", `--save=${name}`], "0\n");
    expect(paste(user, stdout, "To go on")).toMatchObject({ seed: "h3", view: { guessesLeft: 2 } });
  });
});
