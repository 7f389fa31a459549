import { expect, test } from "vitest";
import { playLink } from "../../src/engine/links.ts";
import { CATALOG } from "../../src/games/catalog.ts";
import { gameOf, wholeGame } from "./games.ts";
import { NEW_GESTURE } from "./hands.ts";
import { begin, PHONE, press, repeat, savesIn, strike, tap, textOf, useChromium } from "./visit.ts";

useChromium();

test("a tap guesses, a tried place costs nothing, and one that is ruled out asks first", async () => {
  const page = await begin(gameOf("hurkle", "h3"), PHONE);
  await press(page, "3");
  await textOf(page, ".ruled-out").toBe("0\n1\n2");
  await tap(page.locator(".tried"));
  await textOf(page, ".commit .refusal").toContain("already tried 3");
  await press(page, "1: ruled out");
  await textOf(page, "dialog").toContain("rule out 1");
  await press(page, "Think again");
  await textOf(page, ".guesses").toBe("2 guesses left.");
  await press(page, "1: ruled out");
  await press(page, "Yes, guess 1");
  await textOf(page, ".guesses").toBe("1 guess left.");
});

test.each([
  [4, 0.1],
  [5, 0.9],
])("a tap on the edge of bush %i guesses that bush", async (place, across) => {
  const page = await begin(gameOf("hurkle", "h3"), { viewport: PHONE.viewport });
  const button = page.getByRole("button", { name: String(place), exact: true });
  const [ground, bush] = [
    await button.boundingBox(),
    await button.locator(".bush path").first().boundingBox(),
  ];
  const x = bush.x + across * bush.width;
  expect(x < ground.x || x > ground.x + ground.width).toBe(true);
  await page.evaluate(NEW_GESTURE);
  await page.mouse.click(x, bush.y + bush.height * (place % 2 ? 0.5 : 0.7));
  expect(await savesIn(page)).toMatchObject([{ moves: [String(place)] }]);
});

test("the arrow keys walk the map, and each hint is spoken", async () => {
  const match = gameOf("hurkle", "42", [], "grid");
  const page = await begin(match);
  for (let presses = 0; presses < 30 && !(await page.locator(".place:focus").count()); presses++)
    await page.keyboard.press("Tab");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]) await strike(page, key);
  const [{ hint }] = match.play("3,6").events;
  await textOf(page, "[role=log]").toBe(`Not at 3,6. Go ${hint}. 4 guesses left.`);
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe(`3,6: tried, go ${hint}`);
});

test.each([
  { places: 2, guesses: 1 },
  { places: 100, guesses: 20 },
  { base: "grid", places: 20, guesses: 5 },
])("under %o every place can be hit on a phone, and the game outlasts a reload", async (rules) => {
  const match = wholeGame(CATALOG.readRules({ game: "hurkle", ...rules }), "42");
  const page = await begin(match, PHONE);
  const widths = await page
    .locator(".place")
    .evaluateAll((places) => places.map((place) => place.offsetWidth));
  expect(widths).toHaveLength(rules.base ? rules.places ** 2 : rules.places);
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(24);
  await repeat(page, match);
  await page.reload();
  await textOf(page, ".ending h2").toBe(match.edition.voice.shareLine(match.view, match.outcome));
  expect(page.url()).toContain(playLink(match, 1));
});
