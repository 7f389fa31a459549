import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { gameLink, playLink } from "../../src/engine/links.ts";
import { replay, rewind } from "../../src/engine/replay.ts";
import { writeSave } from "../../src/engine/save.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { jsonLines, ROOT, User } from "../support/command.ts";

const [HAMMURABI, HURKLE] = ["hammurabi", "hurkle"].map((name) => EDITIONS.find(({ game }) => game === name));
const onWindows = process.platform === "win32";
const statsOf = (user) => JSON.parse(user.run("stats --json").stdout).stats;

/** Plays Hurkle to its end on a terminal, and gives what was shown. */
async function hunt(user, options, seed, opening = []) {
  const terminal = user.terminal(`play hurkle ${options}`);
  for (const typed of [...opening, ...playOut(HURKLE, seed).moves]) await terminal.answer("guess?", typed);
  await terminal.answer("[Y/n]", "exit");
  await terminal.exit;
  return terminal.text;
}

it("offers an unfinished game in the menu, then the finished one to replay", async () => {
  const user = new User();
  const [first, ...rest] = playOut(HURKLE, "later").moves;
  const before = user.terminal("play hurkle --seed later");
  await before.answer("guess?", first);
  await before.answer("guess?", "exit");
  await before.see("To go on: hindsight resume\n");

  const terminal = user.terminal("");
  await terminal.answer("Type a number or a name", "continue");
  await terminal.see(`Not at ${first}`);
  for (const move of rest) await terminal.answer("guess?", move);
  await terminal.answer("[Y/n]", "n");
  await terminal.answer("Play again?", "n");
  await terminal.answer("Type a number or a name", "more");
  await terminal.answer("Type a number or a name", "replay");
  await terminal.answer("Type a number or a name", "1");
  await terminal.answer("next, all or exit?", "all");
  await terminal.see(`guess? ${rest.at(-1)}`);
  expect([user.history("playing"), user.history("finished").length]).toEqual([[], 1]);
  expect(user.run("review").stdout).toContain("seed later");
});

it("counts three days running as a streak of 3, and a second try as practice", async () => {
  const user = new User();
  for (const date of ["2026-03-28", "2026-03-29", "2026-03-30"]) {
    user.setClock(`${date}T12:00:00Z`);
    const shown = await hunt(user, "--daily", `daily-hurkle-${date}`);
    const shared = /To share:\n(.*\n.*\n.*)\n/.exec(shown)[1];
    expect(shown).toContain(`Daily streak: ${date.slice(-2) - 27} day`);
    expect(user.run("stats").stdout).toContain(shared);
    expect(shared).toMatch(
      new RegExp(
        `^Hindsight: Hurkle, daily ${date}\n[●○]+ (found in \\d of 3|escaped)\nChoices: \\w+ \\(cost .+\\)$`,
      ),
    );
  }
  expect(await hunt(user, "--daily", "daily-hurkle-2026-03-30")).toMatch(/To share:\n.*\n.*\(practice\)/);
  expect(statsOf(user)).toMatchObject([{ game: "hurkle", played: 3, practice: 1, streak: 3 }]);
  expect(user.run("stats").stdout).toContain("Daily streak: 3 days.");
});

it.each([
  ["2026-03-29T23:30:00Z", "Europe/London", "2026-03-30"],
  ["2026-03-09T04:30:00Z", "America/New_York", "2026-03-09"],
  ["2026-03-09T03:30:00Z", "America/New_York", "2026-03-08"],
])("takes the challenge at %s in %s from the local date", (instant, zone, date) => {
  const user = new User();
  user.setClock(instant, zone);
  expect(jsonLines(user.run("play scrap --daily --json").stdout)[0].seed).toBe(`daily-scrap-${date}`);
});

it("marks a hinted game as assisted, and a seed played before as practice", async () => {
  const user = new User();
  await hunt(user, "--seed a", "a", ["hint"]);
  expect(await hunt(user, "--seed a", "a")).toContain("seed a (practice)");
  expect(statsOf(user)).toMatchObject([{ played: 1, assisted: 1, practice: 1, bestUnassisted: null }]);
});

