import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { firstLoad, firstLoadFiles } from "../../bench/size.ts";
import { playLink, startLink } from "../../src/engine/links.ts";
import { EDITIONS, GAMES } from "../../src/games/index.ts";
import { CLASSROOM } from "./chromium.ts";
import { gameOf, wholeGame } from "./games.ts";
import { BUILT_APP } from "./host.ts";
import {
  begin,
  follow,
  playOn,
  press,
  repeat,
  savesIn,
  scratchFolder,
  textOf,
  useChromium,
  visit,
} from "./visit.ts";

useChromium();

async function visitAndKeep(link, options) {
  const opened = await visit(link, { serviceWorkers: "allow", ...options });
  await opened.page.waitForFunction(() => navigator.serviceWorker.controller);
  return opened;
}

test.each(GAMES)(
  "$title can be played on a first load of at most 60 kB gzipped, and on that alone",
  async ({ game }) => {
    expect(firstLoad(game)).toBeLessThanOrEqual(60_000);
    const files = [...firstLoadFiles(game)];
    const counted = (url) =>
      url.pathname.endsWith("/") || files.some((file) => url.pathname.endsWith(`/${file}`));
    const before = (page) =>
      page.route(
        (url) => !counted(url),
        (route) => route.abort(),
      );
    const { page, host } = await visit("", { before });
    const editions = EDITIONS.filter((edition) => edition.game === game);
    for (const edition of editions) {
      const match = wholeGame(edition, "first");
      await page.goto(host.url + playLink(match));
      await press(page, "Begin");
      await repeat(page, match);
      await page.locator(".ending").waitFor();
    }
    expect(await savesIn(page)).toHaveLength(editions.length);
  },
);

test("after one visit it can be installed, and everything works with the host gone", async () => {
  const { page, context, host } = await visitAndKeep();
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, which is the only thing that may stand in the way.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(JSON.parse((await devtools.send("Page.getAppManifest")).data)).toMatchObject({
    start_url: "./",
    display: "standalone",
  });
  host.stop();
  for (const edition of GAMES) {
    await page.goto(`${host.url}?from=${edition.game}${startLink("new", edition)}`);
    await press(page, "Begin");
    await press(page, "Ask the coach");
    await press(page, "Play that move");
  }
  await page.reload();
  await follow(page, "History");
  await textOf(page, ".game-row .tag").toBe("assisted\nassisted\nassisted");
});

test("an update is offered on coming back to the tab, waits to be asked for, and loses no game", async () => {
  const folder = scratchFolder();
  cpSync(BUILT_APP, folder, { recursive: true });
  const reign = gameOf("hammurabi", "42");
  const { page } = await visitAndKeep(playLink(reign), { folder });
  await press(page, "Begin");
  await playOn(page, reign, "10");
  await textOf(page, ".notice").toBe("");

  const edit = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  edit("index.html", "<head>", '<head><meta name="edition" content="next">');
  edit("sw.js", /(index\.html",revision:")\w+/, "$1next");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await textOf(page, ".notice").toContain("A new version");
  await playOn(page, gameOf("hammurabi", "42", ["10"]), "2000");
  expect(await page.locator("meta[name=edition]").count()).toBe(0);

  await press(page, "Update");
  await page.locator("meta[name=edition]").waitFor({ state: "attached" });
  await textOf(page, "label[for=amount]").toMatch(/plant/i);
  expect(await savesIn(page)).toMatchObject([{ moves: ["10", "2000"] }]);
});

test("over plain http on a classroom's network it plays, hints, grades and copies", async () => {
  const match = wholeGame(GAMES[0], "class");
  const page = await begin(match, { hostname: CLASSROOM });
  expect(await page.evaluate("isSecureContext")).toBe(false);
  await press(page, "Ask the coach");
  await textOf(page, ".hint").toContain("The coach would");
  await repeat(page, match);
  await textOf(page, ".choices").toContain("Choices: ");
  await press(page, "Share");
  await press(page, "Copy: A link to the same seed");
  await textOf(page, ".copyable [role=status]").toContain("Copied.");
});

test("in a browser that is too old, or opened from disk, it says what to do", async () => {
  const before = (page) => page.addInitScript(() => delete Array.prototype.toReversed);
  const { page } = await visit("", { before });
  await page.getByText("update this browser").waitFor();
  await page.goto(pathToFileURL(join(BUILT_APP, "index.html")).href);
  await page.getByText("run hindsight web").waitFor();
});
