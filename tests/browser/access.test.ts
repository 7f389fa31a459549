import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { rewind } from "../../src/engine/replay.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { gameLink, playLink, startLink } from "../../src/web/shell/links.ts";
import { gameOf, wholeGame } from "./games.ts";
import { importFile, move, press, storageOf, useChromium, visit } from "./visit.ts";

useChromium();

const finished = EDITIONS.filter(({ rules }) => rules !== "1978").map((edition) =>
  wholeGame(edition, "over"),
);
const city = rewind(wholeGame(EDITIONS[0], "a-long-seed-".repeat(8)), 9);
const famine = gameOf("hammurabi", "famine", ["10"]);
const orbit = gameOf("scrap", "orbit");
const site = gameOf("scrap", "site", ["route Scrapyard", "start", "send 3"]);
const home = gameOf("scrap", "home", [...site.moves, "leave", "route Home", "start"]);
const line = gameOf("hurkle", "h3", ["3"]);
const map = gameOf("hurkle", "map", ["0,0"], "grid");
const stored = {
  ...storageOf(...finished, city, famine, orbit, site, home, line, map),
  "hindsight/1/hurkle/standard/1/bad": "{",
};

/** A name, a link, what shows that the screen is there, and what must be done to get to it. */
const SCREENS = [
  ["home", "#/", ".poster"],
  ["history", "#/history", "[role=status] .refusal", (page) => importFile(page, "notes.txt", "hello")],
  ["deleting", "#/history", "dialog", (page) => press(page, "Delete")],
  ["stats", "#/stats", ".histogram"],
  ["damaged link", "#/1/replay?seed=4", "[role=alert]"],
  ["primer", startLink("new", EDITIONS[1]), "dialog"],
  ["rules", playLink(city), "dialog", (page) => press(page, "Rules")],
  ["warning", playLink(famine), "dialog", (page) => move(page, famine.edition, "0")],
  ["sharing", playLink(finished[0], 1), "dialog", (page) => press(page, "Share")],
  ["hint", playLink(line), ".hint.card", (page) => press(page, "Ask the coach")],
  ...[city, orbit, site, home, map].map((match) => [`${match.game} ${match.seed}`, playLink(match), ".hint"]),
  ...finished.map((match) => [`end of ${match.game} ${match.rules}`, playLink(match, 1), ".ending"]),
  ...finished.slice(0, 3).map((match) => [`review of ${match.game}`, gameLink("review", match), ".plot"]),
  ["replay", gameLink("replay", finished[1], 3), ".stepper"],
];

// Contrast goes by the theme and layout by the width, so these two cover both of each.
test.each([
  ["light", 1200],
  ["dark", 360],
])("no screen has an axe violation or scrolls sideways: %s, %i px wide", async (colorScheme, width) => {
  const { page, host } = await visit("", { stored, colorScheme, viewport: { width, height: 740 } });
  const faults = [];
  for (const [index, [name, link, sign, reach]] of SCREENS.entries()) {
    await page.goto(`${host.url}?${index}${link}`);
    await reach?.(page);
    await page.locator(sign).first().waitFor();
    await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
    });
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
      .analyze();
    faults.push(
      ...violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes.map(({ target }) => target)}`),
    );
    if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
      faults.push(`${name}: too wide`);
  }
  expect(faults).toEqual([]);
});
