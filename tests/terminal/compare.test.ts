import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, it } from "vitest";
import { cardBot } from "../../src/coach/cards.ts";
import { asBot, loadCoach } from "../../src/coach/coaches.ts";
import { playOut } from "../../src/engine/bots.ts";
import { gameLink } from "../../src/engine/links.ts";
import { writeSave } from "../../src/engine/save.ts";
import { findEdition } from "../../src/games/index.ts";
import { readTable } from "../../src/node/tables.ts";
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

it("ranks a class by rating, apart by seed, and names what it skips", () => {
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
    /^Skipped \S*half.json.*not finished.\nSkipped \S*notes.doc.*not a Hindsight save.*\n$/,
  );
  expect([status, existsSync(user.home)]).toEqual([0, false]);
});

it("ranks by the rating of a review, and gives one table over several seeds", async () => {
  const user = new User();
  const edition = findEdition("hammurabi", "merchant");
  const best = asBot(edition, await loadCoach(edition, readTable));
  for (const [name, bot] of [
    ["ada", "coach"],
    ["bo", "steward"],
    ["cy", "random"],
  ]) {
    const games = ["a", "b"].map((seed) => [
      `${name}/${seed}.json`,
      playOut(edition, seed, bot === "coach" ? best : edition.bots[bot]),
    ]);
    handIn(user, Object.fromEntries(games));
  }
  const { games, players } = JSON.parse(user.run("compare class --json --html class.html").stdout);
  const { rating, grade } = JSON.parse(user.run("review class/cy/a.json --json").stdout);
  expect(games[2]).toMatchObject({ name: "cy", seed: "a", rank: 3, rating, grade });
  expect(players).toMatchObject([
    { name: "ada", games: 2, rank: 1, rating: 100, interval: [expect.any(Number), 100] },
    { name: "bo", games: 2, rank: 2, rating: 50 },
    { name: "cy", games: 2, rank: 3, rating: expect.closeTo((games[2].rating + games[5].rating) / 2, 0) },
  ]);
  expect(user.run("compare class").stdout).toMatch(
    /over 2 seeds: 3 players.*INTERVAL.*1 +ada +100\.0 +\d+ to 100 +2/s,
  );
  expect(user.read("class.html")).toMatch(/<h2>Hammurabi \(merchant\), over 2 seeds/);
});

it("ranks a game that luck ended on day 4 below a well played one that lasted, flawless or not", async () => {
  const [sprint, standard] = [findEdition("scrap", "sprint"), findEdition("scrap")];
  const best = asBot(sprint, await loadCoach(sprint, readTable));
  const slowStart = (view, ...rest) => (view.day <= 3 ? sprint.bots.careful : best)(view, ...rest);
  const played = {
    "coach.json": playOut(sprint, "s65", best),
    "slow.json": playOut(sprint, "s65", slowStart),
    "careful.json": playOut(standard, "s90"),
    "card.json": playOut(standard, "s90", cardBot(standard, (await standard.loadCard()).rules)),
  };
  expect(Object.values(played).map(({ view }) => view.day)).toEqual([4, 12, 4, 48]);
  const user = new User();
  handIn(user, played);
  const { games } = JSON.parse(user.run("compare class --json").stdout);
  expect(Object.fromEntries(games.map(({ name, rank, grade }) => [name, [rank, grade]]))).toEqual({
    slow: [1, "good"],
    coach: [2, "unproven"],
    card: [1, "good"],
    careful: [2, "fair"],
  });
});

it("sets aside a second game under one name, and says how to name it", () => {
  const user = new User();
  handIn(user, {
    "ada.json": hunt(GOOD, { player: "Ada" }),
    "ben.json": hunt(POOR, { player: "Ada", practice: true }),
  });
  const { stdout, stderr } = user.run("compare class");
  expect(stdout).toMatch(/1 game\n.*Ada +100\.0 .* nothing /s);
  expect(stderr).toMatch(/Ada has an earlier game.*--name\s+\S*class.ben.json=NAME/s);
  expect(user.run("compare class --name class/ben.json=Ben")).toMatchObject({
    stderr: "",
    stdout: expect.stringMatching(/2 +Ben .*practice/),
  });
  expect(user.run("compare class --name nobody.json=Ben").status).toBe(2);
});

it("flags one link beside two names, and not the same moves made twice", () => {
  const user = new User();
  const [one, other] = ["01", "02"].map((day) =>
    linkTo(hunt(GOOD, { savedAt: `2026-05-${day}T10:00:00.000Z` })),
  );
  handIn(user, { "links.txt": `Ada: ${one}\nBo: ${one}\nCy: ${other}` });
  expect(user.run("compare class --csv out.csv").stdout).toMatch(
    /Ada .*, duplicate\n.*Bo .*, duplicate\n.*Cy .*excellent\n[\s\S]*A\s+duplicate\s+is/,
  );
  expect(user.read("out.csv")).toMatch(/,rating,duplicate,.*\nAda,.*,100,true,/);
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
  // A review repeats its operand in the command for more.
  const shown = (operand) => user.run([command, operand]).stdout.replace(/^For more .*$/m, "");
  expect(shown("class/a.json")).toContain("Hurkle");
  expect(shown(linkTo(hunt(GOOD)))).toBe(shown("class/a.json"));
});
