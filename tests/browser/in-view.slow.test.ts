import { expect, test } from "vitest";
import { playLink } from "../../src/engine/links.ts";
import { CATALOG } from "../../src/games/catalog.ts";
import { rangeAfter } from "../../src/games/hurkle/range.ts";
import { SCRAP } from "../../src/games/scrap/editions.ts";
import { gameOf, repeatGame, wholeGame } from "./games.ts";
import { YES } from "./hands.ts";
import { useWideFont } from "./screens.ts";
import {
  begin,
  expectInView,
  handsOn,
  PHONE,
  press,
  savesIn,
  storageOf,
  tap,
  textOf,
  useChromium,
  visit,
} from "./visit.ts";

useChromium();

const SMALL_PHONE = { ...PHONE, before: useWideFont };

const SLIPS = [
  ["abc", '"abc" is not a number'],
  ["help", '"help" is not a number'],
  [" ", "Type a number"],
  ["", "Type a number"],
  ["1.5", /whole numbers only|two numbers/i],
  ["9999999", /./],
];
const cargo = ["route Scrapyard", "start", "send 3", "leave", "route Home", "start"];

test.each([
  ["land", gameOf("hammurabi", "42")],
  ["food", gameOf("hammurabi", "42", ["10"])],
  ["seed", gameOf("hammurabi", "42", ["10", "2000"])],
  ["a part of the cargo", gameOf("scrap", "42", cargo)],
  ["a place on the line", gameOf("hurkle", "h3", ["3"])],
  ["a square", gameOf("hurkle", "42", ["0,0"], "grid")],
])(
  "on a small phone each refusal of %s is in view with its button, in the page's terms",
  async (_name, match) => {
    const { page } = await visit(playLink(match), { ...SMALL_PHONE, stored: storageOf(match) });
    const form = page.locator(".panel form");
    await form.waitFor({ state: "attached" });
    if (!(await form.isVisible())) await tap(page.locator("details:has(form) > summary"));
    for (const [typed, cause] of SLIPS) {
      await form.locator("input:not([type=range])").fill(typed);
      await page.evaluate(() => scrollTo(0, 0));
      await tap(form.locator("button").first());
      await textOf(page, ".refusal:visible").toMatch(cause);
      expect(await page.locator(".refusal:visible").textContent()).not.toMatch(/command|lists the/);
      await expectInView(page, ".refusal:visible");
      await expectInView(page, ".panel form button");
    }
    expect(await savesIn(page)).toMatchObject([{ moves: match.moves }]);
  },
);

test("the refusal of a tried square is in view", async () => {
  const match = gameOf("hurkle", "42", ["0,9"], "grid");
  const { page } = await visit(playLink(match), { ...SMALL_PHONE, stored: storageOf(match) });
  await tap(page.locator(".tried"));
  await expectInView(page, ".refusal:visible");
});

test.each([
  ["an uprising", gameOf("hammurabi", "42", ["10", "200", "0"])],
  ["a missed quota", wholeGame(SCRAP, "42")],
  ["a place that is ruled out", gameOf("hurkle", "h3", ["3", "1", "2"])],
])("the warning of %s is in view with its answers, and then the verdict is", async (_name, match) => {
  const page = await begin(match, SMALL_PHONE);
  const hands = handsOn(page);
  let warnings = 0;
  async function click(xpath) {
    if (xpath === YES) {
      warnings++;
      for (const part of ["dialog p", "dialog .primary", YES]) await expectInView(page, part);
    }
    await hands.click(xpath);
  }
  await repeatGame({ ...hands, click }, match);
  expect(warnings).toBeGreaterThan(0);
  await expectInView(page, ".ending h2", ".ending .primary");
});

test("a hint comes into view, and so does what its move did", async () => {
  const page = await begin(gameOf("hurkle", "42", [], "grid"), SMALL_PHONE);
  await press(page, "Ask the coach");
  await expectInView(page, ".hint.card");
  await press(page, "Play that move");
  await expectInView(page, ".scene");
});

test("the coach's advice and its button are in view with the figures that it speaks of", async () => {
  const page = await begin(gameOf("hammurabi", "r1"), SMALL_PHONE);
  await press(page, "Ask the coach");
  await page.locator(".hint.card").waitFor();
  await expectInView(page, ".scene .figures", ".hint p", ".hint button");
  const size = await page
    .locator(".figures dt")
    .first()
    .evaluate((label) => getComputedStyle(label).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(12);
});

test("a game that is opened at a site has its question in view with its buttons", async () => {
  const match = gameOf("scrap", "dure-lone-22", ["route Reactor", "start", "send 3"], "sprint");
  const { page } = await visit(playLink(match), { ...SMALL_PHONE, stored: storageOf(match) });
  await expectInView(page, ".scene", ".panel h2", ".parties", ".commit > button");
});

test("a refusal leaves the slider in view", async () => {
  const page = await begin(gameOf("hammurabi", "r1"), SMALL_PHONE);
  await page.locator("#amount").fill("+9999");
  await expectInView(page, ".refusal:visible", "[type=range]");
  const [slider, refusal] = await Promise.all(
    [".slider", ".refusal:visible"].map((part) => page.locator(part).boundingBox()),
  );
  expect(refusal.y).toBeGreaterThanOrEqual(slider.y + slider.height);
});

test("what is left of a large map is in view after a reload, with both axes", async () => {
  const edition = CATALOG.readRules({ game: "hurkle", base: "grid", places: 20, guesses: 5 });
  const match = edition.start("42");
  const page = await begin(match, SMALL_PHONE);
  await handsOn(page).enter("#guess", "13,9");
  await page.reload();
  match.play("13,9");
  const { west, east, south, north } = rangeAfter(edition.board, match.view.guesses);
  await expectInView(
    page,
    `[aria-label="${west},${north}"]`,
    `[aria-label="${east},${south}"]`,
    ".axis.x",
    ".axis.y",
  );
  await textOf(page, ".axis.x > :first-child, .axis.y > :first-child").toBe(`${south}\n${west}`);
});

test("a long name of rules leaves the move's button in view", async () => {
  const edition = CATALOG.readRules({
    game: "hammurabi",
    name: "A very long name ".repeat(4).slice(0, 57),
    years: 1,
  });
  const page = await begin(edition.start("42"), SMALL_PHONE);
  await textOf(page, "h1").toBe("Hammurabi (A very long nam…)");
  await expectInView(page, "form .primary");
});
