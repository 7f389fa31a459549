import { writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { playOut } from "../src/engine/bots.ts";
import { EDITIONS } from "../src/games/index.ts";
import {
  AbstractLocation,
  Game,
  Hammurabi,
  hint,
  loadGame,
  puzzle,
  review,
  saveGame,
  simulate,
  startGame,
} from "../src/index.ts";
import { asInput, User } from "./support/command.ts";

const LIBRARY = new URL("../dist/node/index.js", import.meta.url).href;

function scripted(...lines) {
  const shown = [];
  return { shown, read: () => lines.shift() ?? null, write: (text) => shown.push(text) };
}

describe("Hammurabi", () => {
  it.each([
    ["askHowManyAcresToBuy", [20, 100], 5],
    ["askHowManyAcresToSell", [70], 70],
    ["askHowMuchGrainToFeedPeople", [3415], 3415],
    ["askHowManyAcresToPlant", [500, 9, 1000], 90],
  ])("%s asks until the answer fits %j", async (method, figures, most) => {
    const io = scripted("many", `${most + 1}`, `${most}`);
    expect(await new Hammurabi({ io })[method](...figures)).toBe(most);
    expect(io.shown.filter((text) => text.includes("surely you jest"))).toHaveLength(1);
  });

  it("getNumber asks until it gets a whole number, and rejects when the player leaves", async () => {
    const game = new Hammurabi({ io: scripted("x", "1.5", "-1,000") });
    expect(await game.getNumber("How many?")).toBe(-1000);
    await expect(game.getNumber("How many?")).rejects.toThrow("left before answering");
  });

  it("prints its summaries on request", () => {
    const io = scripted();
    const game = new Hammurabi({ io });
    game.printSummary();
    game.finalSummary();
    expect(io.shown.join("\n")).toMatch(
      /5 people entered.*3,000 bushels at 3.*leaving 2,800.*10\.0 acres for each/s,
    );
  });

  it("plays with a subclass's own rule", () => {
    class Blessed extends Hammurabi {
      harvest = (acres) => 9 * acres;
    }
    const game = new Blessed({ seed: 1 });
    for (const move of [0, 0, 2000, 400]) game.play(move);
    expect(game.view.lastYear).toMatchObject({ yield: 9, harvest: 3600 });
  });

  it("plays on the console, after an import that does nothing", () => {
    const user = new User();
    const run = (code, input) => {
      writeFileSync(user.path("a.mjs"), `import { Hammurabi } from "${LIBRARY}"; ${code}`);
      return user.exec(process.execPath, ["a.mjs"], input);
    };
    expect(run("new Hammurabi().plagueDeaths(100);")).toEqual({ status: 0, stdout: "", stderr: "" });
    const { moves, outcome } = playOut(EDITIONS[0], "7");
    expect(run("await new Hammurabi({ seed: 7 }).playGame();", asInput(moves)).stdout).toContain(
      `You are ${outcome.verdict}`,
    );
  });
});

it("starts, saves, loads, hints and reviews any game", async () => {
  const match = startGame("hurkle", { rules: "grid", seed: 5 });
  match.play("4,4");
  const copy = loadGame(saveGame(match));
  expect([copy.game, copy.rules, copy.view]).toEqual(["hurkle", "grid", match.view]);
  while (copy.prompt) copy.play((await hint(copy)).move);
  expect(await review(copy)).toMatchObject({ expected: 1, skill: 0, luck: 0, score: 1 });
  expect(JSON.parse(saveGame(copy)).assisted).toBe(true);
});

it("simulates a function beside a built-in bot", async () => {
  const { bots } = await simulate("hammurabi", { bots: ["steward", () => 0], games: 20, seed: "a" });
  expect(bots[1].difference.meanScore).toBe(-bots[0].meanScore);
});

it("names the cause of a wrong call", async () => {
  expect(() => startGame("chess")).toThrow("hammurabi, scrap or hurkle");
  expect(() => startGame("scrap", { seed: {} })).toThrow("text or a number");
  expect(() => loadGame("{}")).toThrow("not a Hindsight save");
  await expect(simulate("scrap", { bots: [] })).rejects.toThrow("at least one bot");
  await expect(simulate("scrap", { bots: ["careful"], games: 1.5 })).rejects.toThrow("whole number");
});

it("says plainly that a custom world has no coach and no save", async () => {
  const game = new Game();
  game.locationManager.registerLocation(new (class extends AbstractLocation {})("Moon"));
  await expect(hint(game)).rejects.toThrow("has not solved this custom world");
  expect(() => saveGame(game)).toThrow("cannot be saved");
});

describe("misuse", () => {
  it.each([
    [() => startGame("hurkle", "demo"), /takes its options as an object.*"demo"/],
    [() => new Hammurabi({ years: 20 }), /no option "years".*rules object/],
    [() => startGame("scrap", { sead: 1 }), /Did you mean "seed"/],
  ])("of options throws (%#)", (call, message) => {
    expect(call).toThrow(message);
  });

  it("is not suspected in a subclass with options of its own", () => {
    expect(new (class extends Hammurabi {})({ seed: 1, colour: "red" }).seed).toBe("1");
  });

  it("is named when a view stands for a match, or a controller for a signal", async () => {
    await expect(hint(startGame("hurkle").view)).rejects.toThrow(/takes the match itself/);
    await expect(simulate("hurkle", { bots: ["halving"], signal: new AbortController() })).rejects.toThrow(
      /signal/,
    );
  });
});

it("plays, saves and coaches a game under a rules object", async () => {
  const match = startGame("hurkle", {
    rules: { game: "hurkle", name: "Wide", places: 31, guesses: 5 },
    seed: "own",
  });
  while (match.prompt) match.play((await hint(match)).move);
  expect(JSON.parse(saveGame(match))).toMatchObject({ format: 2, rules: "Wide" });
  expect(await review(loadGame(saveGame(match)))).toMatchObject({
    expected: 1,
    skill: 0,
    score: 1,
    assisted: true,
  });
  expect(() => startGame("hurkle", { rules: { game: "hurkle", places: 1 } })).toThrow(/"places" must be/);
});

it("sets the puzzle of a seed, and a finished game's decision again", async () => {
  const position = await puzzle("hammurabi", { seed: "demo" });
  const grade = position.answer(position.prompt.max);
  expect([grade.solved, position.answer(grade.best).solved]).toEqual([false, true]);
  expect(() => position.answer("-1")).toThrow();

  const match = startGame("hurkle", { seed: "demo" });
  await expect(puzzle(match, 0)).rejects.toThrow(/not finished/);
  while (match.prompt) match.play(match.legalMoves[0]);
  const again = await puzzle(match, 0);
  expect([again.answer(0).cost, again.answer(3).solved]).toEqual([expect.closeTo(3 / 11), true]);
});
