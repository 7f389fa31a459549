import { expect, test } from "vitest";
import { playLink } from "../../src/engine/links.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { gameOf, repeatGame, wholeGame } from "./games.ts";
import { NEW_GESTURE } from "./hands.ts";
import { begin, PHONE, savesIn, storageOf, textOf, useChromium, visit } from "./visit.ts";

useChromium();

/**
 * Hands that do everything twice, so many milliseconds apart. Each event carries its own time, so a busy
 * machine changes nothing.
 */
async function shakyHands(page, device, apart = 140) {
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => document.addEventListener("click", () => window.clicks++, true));
  async function twice(press) {
    await page.evaluate(`${NEW_GESTURE}; window.clicks = 0`);
    const start = Date.now() - apart;
    for (const again of [0, 1]) await press((start + again * apart) / 1000, again);
    // Whether the second press falls on a control depends on the layout, so it must not reach the page at all.
    await expect
      .poll(() => page.evaluate("clicks"), { interval: 10, timeout: 30_000 })
      .toBe(apart < 300 ? 1 : 2);
  }
  async function point({ x, y }, timestamp, again) {
    // The second tap of a finger falls a little to one side.
    const touchPoints = [{ x: x + 3 * again, y }];
    const events =
      device === "touch"
        ? [
            ["Touch", { type: "touchStart", touchPoints }],
            ["Touch", { type: "touchEnd", touchPoints: [] }],
          ]
        : ["mousePressed", "mouseReleased"].map((type) => [
            "Mouse",
            { type, x, y, button: "left", clickCount: again + 1 },
          ]);
    for (const [kind, event] of events)
      await devtools.send(`Input.dispatch${kind}Event`, { ...event, timestamp });
  }
  async function enterKey(timestamp) {
    for (const type of ["keyDown", "keyUp"])
      await devtools.send("Input.dispatchKeyEvent", {
        type,
        key: "Enter",
        text: "\r",
        windowsVirtualKeyCode: 13,
        timestamp,
      });
  }
  const hands = {
    async click(xpath) {
      const control = page.locator(xpath).first();
      await control.click({ trial: true });
      if (device === "keyboard") return control.focus().then(() => twice(enterKey));
      const { x, y, width, height } = await control.boundingBox();
      await twice((timestamp, again) => point({ x: x + width / 2, y: y + height / 2 }, timestamp, again));
    },
    async enter(field, text) {
      await page.locator(field).fill(text);
      if (device === "keyboard") await twice(enterKey);
      else await hands.click(`form:has(${field}) [type=submit]`);
    },
  };
  return hands;
}

const DEVICES = { touch: PHONE, mouse: {}, keyboard: {} };
const games = ["hammurabi", "scrap", "hurkle"].map((game) =>
  EDITIONS.find((edition) => edition.game === game),
);

test.each(Object.keys(DEVICES).flatMap((device) => games.map((edition) => [edition.title, device, edition])))(
  "%s by %s: with every control pressed twice, a whole game has the moves that were meant",
  async (_title, device, edition) => {
    const match = wholeGame(edition, "twice");
    const { page } = await visit(playLink(match), DEVICES[device]);
    const hands = await shakyHands(page, device);
    await hands.click('//button[.="Begin"]');
    await repeatGame(hands, match);
    await textOf(page, ".ending h2").toBe(edition.voice.shareLine(match.view, match.outcome));
    expect(await savesIn(page)).toMatchObject([{ moves: match.moves }]);
  },
);

test.each(Object.keys(DEVICES))(
  "by %s: a link, a dialog or a hint pressed twice leads no further",
  async (device) => {
    const { page } = await visit("", DEVICES[device]);
    const hands = await shakyHands(page, device);
    await hands.click('.poster[data-game=hurkle] a:text("New game")');
    await textOf(page, "dialog").toContain("How to play");
    await hands.click('//button[.="Begin"]');
    for (const name of ["Rules", "Share"]) {
      await hands.click(`//button[.="${name}"]`);
      await hands.click('//dialog//button[.="Close"]');
      await textOf(page, "dialog").toBe("");
    }
    expect(await savesIn(page)).toEqual([]);
    await hands.click('//button[.="Ask the coach"]');
    await page.locator(".hint.card").waitFor();
    expect(await savesIn(page)).toMatchObject([{ moves: [] }]);
    await hands.click('//button[.="Play that move"]');
    await textOf(page, ".hint.card").toBe("");
    expect((await savesIn(page))[0].moves).toHaveLength(1);
  },
);

test.each(Object.keys(DEVICES))(
  "by %s: a warning is not answered by the press that raised it",
  async (device) => {
    const match = gameOf("hammurabi", "42", ["10"]);
    const { page } = await visit(playLink(match), { ...DEVICES[device], stored: storageOf(match) });
    await (await shakyHands(page, device)).enter("#amount", "200");
    await textOf(page, "dialog").toContain("Are you sure?");
    expect(await savesIn(page)).toMatchObject([{ moves: ["10"] }]);
  },
);

test.each(Object.keys(DEVICES))(
  "by %s: two presses a third of a second apart are two moves",
  async (device) => {
    const match = gameOf("hammurabi", "42", ["1"]);
    const { page } = await visit(playLink(match), { ...DEVICES[device], stored: storageOf(match) });
    await page.locator("#amount").fill("2000");
    // Where the button stands may change with the question, so it is made to stay.
    await page.addStyleTag({ content: "main [type=submit] { position: fixed; inset: 40%; z-index: 9 }" });
    await (await shakyHands(page, device, 330)).enter("#amount", "2000");
    await expect.poll(async () => (await savesIn(page))[0].moves).toHaveLength(3);
  },
);

test("a held Enter is one action, and typing between two Enters makes them two", async () => {
  const page = await begin(gameOf("hammurabi", "42"));
  await page.locator("#amount").focus();
  await page.keyboard.type("+10\n2000\n");
  expect(await savesIn(page)).toMatchObject([{ moves: ["10", "2000"] }]);
  await page.keyboard.type("100");
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  expect(await savesIn(page)).toMatchObject([{ moves: ["10", "2000", "100"] }]);
});
