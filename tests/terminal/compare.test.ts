import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, it } from "vitest";
import { gameLink } from "../../src/engine/links.ts";
import { writeSave } from "../../src/engine/save.ts";
import { findEdition } from "../../src/games/index.ts";
import { User } from "../support/command.ts";

const [GOOD, POOR] = [
  [5, 8, 6],
  [0, 1, 2],
];

function hunt(moves, marks = {}, seed = "demo") {
  const match = findEdition("hurkle").start(seed);
  for (const move of moves) match.play(move);
  Object.assign(match.marks, marks);
  return match;
}

function handIn(user, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(user.path(`class/${name}`)), { recursive: true });
    writeFileSync(user.path(`class/${name}`), typeof content === "string" ? content : writeSave(content));
  }
}

const linkTo = (match) => `https://example.org/${gameLink("replay", match)}`;

it("ranks a class by skill, apart by seed, and names what it skips", () => {
  const user = new User();
  handIn(user, {
    "ada.json": hunt(POOR, { assisted: true }),
    "bob/game.json": hunt(GOOD),
    "cy/game.json": hunt(GOOD),
    "elsewhere.json": hunt(GOOD, {}, "other"),
    "links.txt": `Dee sent ${linkTo(hunt(POOR, { player: "Dee" }))}\r\n`,
    "half.json": hunt([0]),
    "notes.doc": "not a game",
    ".DS_Store": "",
  });
  const { status, stdout, stderr } = user.run([
    "compare",
    "class",
    "class/ada.json",
    linkTo(hunt(POOR)),
    "--json",
  ]);
  expect(
    JSON.parse(stdout).games.map(({ name, rank, seed, assisted }) => [name, rank, seed, assisted]),
  ).toEqual([
    ["bob/game", 1, "demo", false],
    ["cy/game", 1, "demo", false],
    ["ada", 3, "demo", true],
    ["Dee", 3, "demo", false],
    ["link 1", 3, "demo", false],
    ["elsewhere", 1, "other", false],
  ]);
  expect(stderr).toMatch(
    /^Skipped \S*notes.doc.*not a Hindsight save.\nSkipped \S*half.json.*not finished.\n$/,
  );
  expect([status, existsSync(user.home)]).toEqual([0, false]);
});

it("says when games ended, if one was over sooner and so had fewer choices to lose on", () => {
  const user = new User();
  const play = (bot) => user.run(`play scrap --rules sprint --seed friday --bot ${bot} --save ${bot}.json`);
  for (const bot of ["coach", "careful", "random"]) play(bot);
  expect(user.run("compare careful.json random.json").stdout).toMatch(
    /ENDED.*careful.*Day 12.*random.*Day 4.*fewer choices/s,
  );
  expect(user.run("compare careful.json coach.json").stdout).not.toMatch(/ENDED|fewer choices/);
});

it("keeps names as text, and replaces only its own CSV", () => {
  const user = new User();
  handIn(user, { "a.json": hunt(GOOD, { player: "=1+1\u001b[2J" }) });
  expect(user.run("compare class --csv out.csv").stdout).toContain("=1+1\\u001b[2J");
  expect(user.read("out.csv")).toMatch(/^name,seed,score,skill,luck,assisted,.*\n'=1\+1/);
  expect(user.run("compare class --csv out.csv").status).toBe(0);
  writeFileSync(user.path("out.csv"), user.read("out.csv").replace("\n", ",mark\n"));
  expect(user.run("compare class --csv out.csv").status).toBe(2);
  expect(user.read("out.csv")).toContain(",mark");
});

it("fails when no game is left", () => {
  expect(new User().run("compare missing")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no such file.*no finished game/s),
  });
});

it.each(["replay", "review"])("%s shows a link as it shows the file", (command) => {
  const user = new User();
  handIn(user, { "a.json": hunt(GOOD) });
  const fromFile = user.run(`${command} class/a.json`);
  expect([fromFile.status, user.run([command, linkTo(hunt(GOOD))])]).toEqual([0, fromFile]);
});
