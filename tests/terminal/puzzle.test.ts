import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { writeSave } from "../../src/engine/save.ts";
import { findEdition } from "../../src/games/index.ts";
import { asInput, jsonLines, User } from "../support/command.ts";

/** A game of Hurkle that is lost by guessing along from the edge. */
function careless() {
  const match = findEdition("hurkle").start("demo");
  for (const move of [0, 1, 2]) match.play(move);
  return match;
}

it.each(["hammurabi", "scrap", "hurkle"])("grades an answer in %s, and the best one solves it", (game) => {
  const ask = (...moves) =>
    jsonLines(new User().run(`puzzle ${game} --seed a --json`, asInput(moves)).stdout);
  const [first, hint, refused, ...none] = ask("hint", "nonsense");
  expect([first.source, first.grade, none]).toEqual(["seed", undefined, []]);
  expect([hint.hint, hint.refusal, refused.view]).toEqual([
    undefined,
    expect.stringContaining("Hints"),
    first.view,
  ]);
  const [, { grade }, ...after] = ask(first.legal?.[0] ?? first.prompt.max, 0);
  expect([grade.why, after]).toEqual([expect.stringMatching(/\.$/), []]);
  expect(ask(grade.best)[1].grade.solved).toBe(true);
});

it("gives everyone the same puzzle on one day, and another on the next", () => {
  const on = (date) => {
    const user = new User();
    user.setClock(`${date}T12:00:00Z`);
    return JSON.parse(user.run("puzzle --daily --json").stdout).view;
  };
  expect(on("2026-03-01")).toEqual(on("2026-03-01"));
  expect(on("2026-03-02")).not.toEqual(on("2026-03-01"));
});

it("asks the player's own mistake once a day until it is solved", () => {
  const user = new User();
  writeFileSync(user.path("a.json"), writeSave(careless()));
  user.run("import a.json");
  const ask = (input) => jsonLines(user.run("puzzle hurkle --json", input).stdout);
  // An evening and the next morning, which are one day in UTC.
  user.setClock("2026-03-02T02:00:00Z", "America/Los_Angeles");
  const [first] = ask("");
  // The lesson is asked in a new position, where a place that the hints have ruled out is wrong.
  const [{ at, hint }] = first.view.guesses;
  const [, { grade }] = ask(`${hint === "left" ? Math.min(10, at + 1) : Math.max(0, at - 1)}\n`);
  expect([first.source, first.seed === "demo", grade.solved]).toEqual(["mistake", false, false]);
  expect(ask("")[0].source).toBe("seed");
  user.setClock("2026-03-02T17:00:00Z", "America/Los_Angeles");
  expect(ask(`${grade.best}\n`)).toMatchObject([{ view: first.view }, { grade: { solved: true } }]);
  user.setClock("2026-03-03T12:00:00Z");
  expect(ask("")[0].source).toBe("seed");
});

it("tries a game's mistake again unseen, and plays on from it as practice", async () => {
  const user = new User();
  writeFileSync(user.path("a.json"), writeSave(careless()));
  const terminal = user.terminal("puzzle --from a.json");
  await terminal.see("guess? ");
  expect(terminal.text).not.toMatch(/better|\[\d+\]/);
  terminal.press("0\r");
  await terminal.see("Not quite");
  await terminal.answer("or done?", "play");
  await terminal.answer("guess?", "5");
  await terminal.see("Not at 5");
  terminal.press("exit\r");
  expect(await terminal.exit).toBe(0);
  const [save] = user.history("playing");
  expect([save.practice, save.moves.at(-1), save.unaided]).toEqual([true, "5", undefined]);
});
