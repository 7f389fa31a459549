import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { stepsOf } from "../../src/engine/replay.ts";
import { writeSave } from "../../src/engine/save.ts";
import { launchChromium } from "./chromium.ts";
import { buttonFor } from "./games.ts";
import { startHost } from "./host.ts";

const COMMAND = fileURLToPath(new URL("../../dist/node/hindsight.js", import.meta.url));
const PATIENCE = 30_000;
let browser: Browser;

export function useChromium() {
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
}

/** A new browser profile on a host of its own. The test fails on any script error or request to elsewhere. */
export async function visit(link = "", { folder, stored, before, ...options } = {}) {
  const host = await startHost(folder);
  const localStorage = Object.entries(stored ?? {}).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    reducedMotion: "reduce",
    serviceWorkers: "block",
    storageState: stored && { cookies: [], origins: [{ origin: new URL(host.url).origin, localStorage }] },
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);
  const faults = [];
  context.on("request", (request) => request.url().startsWith(host.url) || faults.push(request.url()));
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

export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const follow = (page, name) => page.getByRole("link", { name }).first().click();

/** Makes one move with the screen's own controls. */
export async function move(page, edition, text) {
  const button = buttonFor(edition, text);
  if (button) return page.locator(button).click();
  await page.locator("#amount").fill(text);
  await page.keyboard.press("Enter");
}

/** Repeats a game's moves, and says yes to each warning that its rules give. */
export async function repeat(page, match, from = 0) {
  for (const step of stepsOf(match).slice(from)) {
    await move(page, match.edition, match.edition.spell(step.action));
    const warning = match.edition.voice.warning(step.view, step.prompt, step.action);
    if (!warning) continue;
    await textOf(page, "dialog").toContain(warning);
    await page.getByRole("button", { name: /^Yes, / }).click();
  }
}

export const dumpOf = (page) => page.evaluate(() => ({ ...localStorage }));

/** The stored saves, in the order of their keys. */
export async function savesIn(page) {
  return Object.entries(await dumpOf(page))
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
