import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gameLink, playLink } from "../../src/engine/links.ts";
import { openLink } from "../../src/engine/open-link.ts";
import { isRefusal } from "../../src/engine/refusal.ts";
import { CATALOG } from "../../src/games/catalog.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { gameOf, wholeGame } from "./games.ts";
import { dumpOf, follow, importFile, move, press, storageOf, textOf, useChromium, visit } from "./visit.ts";

useChromium();

const fixture = (name) => readFileSync(new URL(`../fixtures/links/${name}`, import.meta.url), "utf8").trim();

test.each(EDITIONS)(
  "$title, $rules rules: a link keeps any seed and every move, and never opens cut short",
  (edition) => {
    const match = wholeGame(edition, "a&b=c #d?/+%_ é🎲");
    const opened = openLink(gameLink("replay", match), CATALOG);
    expect([opened.edition, opened.seed, opened.moves]).toEqual([edition, match.seed, match.moves]);
    for (const link of [playLink(match), gameLink("replay", match)]) {
      for (let length = 3; length < link.length; length++)
        expect(isRefusal(openLink(link.slice(0, length), CATALOG))).toBe(true);
    }
  },
);

test("shared links give a friend the same seed, and the game step by step", async () => {
  const hunt = gameOf("hurkle", "h3", ["0", "10"]);
  const { page, host } = await visit(playLink(hunt, 1), {
    stored: storageOf(hunt),
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(page, "Share");
  const copied = async (label) => {
    await press(page, `Copy: ${label}`);
    await textOf(page, `.copyable:has-text("${label}") [role=status]`).toBe("Copied.");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const [seedLink, replayLink] = [
    await copied("A link to the same seed"),
    await copied("A link that replays these moves"),
  ];

  const { page: friend, host: theirs } = await visit(replayLink.replace(host.url, ""));
  await press(friend, "Next move");
  await textOf(friend, ".caption").toContain("Not at 0. The Hurkle is to the right.");
  await friend.waitForURL(/at=1/);
  await friend.reload();
  await press(friend, "Next move");
  await textOf(friend, ".caption").toContain("You found the Hurkle at 10");
  expect(await dumpOf(friend)).toEqual({});
  await friend.goto(seedLink.replace(host.url, theirs.url));
  await press(friend, "Begin");
  await move(friend, hunt.edition, "10");
  await textOf(friend, ".ending").toContain("You found the Hurkle at 10, after 1 guess.");
});

test("a damaged link gets a message that says why, and harms no stored game", async () => {
  const reign = gameOf("hammurabi", "42", ["10", "2000"]);
  const link = gameLink("replay", reign);
  const { page, host } = await visit("", { stored: storageOf(reign) });
  for (const [damaged, cause] of [
    [link.replace("2000", "200"), "cut short or damaged"],
    [link.replace("#/1/", "#/4/"), "newer version"],
    [link.replace("rulesVersion=1", "rulesVersion=9"), "newer rules version"],
    [link.replace("hammurabi", "chess"), "unknown game"],
    ["#%E0%A4%A", "cut short or damaged"],
    [gameLink("review", reign), "not finished"],
  ]) {
    await page.goto(host.url + damaged);
    await textOf(page, "[role=alert], .refusal").toContain(cause);
  }
  expect(await dumpOf(page)).toEqual(storageOf(reign));
});

test("a seed that looks like HTML is shown as text", async () => {
  const seed = "<img src=x>";
  const { page } = await visit("#/more");
  await page.getByRole("combobox", { name: "Game" }).selectOption("Hurkle");
  await page.getByRole("textbox", { name: "Seed" }).fill(` ${seed} `);
  await press(page, "Play this seed");
  await press(page, "Begin");
  await move(page, gameOf("hurkle", seed).edition, "0");
  for (const next of ["History", "Replay", "Hindsight"]) {
    await textOf(page, ".seed").toBe(`Seed ${seed}`);
    expect(await page.locator("main img").count()).toBe(0);
    await follow(page, next);
  }
});

// These files were written by the first release. They must open for ever, so they are never made anew.
describe("format 1", () => {
  test("a link to a seed, and one that replays a game", async () => {
    const { page, host } = await visit(fixture("seed.txt"));
    await textOf(page, "h1, .seed").toBe("Hurkle (grid)\nSeed für Ada & Bob");
    await page.goto(host.url + fixture("replay.txt"));
    await page.getByRole("slider").press("End");
    await textOf(page, ".caption").toContain(
      "You are revered: 4 stars out of 4.The toll is 0, and there are 33.2 acres",
    );
  });

  test("a browser's storage, and its exported history", async () => {
    const stored = JSON.parse(fixture("storage.json"));
    const { page } = await visit("#/history", { stored });
    await textOf(page, ".name").toBe(
      "Hurkle Guess 2\nHurkle (grid) Guess 2\nHurkle ○○○ escaped\nHammurabi ★★★★ revered",
    );
    // Grades come after the list is drawn, so the list is whole only once both are there.
    await textOf(page, ".grade").toBe(
      "Choices: poor (cost 50 wins in 100)\nChoices: excellent (cost 0.02 stars)",
    );
    const { page: other } = await visit("#/history");
    await importFile(other, "history.json", fixture("history.json"));
    await textOf(other, "main ul").toBe((await page.locator("main ul").allTextContents()).join("\n"));
  });
});

// Written by the second release, and never made anew either.
test("format 2: a browser's storage, with rules files, a sprint, a name and a missed puzzle", async () => {
  const { localStorage: stored, records } = JSON.parse(fixture("storage-2.json"));
  const before = (page) => page.clock.setFixedTime("2026-12-26T12:00Z");
  const { page, host } = await visit("", { stored, before, timezoneId: "Europe/London" });
  await page.evaluate(storeRecords, records);
  await page.goto(`${host.url}#/history`);
  await page.reload();
  await textOf(page, ".name").toBe(
    [
      "Hurkle Guess 2",
      "Hammurabi (A short reign) Year 2",
      "Hurkle (Zoë's long line) ○○● found in 3 of 3",
      "Scrap (sprint) ✓✓✓ $1,410, 3 quotas met",
    ].join("\n"),
  );
  await textOf(page, ".tag").toBe("no hints\ndaily, 25 December");
  await textOf(page, ".grade").toMatch(/^Choices: .+\nChoices: .+$/);
  expect(await page.getByLabel("Your name").inputValue()).toBe("Zoë");
  await follow(page, "A short reign");
  await textOf(page, ".scene").toContain("Year 2 of 3");
  await page.goto(`${host.url}#/stats`);
  await textOf(page, '.record[data-game="scrap"] dd').toBe("1\n1 day\n$1,410\n$1,410");
  await page.goto(`${host.url}#/puzzles`);
  await textOf(page, ".game-row:nth-child(2)").toMatch(/missed\s*25 December/);
  expect(await dumpOf(page)).toMatchObject(stored);
  // The try is history now, and outlives IndexedDB.
  const names = async () => (await indexedDB.databases()).map(({ name }) => name);
  await expect.poll(() => page.evaluate(names)).toEqual(["hindsight-cache"]);
  await page.evaluate(() => void indexedDB.deleteDatabase("hindsight-cache"));
  await page.reload();
  await textOf(page, ".game-row:nth-child(2)").toMatch(/missed\s*25 December/);
});

// Written by version 2.0.
test("a browser's storage with a record of a puzzle", async () => {
  const stored = JSON.parse(fixture("storage-3.json"));
  const before = (page) => page.clock.setFixedTime("2026-12-31T12:00Z");
  const { page, host } = await visit("#/history", { stored, before, timezoneId: "Europe/London" });
  await textOf(page, ".name").toBe("Hammurabi Year 2\nHurkle ○○● found in 3 of 3");
  expect(await page.getByLabel("Your name").inputValue()).toBe("Zoë");
  await page.goto(`${host.url}#/puzzles`);
  await textOf(page, ".game-row:nth-child(1)").toMatch(/missed\s*Today/);
});

/** Runs in the page. */
function storeRecords(records) {
  return new Promise((done) => {
    const opening = indexedDB.open("hindsight-records", 1);
    opening.onupgradeneeded = () => {
      const table = opening.result.createObjectStore("records");
      for (const [name, text] of Object.entries(records)) table.put(text, name);
    };
    opening.onsuccess = () => done(opening.result.close());
  });
}