it("derives the stats from the saves, and names and skips a damaged one", () => {
  const user = new User();
  const file = (name) => user.path(`data/finished/${name}.json`);
  const games = ["a", "b", "c", "d"].map((seed) => playOut(HAMMURABI, seed));
  const mean = (some) => some.reduce((sum, { outcome }) => sum + outcome.score, 0) / some.length;
  store(user, games);
  expect(statsOf(user)).toMatchObject([{ played: 4, meanScore: mean(games) }]);

  writeFileSync(file("a"), writeSave(games[0]).slice(0, 50));
  rmSync(file("b"));
  expect(user.run("stats")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/a\.json.*cut short.*skipped/),
  });
  damageCache(user);
  expect(statsOf(user)).toMatchObject([{ played: 2, meanScore: mean(games.slice(2)) }]);
});

it("names and skips a stored game that an editor saved in an older encoding", () => {
  const user = new User();
  store(user, [playOut(HAMMURABI, "a")]);
  writeFileSync(user.path("data/finished/b.json"), writeSave(playOut(HAMMURABI, "caf\u00e9")), "latin1");
  expect(user.run("stats").stderr).toMatch(/b\.json.*older encoding/);
  expect(statsOf(user)).toMatchObject([{ played: 1 }]);
});

function damageCache(user) {
  const names = readdirSync(user.path("data/cache"));
  expect(names).toHaveLength(2);
  for (const name of names) writeFileSync(user.path(`data/cache/${name}`), "[rubbish");
}

it("sees a save change, though its size and time stay", () => {
  const user = new User();
  const path = user.path("data/finished/h3.json");
  const bests = [
    ["0", "10"],
    ["0", "1", "2"],
  ].map((moves) => {
    store(user, []);
    writeFileSync(path, writeSave(replay(HURKLE, "h3", moves)).padEnd(400));
    utimesSync(path, 1, 1);
    return statsOf(user)[0].best;
  });
  expect(bests).toEqual([1, 0]);
});

function store(user, games) {
  mkdirSync(user.path("data/finished"), { recursive: true });
  for (const game of games) writeFileSync(user.path(`data/finished/${game.seed}.json`), writeSave(game));
}

it("takes today's seed for the challenge, and an unfinished seed up where it was left", async () => {
  const user = new User();
  user.setClock("2026-05-01T12:00:00Z");
  const [first] = playOut(HURKLE, "daily-hurkle-2026-05-01").moves;
  const before = user.terminal("play hurkle --seed daily-hurkle-2026-05-01");
  await before.see("daily challenge for 2026-05-01");
  for (const typed of [first, "exit"]) await before.answer("guess?", typed);
  await before.exit;
  const after = user.terminal("play hurkle --seed daily-hurkle-2026-05-01");
  await after.see("Here is where you left off");
  expect(after.text).not.toContain("practice");
});

