import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeEach, expect, onTestFinished } from "vitest";
import { playLink } from "../../src/engine/links.ts";
import { orThrow } from "../../src/engine/refusal.ts";
import { replay } from "../../src/engine/replay.ts";
import { writeSave } from "../../src/engine/save.ts";
import { launchChromium } from "./chromium.ts";
import { repeatGame } from "./games.ts";
import { NEW_GESTURE } from "./hands.ts";
import { startHost } from "./host.ts";

const COMMAND = fileURLToPath(new URL("../../dist/node/hindsight.js", import.meta.url));
const PATIENCE = 30_000;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const touchScreens = new WeakSet();
let browser: Browser | undefined;

export function useChromium() {
  beforeEach(async (test) => {
    browser ??= await launchChromium(test);
  });
  afterAll(async () => {
    await browser?.close();
    browser = undefined;
  });
}

/** A new browser profile on a host of its own. The test fails on any script error or request to elsewhere. */
export async function visit(
  link = "",
  { folder, intercept, hostname = "127.0.0.1", stored, before, ...options } = {},
) {
  const { url, stop } = await startHost(folder, intercept);
  const host = { url: url.replace("127.0.0.1", hostname), stop };
  const localStorage = Object.entries(stored ?? {}).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    reducedMotion: "reduce",
    serviceWorkers: "block",
    storageState: stored && { cookies: [], origins: [{ origin: new URL(host.url).origin, localStorage }] },
    ...options,
  });
  if (options.hasTouch) touchScreens.add(context);
  context.setDefaultTimeout(PATIENCE);
  const faults = [];
  context.on(
    "request",
    (request) =>
      [host.url, "file:"].some((start) => request.url().startsWith(start)) || faults.push(request.url()),
  );
  context.on("weberror", (event) => faults.push(String(event.error())));
  context.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  onTestFinished(async () => {
    await context.close();
    host.stop();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await before?.(page);
  await page.goto(host.url + link);
  return { page, context, host };
}

/** Waits for an element's text. */
export function textOf(page, selector) {
  return expect.poll(
    () =>
      page
        .locator(selector)
        .allTextContents()
        .then((texts) => texts.join("\n")),
    { timeout: PATIENCE, interval: 20 },
  );
}

/** Waits until all of each thing is on the screen, with nothing over its middle. */
export async function expectInView(page, ...selectors) {
  const whole = (element) => {
    const { top, bottom, left, width, height } = element.getBoundingClientRect();
    return (
      top > -1 &&
      bottom < innerHeight + 1 &&
      element.contains(document.elementFromPoint(left + width / 2, top + height / 2))
    );
  };
  for (const selector of selectors)
    await expect
      .poll(() => page.locator(selector).first().evaluate(whole), { message: selector, timeout: PATIENCE })
      .toBe(true);
}

/** Clicks, or taps on a touch screen, as a gesture of its own however soon it follows the last. */
export async function tap(locator) {
  const page = locator.page();
  await page.evaluate(NEW_GESTURE);
  await (touchScreens.has(page.context()) ? locator.tap() : locator.click());
}

/** The same for a key. */
export async function strike(page, key) {
  await page.evaluate(NEW_GESTURE);
  await page.keyboard.press(key);
}

export const press = (page, name) => tap(page.getByRole("button", { name, exact: true }).first());
export const follow = (page, name) => tap(page.getByRole("link", { name }).first());

/** Opens a game's seed as a newcomer, and gets past the primer. */
export async function begin(match, options) {
  const { page } = await visit(playLink(match), options);
  await press(page, "Begin");
  return page;
}

export function handsOn(page) {
  return {
    click: (xpath) => tap(page.locator(xpath).first()),
    async enter(field, text) {
      await page.evaluate(NEW_GESTURE);
      await page.locator(field).fill(text);
      await strike(page, "Enter");
    },
  };
}

/** Repeats a game's moves with the screen's own controls, and says yes to each warning. */
export const repeat = (page, match, from = 0) => repeatGame(handsOn(page), match, from);

/** Makes these moves from the position that `match` is in, which stays as it is. */
export function playOn(page, match, ...moves) {
  const later = orThrow(replay(match.edition, match.seed, [...match.moves, ...moves]));
  return repeat(page, later, match.moves.length);
}

/** Makes one move of Hammurabi or Hurkle. A tap in Scrap can make several, so it goes through `playOn`. */
export async function move(page, { game }, text) {
  if (game === "hammurabi") return handsOn(page).enter("#amount", text);
  return handsOn(page).click(`//button[@aria-label="${text}"]`);
}

export const dumpOf = (page) => page.evaluate(() => ({ ...localStorage }));

/** The stored saves, in the order of their keys. */
export async function savesIn(page) {
  return Object.entries(await dumpOf(page))
    .filter(([key]) => key.startsWith("hindsight/1/"))
    .sort()
    .map(([, text]) => JSON.parse(text));
}

/** A browser's storage, holding these first tries. */
export function storageOf(...matches) {
  return Object.fromEntries(
    matches.map((match) => [`hindsight/1/${match.game}/${match.rules}/1/${match.seed}`, writeSave(match)]),
  );
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

export function importFile(page, name, content) {
  return page
    .getByLabel("Import")
    .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(content) });
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "hindsight-browser-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command with --json, and gives the last object that it prints. */
export function inTerminal(words, lines = []) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [COMMAND, ...words, "--json"], {
    input: lines.join("\n"),
    encoding: "utf8",
    env: { ...process.env, HINDSIGHT_HOME: scratchFolder() },
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout.trim().split("\n").at(-1));
}
