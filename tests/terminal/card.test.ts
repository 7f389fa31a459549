import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { writeSave } from "../../src/engine/save.ts";
import { EDITIONS, findEdition } from "../../src/games/index.ts";
import { asInput, jsonLines, User } from "../support/command.ts";

it.each(EDITIONS)("prints the card of $game ($rules), and has a bot that plays it", async (edition) => {
  const user = new User();
  const named = `${edition.game} --rules ${edition.rules}`;
  const { rules } = await edition.loadCard();
  expect(JSON.parse(user.run(`card ${named} --json`).stdout).rules).toMatchObject(
    rules.map(({ id, text }) => ({ id, text })),
  );
  const byRules = (view, prompt) =>
    edition.spell(rules.map((rule) => rule.move(view, prompt)).find((move) => move !== null));
  const { outcome, view } = playOut(edition, "a", byRules);
  expect(jsonLines(user.run(`play ${named} --seed a --bot card --json`).stdout).at(-1)).toMatchObject({
    outcome,
    view,
  });
});

it("shows the card in mid-game without the assisted mark, and says that a rules file has none", async () => {
  const user = new User();
  const [{ text }] = (await findEdition("hurkle").loadCard()).rules;
  expect(user.run("play hurkle --seed demo --save a.json", "card\n5\n0\n1\n").stdout).toContain(text);
  expect(JSON.parse(user.run("review a.json --json").stdout).assisted).toBe(false);
  writeFileSync(user.path("own.json"), '{"game": "hurkle", "places": 30}');
  expect(user.run("card hurkle --rules own.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no strategy card"),
  });
});

it("teaches a rule: its reason, positions, then a game", async () => {
  const [{ reason }] = (await findEdition("hurkle").loadCard()).rules;
  const { stdout, status } = new User().run("learn hurkle --seed a", asInput(["skip", "yes", 0, 1, 2]));
  expect([status, stdout.includes(reason)]).toEqual([0, true]);
  expect(stdout).toMatch(
    /Guess 1: you chose to guess 0\. The rule says to guess 5\..*That was the last rule/s,
  );
  expect(new User().run("learn hurkle --seed a", "yes\n").stdout).toMatch(
    /Position 1 of 3.*--lesson middle/s,
  );
  expect(new User().run("learn hurkle --lesson edge")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("middle"),
  });
});

it("names in the stats the rule that is broken, with a command that practises it", () => {
  const user = new User();
  writeFileSync(
    user.path("a.json"),
    writeSave(playOut(findEdition("hurkle"), "demo", ({ guesses }) => guesses.length)),
  );
  user.run("import a.json");
  expect(JSON.parse(user.run("stats --json").stdout).stats[0].card).toMatchObject([
    { id: "middle", kept: 1, broken: 2 },
  ]);
  const [, call] = /To practise it: hindsight (.*)/.exec(user.run("stats").stdout);
  expect(user.run(call).stdout).toContain("rule 1 of 1");
});
