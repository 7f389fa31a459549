// Every kind of screen, for the tests that look at them all.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gameLink, playLink, startLink } from "../../src/engine/links.ts";
import { rewind } from "../../src/engine/replay.ts";
import { writeSave } from "../../src/engine/save.ts";
import { CATALOG } from "../../src/games/catalog.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { gameOf, wholeGame } from "./games.ts";
import { pickFiles } from "./pick-files.ts";
import { handsOn, importFile, press, storageOf, visit } from "./visit.ts";

const finished = EDITIONS.filter(({ rules }) => rules === "standard" || rules === "grid").map((edition) =>
  wholeGame(edition, "over"),
);
const city = rewind(wholeGame(EDITIONS[0], "a-long-seed-".repeat(8)), 9);
const famine = gameOf("hammurabi", "famine", ["10"]);
const orbit = gameOf("scrap", "orbit");
const site = gameOf("scrap", "site", ["route Scrapyard", "start", "send 3"]);
const home = gameOf("scrap", "home", [...site.moves, "leave", "route Home", "start"]);
const line = gameOf("hurkle", "h3", ["3"]);
const longLine = CATALOG.readRules({ game: "hurkle", name: "W".repeat(30), places: 100, guesses: 20 }).start(
  "long",
);
const map = gameOf("hurkle", "map", ["0,0"], "grid");
const hunt = gameOf("hurkle", "h3", ["0", "1", "2"]);
const deposed = gameOf("hammurabi", "a-long-seed-".repeat(8), ["0", "0", "0", "0"]);
deposed.marks = { ...deposed.marks, player: "W".repeat(60), assisted: true, practice: true };
const stored = {
  ...storageOf(...finished, city, famine, orbit, site, home, line, map),
  "hindsight/1/hurkle/standard/1/bad": "{",
};

async function mistype(page) {
  await page.getByLabel("Name").fill("W".repeat(61));
  await press(page, "Play these rules");
}

const addSaves = (page) =>
  pickFiles(page, "Pick files", { "a.json": writeSave(deposed), [`${"W".repeat(60)}.txt`]: "hello" });

/** A name, a link, what shows that the screen is there, and what must be done to get to it. */
const SCREENS = [
  ["home", "#/", ".poster"],
  ["history", "#/history", "[role=status] .refusal", (page) => importFile(page, "notes.txt", "hello")],
  ["deleting", "#/history", "dialog", (page) => press(page, "Delete")],
  ["more", "#/more", ".seed-form"],
  ["stats", "#/stats", ".bar-list"],
  ["damaged link", "#/1/replay?seed=4", "[role=alert]"],
  ["primer", startLink("new", EDITIONS[1]), "dialog"],
  ["rules", playLink(city), "dialog", (page) => press(page, "Rules")],
  ["warning", playLink(famine), "dialog", (page) => handsOn(page).enter("#amount", "0")],
  ["sharing", playLink(finished[0], 1), "dialog", (page) => press(page, "Share")],
  ["hint", playLink(line), ".hint.card", (page) => press(page, "Ask the coach")],
  ...[city, orbit, site, home, map].map((match) => [
    `${match.game} ${match.seed.slice(0, 9)}`,
    playLink(match),
    ".hint",
  ]),
  ...finished.map((match) => [`end of ${match.game} ${match.rules}`, playLink(match, 1), ".ending"]),
  ...finished.slice(0, 3).map((match) => [`review of ${match.game}`, gameLink("review", match, 1), ".plot"]),
  ["long line", playLink(longLine), ".long-line", (page) => press(page, "Begin")],
  ["replay", gameLink("replay", finished[1], 3), ".stepper"],
  ["review of a named game", gameLink("review", deposed, 1), ".plot"],
  ["card in a game", playLink(city), "dialog .card-rules", (page) => press(page, "Card")],
  ["cards", "#/cards", ".games"],
  ["card", "#/1/card?game=hammurabi&rules=standard&rulesVersion=1", ".card-rules"],
  ["lesson", "#/1/learn?lesson=2&game=scrap&rules=sprint&rulesVersion=1", ".rule-text"],
  ["puzzles", "#/puzzles", ".games"],
  ["puzzle", "#/1/puzzle?seed=x&game=scrap&rules=standard&rulesVersion=1", ".task"],
  ["graded try", gameLink("try", hunt, 1), ".graded.missed", (page) => press(page, "1")],
  ["own rules", "#/rules", ".own-rules .refusal", mistype],
  ["comparison", "#/compare", ".ranking", addSaves],
];

const fontFile = (name) =>
  readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`), "base64");

/**
 * Sets all text in DejaVu Sans, the widest of the common system fonts. It is brought along, so that what is
 * measured does not depend on the fonts that are installed.
 */
export function useWideFont(page, textSize = 100) {
  const faces = { normal: fontFile("DejaVuSans"), bold: fontFile("DejaVuSans-Bold") };
  return page.addInitScript(
    ([faces, textSize]) => {
      for (const [weight, file] of Object.entries(faces)) {
        const bytes = Uint8Array.from(atob(file), (character) => character.charCodeAt(0));
        document.fonts.add(new FontFace("Wide", bytes, { weight }));
      }
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`* { font-family: Wide !important } html { font-size: ${textSize}% }`);
      document.adoptedStyleSheets.push(sheet);
    },
    [faces, textSize],
  );
}

/** Opens each screen in the wide font, and gathers the faults that `inspect` finds there. */
export async function faultsOnScreens({ textSize, ...options }, inspect) {
  const { page } = await visit("", { stored, before: (page) => useWideFont(page, textSize), ...options });
  const faults = [];
  for (const [name, link, sign, reach] of SCREENS) {
    const before = await page.locator("main").elementHandle();
    // Unlike a visit to the address, this opens it afresh even when it is the one on show.
    await page.evaluate((link) => {
      history.replaceState(null, "", link);
      dispatchEvent(new Event("hashchange"));
    }, link);
    await page.waitForFunction((main) => !main.isConnected, before);
    await reach?.(page);
    await page.locator(sign).first().waitFor();
    await page.evaluate(async () => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      await document.fonts.ready;
    });
    faults.push(...(await inspect(page, name)).map((fault) => `${name}: ${fault}`));
  }
  return faults;
}
