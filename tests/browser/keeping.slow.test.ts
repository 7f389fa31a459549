import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { playLink, startLink } from "../../src/engine/links.ts";
import { writeSave } from "../../src/engine/save.ts";
import { gameOf, wholeGame } from "./games.ts";
import {
  downloaded,
  dumpOf,
  follow,
  importFile,
  inTerminal,
  playOn,
  press,
  repeat,
  savesIn,
  scratchFolder,
  storageOf,
  tap,
  textOf,
  useChromium,
  visit,
} from "./visit.ts";

useChromium();

const hunt = gameOf("hurkle", "h3", ["0"]);
const { edition: HURKLE } = hunt;
/** Guesses at a game of Hurkle on the line, where a guess is made the same way in any position. */
const guess = (page, place) => playOn(page, gameOf("hurkle", "h3"), place);
const movesIn = async (page) =>
  (await savesIn(page)).map(({ moves, practice }) => `${moves}${practice ? " practice" : ""}`);

test("reload keeps the game, Back leaves it, and the home page offers it", async () => {
  const { page } = await visit();
  await page.evaluate((link) => location.assign(link), startLink("new", gameOf("hammurabi", "").edition));
  await press(page, "Begin");
  const seed = await page.locator(".seed").textContent();
  await page.reload();
  await press(page, "Begin");
  await playOn(page, gameOf("hammurabi", seed.replace("Seed ", "")), "10");
  await page.reload();
  await textOf(page, ".seed").toBe(seed);
  await textOf(page, ".scene .figures").toContain("Acres1,010");
  await page.goBack();
  await follow(page, seed);
  await textOf(page, ".scene .figures").toContain("Acres1,010");
  expect(await movesIn(page)).toEqual(["10"]);
});

describe("two tabs", () => {
  async function twoTabs(before) {
    const { page, context } = await visit(playLink(hunt), { stored: storageOf(hunt), before });
    const other = await context.newPage();
    await other.goto(page.url());
    return [page, other];
  }

  test("follow each other's moves", async () => {
    const [page, other] = await twoTabs();
    await guess(other, "1");
    await textOf(page, ".tried").toBe("0\n1");
    await guess(page, "10");
    await textOf(other, ".ending").toContain("You found the Hurkle");
    expect(await movesIn(page)).toEqual(["0,1,10"]);
  });

  test("keep both games when one tab slept through the other's move", async () => {
    const sleep = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
    const [page, other] = await twoTabs((tab) => tab.addInitScript(sleep));
    await guess(other, "1");
    await expect.poll(() => movesIn(page)).toEqual(["0,1"]);
    await guess(page, "2");
    await textOf(page, ".notice").toContain("Another tab has saved this game");
    expect(await movesIn(page)).toEqual(["0,1", "0,2 practice"]);
    await page.reload();
    await textOf(page, ".tried").toBe("0\n2");
  });
});

describe("storage", () => {
  async function fillStorage(page) {
    await page.evaluate(() => {
      let filler = "";
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {}
      }
    });
  }

  test("blocked: it says so, plays on, and can still export", async () => {
    const block = () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    const { page } = await visit(playLink(hunt), { before: (tab) => tab.addInitScript(block) });
    await textOf(page, ".notice").toContain("This browser blocks storage");
    await press(page, "Begin");
    await repeat(page, gameOf("hurkle", "h3", ["0", "10"]));
    await follow(page, "History");
    expect(JSON.parse(await downloaded(page, "Export all")).games).toMatchObject([{ moves: ["0", "10"] }]);
  });

  test("full: it says so once, keeps the old save, and saves everything when there is room", async () => {
    const { page } = await visit(playLink(hunt), { stored: storageOf(hunt) });
    await fillStorage(page);
    await guess(page, "1");
    await textOf(page, ".notice").toContain("storage is full");
    await press(page, "Dismiss");
    await guess(page, "10");
    await textOf(page, ".ending").toContain("You found the Hurkle");
    await textOf(page, ".notice").toBe("");
    await page.evaluate(() => localStorage.removeItem("filler"));
    expect(await movesIn(page)).toEqual(["0"]);
    await follow(page, "Same seed again");
    await guess(page, "5");
    expect(await movesIn(page)).toEqual(["0,1,10", "5 practice"]);
  });

  test("full: an import says which games were not stored", async () => {
    const { page } = await visit("#/history", { stored: storageOf(hunt) });
    await fillStorage(page);
    await importFile(page, "other.json", writeSave(gameOf("hurkle", "other", ["4"])));
    await textOf(page, "[role=status] .refusal").toMatch(/0 games imported.*full, so 1 game was not stored/);
  });

  test("the browser is asked to keep it, and where it will not, the player is told what to do", async () => {
    const likeSafari = () => {
      Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
      navigator.storage.persist = async () => {
        window.asked = true;
        return false;
      };
    };
    const before = (tab) => tab.addInitScript(likeSafari);
    const { page } = await visit(playLink(hunt), { stored: storageOf(hunt), before });
    await guess(page, "10");
    await textOf(page, ".ending").toMatch(
      /seven days without a visit.*Export your games.*Add to Home Screen.*import/,
    );
    expect(await page.evaluate(() => window.asked)).toBe(true);
  });

  test("a damaged game is named and left alone, and the rest work", async () => {
    const stored = { ...storageOf(hunt), "hindsight/1/hurkle/standard/1/cut": writeSave(hunt).slice(0, 60) };
    const { page, host } = await visit("#/history", { stored });
    await textOf(page, "main").toMatch(/Seed h3.*1\/cut is skipped.*cut short/);
    await page.goto(host.url + playLink(gameOf("hurkle", "cut"), 1));
    await textOf(page, "[role=alert]").toContain("cut short");
    expect(await dumpOf(page)).toEqual(stored);
  });

  test("a game is deleted only after a yes", async () => {
    const { page } = await visit("#/history", { stored: storageOf(hunt) });
    await press(page, "Delete");
    await page.keyboard.press("Escape");
    expect(await movesIn(page)).toEqual(["0"]);
    await press(page, "Delete");
    await press(page, "Delete it");
    expect(await movesIn(page)).toEqual([]);
  });
});

