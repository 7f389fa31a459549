import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { firstLoad, firstLoadFiles } from "../../bench/size.ts";
import { GAMES } from "../../src/games/index.ts";
import { playLink, startLink } from "../../src/web/shell/links.ts";
import { gameOf } from "./games.ts";
import { BUILT_APP } from "./host.ts";
import { follow, move, press, savesIn, scratchFolder, textOf, useChromium, visit } from "./visit.ts";

useChromium();

async function visitAndKeep(link, options) {
  const opened = await visit(link, { serviceWorkers: "allow", ...options });
  await opened.page.waitForFunction(() => navigator.serviceWorker.controller);
  return opened;
}

test("the first load is at most 60 kB gzipped, and every game can be played on it alone", async () => {
  expect(firstLoad()).toBeLessThanOrEqual(60_000);
  const counted = (url) =>
    url.pathname.endsWith("/") ||
    [...firstLoadFiles().keys()].some((file) => url.pathname.endsWith(`/${file}`));
  const before = (page) =>
    page.route(
      (url) => !counted(url),
      (route) => route.abort(),
    );
  const { page, host } = await visit("", { before });
  for (const edition of GAMES) {
    await page.goto(host.url + startLink("new", edition));
    await press(page, "Begin");
    await move(page, edition, edition.game === "scrap" ? "start" : "0");
  }
  expect(await savesIn(page)).toHaveLength(GAMES.length);
});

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

test("an update waits to be asked for, and loses no game", async () => {
  const folder = scratchFolder();
  cpSync(BUILT_APP, folder, { recursive: true });
  const reign = gameOf("hammurabi", "42");
  const { page } = await visitAndKeep(playLink(reign), { folder });
  await press(page, "Begin");
  await move(page, reign.edition, "10");
  await textOf(page, ".notice").toBe("");

  const edit = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  edit("index.html", "<head>", '<head><meta name="edition" content="next">');
  edit("sw.js", /(index\.html",revision:")\w+/, "$1next");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await textOf(page, ".notice").toContain("A new version");
  await move(page, reign.edition, "2000");
  expect(await page.locator("meta[name=edition]").count()).toBe(0);

  await press(page, "Update");
  await page.locator("meta[name=edition]").waitFor({ state: "attached" });
  await textOf(page, ".order [aria-current]").toBe("Plant");
  expect(await savesIn(page)).toMatchObject([{ moves: ["10", "2000"] }]);
});
