// Hints, plays and reviews every set of rules in Firefox, and goes on offline.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { launch, type Page } from "puppeteer-core";
import { NEW_GESTURE } from "../tests/browser/hands.ts";
import { startHost } from "../tests/browser/host.ts";
import { checkGame, checkPuzzle, checkReview, GAMES_TO_CHECK, type Tab } from "./browser-check.ts";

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

function tabOf(page: Page): Tab {
  return {
    evaluate: (expression) => page.evaluate(expression),
    async click(xpath) {
      await page.evaluate(NEW_GESTURE);
      await (await page.waitForSelector(`xpath/${xpath}`))?.click();
    },
    async enter(field, text) {
      const input = await page.waitForSelector(field);
      await input?.evaluate((element) => (element as HTMLInputElement).select());
      await input?.type(text);
      await page.keyboard.press("Enter");
    },
  };
}

const browser = await launch({ browser: "firefox", executablePath: findFirefox() });
const host = await startHost();
try {
  console.log(await browser.version());
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 900 });
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(host.url);
  const tab = tabOf(page);
  for (const match of GAMES_TO_CHECK) await checkGame(tab, match);

  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  host.stop();
  await page.reload();
  await page.waitForSelector(".headline");
  for (const match of GAMES_TO_CHECK) await checkReview(tab, match);
  console.log("Offline: it reloads, and every game's review is as in Node");
  await checkPuzzle(tab);
  assert.deepEqual(errors, []);
} finally {
  host.stop();
  await browser.close();
}
