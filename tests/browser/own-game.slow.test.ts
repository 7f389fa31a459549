import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameLink } from "../../src/engine/links.ts";
import { hint, startGame } from "../../src/index.ts";
import { ROOT, User } from "../support/command.ts";
import { expectInView, follow, PHONE, press, savesIn, textOf, useChromium, visit } from "./visit.ts";

useChromium();

const GAME = join(ROOT, "tests/fixtures/saves/format-3/one-more.js");

function siteOf(game) {
  const user = new User();
  expect(user.run(["web", game, "--out", "site"]).status).toBe(0);
  return user.path("site");
}

test("a site plays, hints and reviews its own game on a phone, as the library does", async () => {
  const { page } = await visit("", { ...PHONE, folder: siteOf(GAME) });
  await follow(page, "New game");
  await press(page, "Begin");
  await expectInView(page, ".plain-position", ".plain-moves");
  await press(page, "Ask the coach");
  await textOf(page, "main").toContain((await hint(startGame(GAME))).sentences[1]);
  await press(page, "stop");
  await follow(page, "Was it skill or luck?");
  await textOf(page, "main").toContain("8.142 points");
  expect(await savesIn(page)).toMatchObject([
    { format: 3, gameFile: { name: "one-more.js" }, moves: ["stop"] },
  ]);
});

test("a site keeps its game and its coach offline", async () => {
  const { page, host } = await visit("", { folder: siteOf(GAME), serviceWorkers: "allow" });
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null), { timeout: 60_000 })
    .toBe(true);
  host.stop();
  await page.reload();
  await follow(page, "New game");
  await press(page, "Begin");
  await press(page, "Ask the coach");
  await textOf(page, "main").toContain("8.142 points");
});

test("an author's words stay text", async () => {
  const user = new User();
  const markup = "<img src=x></script>";
  writeFileSync(
    user.path("game.js"),
    readFileSync(GAME, "utf8").replace("start:", `describe: () => "${markup}", start:`),
  );
  const { page } = await visit("", { folder: siteOf(user.path("game.js")) });
  await follow(page, "New game");
  await textOf(page, ".plain-position").toBe(markup);
});

test("the plain app says which file a link needs", async () => {
  const { page } = await visit(gameLink("replay", startGame(GAME)));
  await textOf(page, "main").toContain('needs the game file "one-more.js"');
});