it("grades the first release's games as a review does, and again when the cache is damaged or deleted", () => {
  const user = new User();
  const games = ["a", "b"].map((seed) => playOut(HAMMURABI, seed));
  store(user, games);
  const reviews = games.map(({ seed }) =>
    JSON.parse(user.run(`review data/finished/${seed}.json --json`).stdout),
  );
  const row = { meanCost: expect.closeTo(-(reviews[0].skill + reviews[1].skill) / 2, 9), ungraded: 0 };
  expect(statsOf(user)).toMatchObject([row]);
  damageCache(user);
  expect(statsOf(user)).toMatchObject([row]);
  rmSync(user.path("data/cache"), { recursive: true });
  expect(statsOf(user)).toMatchObject([row]);
  expect(user.run("stats").stdout).toMatch(/rule that cost you most.*Cost over time.*\| ?#/s);
});

it("gives a rules file its own row, and its own tries at a seed", () => {
  const user = new User();
  writeFileSync(user.path("wide.json"), '{"game": "hurkle", "name": "standard", "places": 30, "guesses": 1}');
  expect(user.run("play hurkle --rules wide.json --seed a --save a.json", "3\n").stdout).toContain(
    "hindsight play hurkle --rules wide.json --seed a",
  );
  writeFileSync(user.path("b.json"), writeSave(playOut(HURKLE, "a")));
  user.run("import a.json b.json");
  expect(statsOf(user).map(({ played, rulesFile }) => [played, rulesFile?.places])).toEqual([
    [1, undefined],
    [1, 30],
  ]);
});

it.skipIf(onWindows)("skips one looping link, and knows its folder behind a link", async () => {
  const user = new User();
  store(
    user,
    ["a", "z"].map((seed) => playOut(HURKLE, seed)),
  );
  symlinkSync("m.json", user.path("data/finished/m.json"));
  expect(user.run("stats --json")).toMatchObject({
    stdout: expect.stringContaining('"played":2'),
    stderr: expect.stringMatching(/^Cannot open .*m\.json.*skipped\.\n$/),
  });
  writeFileSync(user.path("a.json"), writeSave(replay(HURKLE, "h3", ["0"])));
  user.run("import a.json");
  symlinkSync(user.home, user.path("linked"));
  const terminal = user.terminal(`resume linked/playing/${readdirSync(user.path("data/playing"))[0]}`);
  for (const typed of ["1", "exit"]) await terminal.answer("guess?", typed);
  await terminal.exit;
  expect(terminal.text).not.toContain("Another terminal");
  expect(user.history("playing").map(({ moves }) => moves)).toEqual([["0", "1"]]);
});

it("lists the latest finished games, and takes a name that they share for the first", async () => {
  const user = new User();
  store(
    user,
    [..."abcdefghi"].map((seed) => playOut(HURKLE, seed)),
  );
  const terminal = user.terminal("");
  for (const typed of ["more", "replay"]) await terminal.answer('"exit":', typed);
  await terminal.answer("Finished games: the latest 8", "Hur");
  await terminal.see("Replay of");
  const [, first] = / ?1 +hurkle .*(seed \w)/.exec(terminal.text);
  await terminal.see(first);
});

it("stores nothing before a move, though --save writes its file at once", async () => {
  const user = new User();
  const terminal = user.terminal("play hurkle --save a.json");
  await terminal.answer("guess?", "exit");
  await terminal.see("resume a.json");
  expect([JSON.parse(user.read("a.json")).moves, existsSync(user.home)]).toEqual([[], false]);
});

it("offers a new game in the menu once today's challenge can only be practice", async () => {
  const user = new User();
  user.setClock("2026-05-01T12:00:00Z");
  const practice = replay(HURKLE, "daily-hurkle-2026-05-01", []);
  practice.marks.practice = true;
  writeFileSync(user.path("a.json"), writeSave(practice));
  user.run("import a.json");
  const terminal = user.terminal("");
  await terminal.answer("Today: only practice", "hurkle");
  await terminal.see("guess?");
  expect(terminal.text).not.toContain("daily-hurkle");
});

describe("a link", () => {
  it("to the end of an unfinished game finishes it in the history, and any other end stays out", async () => {
    const user = new User();
    writeFileSync(user.path("a.json"), writeSave(replay(HURKLE, "h3", ["0"])));
    user.run("import a.json");
    for (const first of ["1", "0", "0"])
      await user.terminal(["resume", gameLink("replay", replay(HURKLE, "h3", [first, "10"]))]).see("[Y/n]");
    expect(statsOf(user)).toMatchObject([{ played: 1, unfinished: 0, practice: 0 }]);
    expect(user.history("finished")[0].moves).toEqual(["0", "10"]);
  });

  it("from the address bar of a game in play is said to hold no moves", () => {
    const said = (attempt) => new User().run(["resume", playLink(HURKLE.start("h3"), attempt)]).stderr;
    expect([said(1), said(0)]).toEqual([expect.stringContaining("holds only the seed"), ""]);
  });

  it("is resumed as the game that it continues, with its marks", async () => {
    const user = new User();
    const game = replay(HURKLE, "h3", ["0", "1"]);
    writeFileSync(user.path("a.json"), writeSave(replay(HURKLE, "h3", ["0"])));
    user.run("import a.json");
    game.marks.assisted = true;
    const terminal = user.terminal(["resume", `http://127.0.0.1:1968/${gameLink("replay", game)}`]);
    await terminal.answer("guess?", "10");
    await terminal.see("Choices: ");
    expect(statsOf(user)).toMatchObject([{ played: 1, assisted: 1, unfinished: 0, practice: 0 }]);
  });

  it("to a seed starts it, without hints if it says so", () => {
    const link = playLink(rewind(playOut(HURKLE, "h3"), 0), 0, true);
    expect(new User().run(["resume", link], "hint\n10\n").stdout).toMatch(/seed h3.*turned off.*found/s);
  });
});

describe("import and export", () => {
  const FROM_BROWSER = join(ROOT, "tests/fixtures/links/history.json");
  const gamesIn = (text) => JSON.parse(text).games.map(JSON.stringify).sort();

  it("carry the first release's history whole, and add nothing the second time", () => {
    const user = new User();
    expect(user.run(["import", FROM_BROWSER, FROM_BROWSER]).stdout).toMatch(
      /4 games imported\.\n.*0 games imported, 4 already here/s,
    );
    expect(user.run("export all.json").stdout).toBe("all.json: 4 games exported.\n");
    expect(gamesIn(user.read("all.json"))).toEqual(gamesIn(readFileSync(FROM_BROWSER, "utf8")));
  });

  it("know a save that was copied into the folder by hand", () => {
    const user = new User();
    store(user, [playOut(HURKLE, "a")]);
    user.run("export all.json");
    expect(user.run("import all.json").stdout).toContain("1 already here");
  });

  it("count a sync tool's copies once, whether they are the same, behind or under the same name", () => {
    const user = new User();
    const [begun, won] = [["0"], ["0", "10"]].map((moves) => writeSave(replay(HURKLE, "h3", moves)));
    writeFileSync(user.path("a.json"), won);
    user.run("import a.json");
    const [name] = readdirSync(user.path("data/finished"));
    writeFileSync(user.path(`data/finished/${name.replace(".json", " (conflicted copy).json")}`), won);
    writeFileSync(user.path(`data/playing/${name}`), begun);
    expect(statsOf(user)).toMatchObject([{ played: 1, unfinished: 0, practice: 0 }]);
    expect(user.run("export all.json").stdout).toContain("1 game exported");
    expect(user.run("resume").stderr).toContain("no unfinished game");
  });

  it("name a bad file, import the rest, and exit with 1", () => {
    const user = new User();
    writeFileSync(user.path("diary.txt"), "Dear diary");
    expect(user.run(["import", "diary.txt", "none.json", FROM_BROWSER])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("4 games imported"),
      stderr: expect.stringMatching(/diary.txt.*not a Hindsight save.*none.json.*no such file/s),
    });
  });

  it("say when the games could not be stored", () => {
    const user = new User();
    writeFileSync(user.home, "a file where the folder should be");
    expect(user.run(["import", FROM_BROWSER])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("0 games imported"),
      stderr: expect.stringContaining("4 could not be stored"),
    });
  });

  it("put a name on the games, and replace a file only with --force", () => {
    const user = new User();
    cpSync(join(ROOT, "tests/fixtures/history-1"), user.home, { recursive: true });
    cpSync(FROM_BROWSER, user.path("theirs.json"));
    writeFileSync(user.path("diary.txt"), "Dear diary");
    user.run("export all.json");
    const statuses = ["all.json", "theirs.json", "diary.txt"].map(
      (name) => user.run(["export", name, "--name", " Zoë "]).status,
    );
    expect([statuses, user.read("diary.txt")]).toEqual([[2, 2, 2], "Dear diary"]);
    user.run("export all.json --force --name Zoë");
    expect(JSON.parse(user.read("all.json")).games.map(({ player }) => player)).toEqual([
      "Zoë",
      "Zoë",
      "Zoë",
    ]);
    const last = ["one.json", "one.json", "all.json"].map((name) =>
      user.run(`export ${name} --last --name Ada`),
    );
    expect(last.map(({ status }) => status)).toEqual([0, 0, 2]);
    expect(JSON.parse(user.read("one.json"))).toMatchObject({ player: "Ada", seed: "old" });
  });
});