describe("files", () => {
  test("a game goes from the terminal to the browser, back, and here again as one game", async () => {
    const file = join(scratchFolder(), "reign.json");
    inTerminal(["play", "hammurabi", "--seed", "42", "--save", file], ["10"]);
    const { page } = await visit("#/history");
    await importFile(page, "reign.json", readFileSync(file));
    await follow(page, "Seed 42");
    await playOn(page, gameOf("hammurabi", "42", ["10"]), "2000");
    await press(page, "Share");
    writeFileSync(file, await downloaded(page, "Export the save file"));
    expect(inTerminal(["resume", file], ["100"]).view).toEqual(
      gameOf("hammurabi", "42", ["10", "2000", "100"]).view,
    );
    await follow(page, "History");
    await importFile(page, "reign.json", readFileSync(file));
    await textOf(page, ".standing").toBe("Year 2");
    expect(await movesIn(page)).toEqual(["10,2000,100"]);
  });

  test("a rewritten save opens as the clean one does, and another line of play is kept as practice", async () => {
    const text = `\ufeff${JSON.stringify(JSON.parse(writeSave(hunt)), null, "\t").replaceAll("\n", "\r\n")}`;
    const { page } = await visit("#/history");
    await importFile(page, "utf16.json", Buffer.from(text, "utf16le"));
    await textOf(page, "[role=status]").toBe('"utf16.json": 1 game imported.');
    await importFile(page, "utf8.json", text);
    await textOf(page, "[role=status]").toBe('"utf8.json": 0 games imported, 1 already here.');
    await importFile(page, "other.json", writeSave(gameOf("hurkle", "h3", ["4"])));
    await textOf(page, "[role=status]").toMatch(/^"other.json": 1 game imported.*imported one is practice/);
    expect(await movesIn(page)).toEqual(["0", "4"]);
    await textOf(page, ".tag").toBe("practice");
  });

  test("a damaged file gets a message that says why, and harms nothing", async () => {
    const save = writeSave(hunt);
    const { page } = await visit("#/history", { stored: storageOf(hunt) });
    for (const [content, cause] of [
      [save.slice(0, -20), "cut short"],
      ["", "empty"],
      ["Dear Hurkle,", "not a Hindsight save"],
      [save.replace('["0"]', '["99"]'), "impossible game"],
      [save.replace('"format": 1', '"format": 4'), "newer save format"],
      [save + " ".repeat(1024 * 1024), "over 1 MB"],
      [`{"history": 1, "games": [${save}`, "history that is cut short"],
      ['{"history": 2, "games": []}', "history from a newer version"],
      [`{"history": 1, "games": [7, ${save}]}`, "1 already here. Game 1 is skipped"],
    ]) {
      await importFile(page, "game.json", content);
      await textOf(page, "[role=status] .refusal").toContain(cause);
    }
    expect(await dumpOf(page)).toEqual(storageOf(hunt));
  });

  test("the whole history moves to another browser, and importing it twice adds nothing", async () => {
    const reign = wholeGame(gameOf("hammurabi", "").edition, "42");
    const { page } = await visit(playLink(hunt), { stored: storageOf(hunt, reign) });
    await guess(page, "10");
    await follow(page, "Same seed again");
    await guess(page, "0");
    await follow(page, "History");
    const history = await downloaded(page, "Export all");
    const { page: elsewhere } = await visit("#/history");
    for (const report of ["3 games imported.", "0 games imported, 3 already here."]) {
      await importFile(elsewhere, "all.json", history);
      await textOf(elsewhere, "[role=status]").toBe(`"all.json": ${report}`);
      expect(await dumpOf(elsewhere)).toEqual(await dumpOf(page));
    }
  });
});

