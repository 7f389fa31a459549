// What programs and stored games rely on. A later release may add to these lists, and must take nothing away.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { EDITIONS } from "../src/games/index.ts";
import * as library from "../src/index.ts";
import { asInput, jsonLines, ROOT, User } from "./support/command.ts";

const SAVES = join(ROOT, "tests/fixtures/saves/format-1");
const savePath = ({ game, rules, rulesVersion }, kind) =>
  join(SAVES, `${game}-${rules}-${rulesVersion}-${kind}.json`);

/** Every path into some JSON values, with the types found there. */
function shapeOf(values) {
  const types = new Map();
  const visit = (value, path) => {
    if (Array.isArray(value)) for (const item of value) visit(item, `${path}[]`);
    else if (value !== null && typeof value === "object") {
      const kind = value.type ? `(${value.type})` : "";
      for (const [name, field] of Object.entries(value)) visit(field, `${path}${kind}.${name}`);
    } else types.set(path, new Set(types.get(path)).add(value === null ? "null" : typeof value));
  };
  for (const value of values) visit(value, "");
  return [...types]
    .map(([path, found]) => `${path}: ${[...found].sort().join(" | ")}\n`)
    .sort()
    .join("");
}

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
    ["simulate", "simulate hurkle --bot halving --bot random --games 20 --seed a".split(" ")],
    ["stats", ["stats"]],
  ])("of %s", async (name, call) => {
    const user = new User();
    cpSync(savePath(EDITIONS[0], "finished"), join(user.home, "finished", "old.json"));
    const report = JSON.parse(user.run([...call, "--json"]).stdout);
    await expect(shapeOf([report])).toMatchFileSnapshot(`fixtures/shapes/${name}.txt`);
  });
});

describe("the saves of format 1", () => {
  it.each(readdirSync(SAVES))("%s opens whole", (name) => {
    const bytes = readFileSync(join(SAVES, name));
    const saved = JSON.parse(bytes);
    expect(JSON.parse(library.saveGame(library.loadGame(bytes)))).toMatchObject(saved);
  });

  it.each(EDITIONS)("have a finished game of $game ($rules), and one that can be played on", (edition) => {
    const open = (kind) => library.loadGame(readFileSync(savePath(edition, kind)));
    const [finished, unfinished] = [open("finished"), open("unfinished")];
    expect(unfinished.outcome).toBeNull();
    for (const move of finished.moves.slice(unfinished.moves.length)) unfinished.play(move);
    expect(unfinished.outcome).not.toBeNull();
    expect([unfinished.view, unfinished.outcome]).toEqual([finished.view, finished.outcome]);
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
