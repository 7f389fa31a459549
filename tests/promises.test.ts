// What programs and stored games rely on. A later release may add to these lists, and must take nothing away.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openLink } from "../src/engine/open-link.ts";
import { CATALOG } from "../src/games/catalog.ts";
import { EDITIONS, GAMES } from "../src/games/index.ts";
import * as library from "../src/index.ts";
import { writeFiles } from "./check/solutions.ts";
import { asInput, jsonLines, ROOT, User } from "./support/command.ts";
import { shapeOf } from "./support/shape.ts";

const SAVES = join(ROOT, "tests/fixtures/saves/format-1");
const SAVES_2 = join(ROOT, "tests/fixtures/saves/format-2");
const savePath = ({ game, rules, rulesVersion }, kind) =>
  join(SAVES, `${game}-${rules}-${rulesVersion}-${kind}.json`);

it("exports these values, and no others", () => {
  expect(Object.keys(library).sort()).toEqual([
    "AbstractLocation",
    "Game",
    "Hammurabi",
    "ItemManager",
    "LocationManager",
    "Weather",
    "hint",
    "loadGame",
    "puzzle",
    "review",
    "saveGame",
    "simulate",
    "startGame",
    "withFreshLuck",
  ]);
});

describe("the JSON shapes", () => {
  it.each(EDITIONS)("of the lines of $game ($rules)", async (edition) => {
    const { seed, moves } = JSON.parse(readFileSync(savePath(edition, "finished"), "utf8"));
    const call = ["play", edition.game, "--rules", edition.rules, "--seed", seed, "--json"];
    const lines = jsonLines(new User().run(call, asInput(["help", "hint", "nonsense", ...moves])).stdout);
    await expect(shapeOf(lines)).toMatchFileSnapshot(`fixtures/shapes/${edition.game}-${edition.rules}.txt`);
  });

  it.each([
    ["review", ["review", savePath(EDITIONS[0], "finished")]],
    ["review-mistakes", ["review", readFileSync(join(ROOT, "tests/fixtures/links/replay.txt"), "utf8")]],
    ["simulate", "simulate hurkle --bot halving --bot random --games 20 --seed a".split(" ")],
    ["simulate-review", "simulate hurkle --bot random --review --games 20 --seed a".split(" ")],
    ["stats", ["stats"]],
    ["league", "league hurkle halving random refused.mjs broken.mjs --trust --games 5 --seed a".split(" ")],
    ["compare", ["compare", savePath(EDITIONS[0], "finished"), savePath(EDITIONS[0], "unfinished")]],
    ["puzzle", "puzzle hurkle --seed demo".split(" "), "8\n"],
  ])("of %s", async (name, call, input = "") => {
    const user = new User();
    cpSync(savePath(EDITIONS[0], "finished"), join(user.home, "finished", "old.json"));
    writeFiles(user.folder, {
      "refused.mjs": "export default () => 99;",
      "broken.mjs": "export default (",
    });
    const reports = jsonLines(user.run([...call, "--json"], input).stdout);
    await expect(shapeOf(reports)).toMatchFileSnapshot(`fixtures/shapes/${name}.txt`);
  });
});

describe("the stored saves", () => {
  const files = [SAVES, SAVES_2].flatMap((folder) =>
    readdirSync(folder).map((name) => [name, join(folder, name)]),
  );

  it.each(files)("%s opens whole", (_, path) => {
    const bytes = readFileSync(path);
    const saved = JSON.parse(bytes);
    expect(JSON.parse(library.saveGame(library.loadGame(bytes)))).toMatchObject(saved);
  });

  it.each([
    ...EDITIONS.map((edition) => [edition.game, edition.rules, savePath(edition, "finished")]),
    ...GAMES.map(({ game }) => [game, "a rules file", join(SAVES_2, `${game}-custom-1-finished.json`)]),
  ])("have a finished game of %s (%s), and one that can be played on", (_game, _rules, path) => {
    const open = (kind) => library.loadGame(readFileSync(path.replace(/finished\.json$/, `${kind}.json`)));
    const [finished, unfinished] = [open("finished"), open("unfinished")];
    expect(unfinished.outcome).toBeNull();
    for (const move of finished.moves.slice(unfinished.moves.length)) unfinished.play(move);
    expect(unfinished.outcome).not.toBeNull();
    expect([unfinished.view, unfinished.outcome]).toEqual([finished.view, finished.outcome]);
  });
});

describe("the stored links of format 2", () => {
  const open = (name) => openLink(readFileSync(join(ROOT, "tests/fixtures/links", name), "utf8"), CATALOG);

  it.each([
    ["replay-packed.txt", join(SAVES, "scrap-standard-1-finished.json")],
    ["replay-rules-file.txt", join(SAVES_2, "scrap-custom-1-finished.json")],
  ])("%s opens as its save", (name, save) => {
    expect(JSON.parse(library.saveGame(open(name)))).toMatchObject(JSON.parse(readFileSync(save, "utf8")));
  });

  it("seed-rules-file.txt opens a fresh game without hints", () => {
    expect(open("seed-rules-file.txt")).toMatchObject({
      rules: "Deep water",
      seed: "fixture",
      moves: [],
      marks: { unaided: true },
      view: { lastDay: 8 },
    });
  });
});

it("opens a data folder of the first release, and knows the seeds in it", async () => {
  const user = new User();
  cpSync(join(ROOT, "tests/fixtures/history-1"), user.home, { recursive: true });
  user.setClock("2026-12-26T12:00:00Z");
  expect(JSON.parse(user.run("stats --json").stdout).stats).toMatchObject([
    { game: "hammurabi", rules: "1978", played: 1, best: 4 },
    { game: "hurkle", rules: "standard", played: 1, assisted: 1, best: 0, streak: 1 },
  ]);
  expect(JSON.parse(user.run("resume --json").stdout)).toMatchObject({
    seed: "café 7",
    view: { day: 2, cargo: 27 },
  });
  await user.terminal("play hammurabi --rules 1978 --seed old").see("(practice)");
});

it.each([
  ["hammurabi", { s: "standard", st: "standard", 1: "1978" }],
  ["scrap", { st: "standard", sp: "sprint" }],
  ["hurkle", { s: "standard", g: "grid" }],
])("takes any unique prefix for the rules of %s", (game, names) => {
  for (const [short, rules] of Object.entries(names))
    expect(library.startGame(game, { rules: short, seed: "a" }).rules).toBe(rules);
});
