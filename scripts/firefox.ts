// Plays each game to its end in Firefox, holds the results against Node's, and goes on offline.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { launch, type Page } from "puppeteer-core";
import { tellReview } from "../src/coach/story.ts";
import { editionTitle } from "../src/engine/edition.ts";
import type { Match } from "../src/engine/match.ts";
import { orThrow } from "../src/engine/refusal.ts";
import { type Save, stateOf } from "../src/engine/save.ts";
import { count } from "../src/engine/wording.ts";
import { EDITIONS } from "../src/games/index.ts";
import { readTable } from "../src/node/tables.ts";
import { playLink } from "../src/web/shell/links.ts";
import { repeatGame, wholeGame } from "../tests/browser/games.ts";
import { NEW_GESTURE } from "../tests/browser/hands.ts";
import { startHost } from "../tests/browser/host.ts";

function findFirefox(): string {
  const { FIREFOX_PATH, PATH = "", PROGRAMFILES = "" } = process.env;
  const path =
    FIREFOX_PATH ??
    [
      ...PATH.split(delimiter).flatMap((folder) => [join(folder, "firefox"), join(folder, "firefox-esr")]),
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      join(PROGRAMFILES, "Mozilla Firefox", "firefox.exe"),
    ].find((candidate) => existsSync(candidate));
  if (!path) throw new Error("Firefox was not found. Install it, or set FIREFOX_PATH to it.");
  return path;
}

async function click(page: Page, xpath: string): Promise<void> {
  await page.evaluate(NEW_GESTURE);
  await (await page.waitForSelector(`xpath/${xpath}`))?.click();
}

async function textOf(page: Page, selector: string): Promise<string | null | undefined> {
  return (await page.waitForSelector(selector))?.evaluate((element) => element.textContent);
}

async function repeat(page: Page, match: Match): Promise<void> {
  await click(page, '//button[.="Begin"]');
  const enter = async (field: string, text: string): Promise<void> => {
    await page.focus(field);
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  };
  await repeatGame({ click: (xpath) => click(page, xpath), enter }, match);
  await page.waitForSelector(".ending");
}

async function checkSave(page: Page, match: Match): Promise<void> {
  const texts = await page.evaluate(() => Object.values<string>({ ...localStorage }));
  const saves = texts.map((text): Save => JSON.parse(text));
  const save = saves.find(({ game, rules }) => game === match.game && rules === match.rules);
  assert.deepEqual(
    [save?.moves, save?.state, save?.outcome],
    [match.moves, stateOf(match.view), match.outcome],
  );
}

const matches = EDITIONS.map((edition) => wholeGame(edition, "Fïrefox 42"));
const browser = await launch({ browser: "firefox", executablePath: findFirefox() });
const host = await startHost();
try {
  console.log(await browser.version());
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 900 });
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(host.url);
  const open = (link: string): Promise<void> => page.evaluate((to) => location.assign(to), link);

  for (const match of matches) {
    await open(playLink(match));
    await repeat(page, match);
    await checkSave(page, match);
    const { edition, outcome } = match;
    console.log(
      `${editionTitle(edition)}: ${count(match.moves.length, "move")}, ${outcome && edition.voice.scale.result(outcome)}, as in Node`,
    );
  }

  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  host.stop();
  await page.reload();
  await page.waitForSelector(".ending");
  for (const match of matches) {
    await open(playLink(match, 1));
    await click(page, `//main[.//h1="${editionTitle(match.edition)}"]//a[.="Was it skill or luck?"]`);
    assert.equal(await textOf(page, ".headline"), orThrow(await tellReview(match, readTable)).story.headline);
  }
  console.log("Offline: it reloads, and every game's review is as in Node");
  assert.deepEqual(errors, []);
} finally {
  host.stop();
  await browser.close();
}
