import { expect, test } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { playLink } from "../../src/engine/links.ts";
import { rewind } from "../../src/engine/replay.ts";
import { HAMMURABI } from "../../src/games/hammurabi/editions.ts";
import { gameOf } from "./games.ts";
import {
  expectInView,
  handsOn,
  PHONE,
  press,
  savesIn,
  storageOf,
  strike,
  textOf,
  useChromium,
  visit,
} from "./visit.ts";

useChromium();

/** A phone at a game that is under way. Another game in the storage keeps the primer away. */
async function at(match) {
  const stored = storageOf(match, gameOf("hammurabi", "~earlier", ["1"]));
  return (await visit(playLink(match), { ...PHONE, stored })).page;
}

const movesIn = async (page, seed) => (await savesIn(page)).find((save) => save.seed === seed).moves;
const answer = (page, text) => handsOn(page).enter("#amount", text);

test("land is one control, from the most sold to the most bought, and makes the moves of the rules", async () => {
  const page = await at(gameOf("hammurabi", "42"));
  const slider = page.getByRole("slider");
  expect([await slider.getAttribute("min"), await slider.getAttribute("max")]).toEqual(["-1000", "147"]);
  await textOf(page, ".account p").toMatch(/2,800 in store and 1,102 from the sale/);
  await slider.fill("20");
  await textOf(page, "form .primary").toBe("Buy 20");
  await slider.fill("-20");
  await press(page, "Sell 20");
  await textOf(page, "form h2").toContain("feed");
  expect(await movesIn(page, "42")).toEqual(["0", "20"]);
});

test("a typed number of acres does not take the suggestion's direction", async () => {
  const page = await at(gameOf("hammurabi", "42"));
  await textOf(page, "form .primary").toBe("Sell 58");
  await page.locator("#amount").fill("50");
  await textOf(page, "form .primary").toBe("Sell 50\nBuy 50");
  await textOf(page, "#stakes p").toMatch(/^Sell: Leaves 3,750 bushels\.\nBuy: 8 people would starve.*1,850/);
  await expectInView(page, "#stakes", "form .primary");
  // Too many to buy are still not sold unasked.
  for (const typed of ["500", "10"]) {
    await answer(page, typed);
    await textOf(page, ".commit .refusal").toContain("Sell or buy?");
  }
  expect(await movesIn(page, "42")).toEqual([]);
  await press(page, "Buy 10");
  await textOf(page, "form h2").toContain("feed");
  expect(await movesIn(page, "42")).toEqual(["10"]);
  // The field would bring up the phone's keyboard.
  await textOf(page, ":focus").toBe("Feed");
});

test("a hint to sell is played whole, and the next question comes into view", async () => {
  const page = await at(gameOf("hammurabi", "42"));
  await press(page, "Ask the coach");
  const [, sold] = /sell (\d+) acres/.exec(await page.locator(".hint.card").textContent());
  await press(page, "Play that move");
  await textOf(page, "form h2").toContain("feed");
  expect(await movesIn(page, "42")).toEqual(["0", sold]);
  await expectInView(page, "form h2", "form .primary");
});

test("the slider, the field, the stakes and the city agree, and the stakes are in view with their button", async () => {
  const page = await at(gameOf("hammurabi", "42", ["0", "0"]));
  await textOf(page, "form").toMatch(/20 people would starve.*The strategy card: In year 1/s);
  await press(page, "Full rations: 2,000");
  await textOf(page, "#stakes").toContain("Everyone eats.");
  await page.getByRole("slider").fill("1639");
  await textOf(page, "#stakes").toContain("19 people would starve: 19 more on the toll.");
  await textOf(page, ".account li").toMatch(/Food 1,639\n.*Seed for 580 acres 1,160\n.*Left in store 1$/);
  await expectInView(page, "#stakes", "form .primary");
  expect(await page.locator("#amount").inputValue()).toBe("1,639");
  expect(await page.locator('.city [stroke="var(--hunger)"]').count()).toBe(4);
  await page.locator("#amount").fill("2,000");
  expect(await page.getByRole("slider").inputValue()).toBe("2000");
  expect(await movesIn(page, "42")).toEqual(["0", "0"]);
});