it("opens a stored folder with a rules file and a try at a puzzle, and a history with a name on it", () => {
  const user = new User();
  cpSync(join(ROOT, "tests/fixtures/history-2"), user.home, { recursive: true });
  user.run(["import", join(ROOT, "tests/fixtures/links/history-named.json")]);
  expect(statsOf(user)).toMatchObject([
    { rules: "standard", played: 1, unfinished: 0, meanCost: 0.5 },
    { rules: "Wide", played: 1, meanCost: expect.closeTo(1 / 30) },
  ]);
  expect(user.read("data/name.txt")).toBe("Ada\n");
  const missed = { kind: "puzzle", id: "1ea93kp-z6tm56", value: false, at: "2026-12-25T18:11:27.914Z" };
  user.run("export old.json");
  expect(JSON.parse(user.read("old.json")).records).toEqual([missed]);
  // The first new record moves the old ones out of their file.
  const later = { ...missed, id: "other", at: "2026-12-26T00:00:00.000Z" };
  writeFileSync(user.path("more.json"), JSON.stringify({ history: 1, games: [], records: [later] }));
  user.run("import more.json");
  user.run("export new.json");
  expect(JSON.parse(user.read("new.json")).records).toEqual([missed, later]);
  expect(existsSync(user.path("data/puzzles-1.cache"))).toBe(false);
});

