import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { dailySeed } from "../../src/engine/daily.ts";
import { playLink } from "../../src/engine/links.ts";
import { rewind } from "../../src/engine/replay.ts";
import { HAMMURABI } from "../../src/games/hammurabi/editions.ts";
import { User } from "../support/command.ts";
import { downloaded, importFile, repeat, savesIn, textOf, useChromium, visit } from "./visit.ts";

useChromium();

const NOON = "2027-03-01T12:00:00Z";
const GAME = playOut(HAMMURABI, dailySeed(HAMMURABI, "2027-03-01"));

/** How many moves are made when a year begins. */
const movesBefore = (year) =>
  year > 10 ? GAME.moves.length : GAME.moves.findIndex((_, at) => rewind(GAME, at).view.year === year);

test("a challenge stays one game that counts, as it goes to and fro by history, link and save", async () => {
  const user = new User();
  user.setClock(NOON);
  const { page, host } = await visit("#/history", {
    timezoneId: "UTC",
    before: (page) => page.clock.setFixedTime(NOON),
  });

  async function yearInTerminal(call, year, opening = []) {
    const terminal = user.terminal(call);
    for (const typed of [...opening, ...GAME.moves.slice(movesBefore(year), movesBefore(year + 1)), "exit"])
      await terminal.answer("How many", typed);
    expect([await terminal.exit, terminal.text.includes("practice")]).toEqual([0, false]);
  }

  async function yearsInBrowser(file, first, last = first) {
    await importFile(page, file, readFileSync(user.path(file)));
    await textOf(page, "[role=status]").toMatch(/1 (game imported|brought up to date)/);
    await page.goto(host.url + playLink(GAME));
    await repeat(page, rewind(GAME, movesBefore(last + 1)), movesBefore(first));
    await page.goto(`${host.url}#/history`);
  }

  const link = () => page.getByRole("link", { name: "Replay" }).evaluate(({ href }) => href);

  await yearInTerminal("play hammurabi --daily", 1, ["hint"]);
  user.run("export all.json --force");
  await yearsInBrowser("all.json", 2);
  await yearInTerminal(["resume", await link()], 3);
  user.run("export all.json --force");
  await yearsInBrowser("all.json", 4);
  writeFileSync(user.path("one.json"), await downloaded(page, "Export"));
  await yearInTerminal("resume one.json", 5);
  await yearsInBrowser("one.json", 6);
  writeFileSync(user.path("all.json"), await downloaded(page, "Export all"));
  user.run("import all.json");
  await yearInTerminal("resume", 7);
  user.run("export all.json --force");
  await yearsInBrowser("all.json", 8, 10);
  user.run(["import", await link(), "one.json", "all.json"]);

  const whole = [{ moves: GAME.moves, daily: "2027-03-01", assisted: true }];
  expect([await savesIn(page), user.history("finished"), user.history("playing")]).toMatchObject([
    whole,
    whole,
    [],
  ]);
  expect(JSON.parse(user.run("stats --json").stdout).stats).toMatchObject([
    { played: 1, practice: 0, streak: 1 },
  ]);
});