test("a refusal names its cause by the button and changes nothing, and a fatal answer asks first", async () => {
  const page = await at(gameOf("hammurabi", "42"));
  for (const [typed, cause] of [
    ["1.5", "Whole numbers only"],
    ["+500", "only 2,800 bushels"],
    ["-1001", "own only 1,000 acres"],
    ["help", "is not a number"],
    [" ", "Type a number"],
  ]) {
    await answer(page, typed);
    await textOf(page, ".commit .refusal").toContain(cause);
    await expectInView(page, ".commit .refusal", "form .primary");
  }
  await answer(page, "+max");
  await textOf(page, "dialog").toContain("thrown out of office");
  await press(page, "Think again");
  expect(await movesIn(page, "42")).toEqual([]);
});

test("typing replaces a suggestion that comes once the field has the focus", async () => {
  const match = gameOf("hammurabi", "42", ["0", "0"]);
  let sendCard = () => {};
  const held = new Promise((done) => (sendCard = done));
  const before = (page) => page.route("**/card-*.js", (route) => held.then(() => route.continue()));
  const { page } = await visit(playLink(match), { ...PHONE, stored: storageOf(match), before });
  await page.locator("#amount").focus();
  sendCard();
  await expect.poll(() => page.locator("#amount").inputValue()).toBe("1,600");
  await page.keyboard.type("2000");
  expect(await page.locator("#amount").inputValue()).toBe("2000");
});

test("a question with one possible answer is not asked", async () => {
  const page = await at(gameOf("hammurabi", "42", ["0", "0"]));
  await page.locator("#amount").fill("2800");
  await textOf(page, "#stakes").toContain("This ends the year.");
  await strike(page, "Enter");
  await textOf(page, ".plaque").toBe("Year 2 of 10");
  expect(await movesIn(page, "42")).toEqual(["0", "0", "2800", "0"]);
});

test("the last year's forecast counts the newcomers, and is the verdict", async () => {
  const whole = playOut(HAMMURABI, "s27");
  const position = rewind(whole, whole.moves.length - 1);
  position.marks.practice = false;
  const page = await at(position);
  await textOf(page, "#stakes").toMatch(/9\.8 acres each for \d+ people: respected/);
  await textOf(page, ".verdicts [aria-current]").toMatch(/^Respected/);
  await press(page, "Plant");
  await textOf(page, ".ending").toContain("9.8 acres");
});

test("with hints off nothing is suggested, at the question of selling too", async () => {
  const match = gameOf("hammurabi", "42", ["0"]);
  match.marks.unaided = true;
  const page = await at(match);
  await textOf(page, "form h2").toBe("How many acres shall you sell?");
  expect(await page.locator("#amount").inputValue()).toBe("");
  await page.locator("#amount").fill("30");
  await textOf(page, "#stakes").toContain("3,370 bushels");
  expect(await page.locator("form").textContent()).not.toMatch(/suggest/i);
  await press(page, "Sell 30");
  await textOf(page, "form h2").toContain("feed");
  expect(await movesIn(page, "42")).toEqual(["0", "30"]);
});

test("by keyboard, typing replaces the suggestion, and the focus ends on the verdict", async () => {
  const page = await at(gameOf("hammurabi", "42"));
  await page.locator("#amount").focus();
  await page.keyboard.type("+10\n");
  await textOf(page, "form h2").toContain("feed");
  await page.keyboard.type("0\n");
  await textOf(page, "dialog :focus").toBe("Think again");
  await page.keyboard.press("Tab");
  await page.keyboard.type("\n0\n");
  await textOf(page, ".ending :focus").toContain("deposed");
  expect(await movesIn(page, "42")).toEqual(["10", "0", "0"]);
});