it("keeps a solved and a missed puzzle of version 1.1, and counts its games as it did", () => {
  const user = new User();
  cpSync(join(ROOT, "tests/fixtures/history-3"), user.home, { recursive: true });
  user.setClock("2027-01-05T12:00:00Z");
  expect(statsOf(user)).toMatchObject([{ played: 3, unfinished: 1, practice: 1, best: 1 }]);
  user.run("export all.json");
  expect(JSON.parse(user.read("all.json")).records).toMatchObject([
    { id: "ix3dgd-li862r", value: true },
    { id: "4cwe9p-kud78p", value: false },
  ]);
});

it.each([
  ["data folder", (user) => cpSync(join(ROOT, "tests/fixtures/history-4"), user.home, { recursive: true })],
  [
    "exported history",
    (user) => user.run(["import", join(ROOT, "tests/fixtures/links/history-records.json")]),
  ],
])("opens the %s of version 2.0, with its name, its puzzle and a one-file game", (_, open) => {
  const user = new User();
  open(user);
  user.run("export all.json");
  const { name, games, records } = JSON.parse(user.read("all.json"));
  expect([name, records]).toEqual([
    "Zoë",
    [{ kind: "puzzle", id: "daily-2026-12-31", at: "2026-12-31T11:06:17.204Z", value: false }],
  ]);
  expect(Object.fromEntries(games.map(({ game, moves }) => [game, moves]))).toEqual({
    hurkle: ["5", "2", "3"],
    "one-more": ["roll"],
    scrap: ["buy Flashlight", "route Scrapyard", "start"],
  });
  expect(JSON.parse(user.run("resume --json").stdout).view).toMatchObject({
    balance: 10,
    location: "Scrapyard",
  });
});

it("carries puzzles and the name to another machine, and keeps the name for later exports", () => {
  const [here, there] = [new User(), new User()];
  cpSync(join(ROOT, "tests/fixtures/history-2"), here.home, { recursive: true });
  here.run("export e.json --name Ada");
  const named = here.read("e.json");
  expect([here.run("export e.json").status, here.read("e.json")]).toEqual([0, named]);
  expect(there.run(["import", here.path("e.json")]).stdout).toMatch(
    /1 record .*Your\s+name\s+is\s+now\s+Ada/s,
  );
  there.run("export e.json");
  expect(there.read("e.json")).toBe(named);
});