test("the name on the History page goes on what is exported, and not on what is stored", async () => {
  const { page } = await visit("#/history", { stored: storageOf(hunt) });
  await page.getByLabel("Your name").fill(" <b>Zoë</b>");
  await page.reload();
  const [one, all] = [await downloaded(page, "Export"), await downloaded(page, "Export all")].map(JSON.parse);
  expect([one.player, all.games[0].player]).toEqual(["<b>Zoë</b>", "<b>Zoë</b>"]);
  expect(await dumpOf(page)).toMatchObject(storageOf(hunt));
});

describe("progress", () => {
  const reigns = ["a", "b", "c"].map((seed) => wholeGame(gameOf("hammurabi", "").edition, seed));
  const PROGRESS =
    /In 3 first tries without hints, your choices cost [\d.]+ stars on average. The rule that cost you most/;

  test("stored games are graded once, and shown without the coach from then on", async () => {
    const { page, context } = await visit("#/stats", {
      stored: storageOf(...reigns, gameOf("hammurabi", "d", ["1"])),
    });
    await textOf(page, ".record").toMatch(PROGRESS);
    await textOf(page, ".record").toContain("1 unfinished");
    expect(await page.locator(".cost-chart .bars i").count()).toBe(3);
    await follow(page, "History");
    await textOf(page, ".grade").toMatch(/^(Choices: \w+ \(cost .*\)\n?){3}$/);
    await context.route("**/tables/**", (route) => route.abort());
    await page.reload();
    await follow(page, "Stats");
    await textOf(page, ".record").toMatch(PROGRESS);
  });

  test("it is shown where the browser has no database for it", async () => {
    const before = (tab) =>
      tab.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
    const { page } = await visit("#/stats", { stored: storageOf(...reigns), before });
    await textOf(page, ".record").toMatch(PROGRESS);
  });
});

describe("the daily challenge", () => {
  async function dailyAt(time) {
    const before = (page) => page.clock.install({ time });
    const { page } = await visit(startLink("daily", HURKLE), { timezoneId: "Europe/London", before });
    await press(page, "Begin");
    return page;
  }

  async function win(page, date) {
    await page.waitForURL(new RegExp(`seed=daily-hurkle-${date}`));
    await guess(page, String(wholeGame(HURKLE, `daily-hurkle-${date}`).view.hidingPlace));
  }

  test("is the new day's at 00:30 on the day after the clocks go forward", async () => {
    await textOf(await dailyAt("2026-03-30T00:30+01:00"), ".labels").toBe("daily, 30 March");
  });

  test("three wins on three days running are a streak of 3, and a second try is practice", async () => {
    const page = await dailyAt("2026-03-28T12:00Z");
    await win(page, "2026-03-28");
    for (const date of ["2026-03-29", "2026-03-30"]) {
      await page.clock.fastForward("24:00:00");
      await follow(page, "Play today's");
      await win(page, date);
    }
    await textOf(page, ".ending").toContain("Daily streak: 3 days.");
    await press(page, "Share");
    await expect
      .poll(() => page.getByRole("textbox", { name: "The result" }).first().inputValue(), { timeout: 30_000 })
      .toMatch(/^Hindsight: Hurkle, daily 2026-03-30\n● found in 1 of 3\nChoices: .*\nhttp/);
    await press(page, "Close");
    await follow(page, "Same seed again");
    await textOf(page, ".labels").toContain("practice");
    await win(page, "2026-03-30");
    await follow(page, "Stats");
    await textOf(page, ".record").toMatch(/Played3Daily streak3 days.*1 more as practice/);
  });

  test("a tab left open overnight gets a fresh puzzle, and yesterday's stays in the history", async () => {
    const page = await dailyAt("2026-05-01T22:00+01:00");
    const miss = wholeGame(HURKLE, "daily-hurkle-2026-05-01").view.hidingPlace === 0 ? "1" : "0";
    await guess(page, miss);
    await follow(page, "Hindsight");
    const challenge = page.locator(".poster[data-game=hurkle]").getByRole("link", { name: "Today" });
    expect(await challenge.textContent()).toContain("Guess 2");
    await page.clock.fastForward("10:00:00");
    await textOf(page, "main").toContain("challenges of 2 May");
    expect(await challenge.textContent()).not.toContain("Guess 2");
    await tap(challenge);
    await textOf(page, ".guesses").toBe("3 guesses left.");
    await textOf(page, ".labels").toBe("daily, 2 May");
    expect(await savesIn(page)).toMatchObject([{ daily: "2026-05-01", moves: [miss] }]);
  });
});
