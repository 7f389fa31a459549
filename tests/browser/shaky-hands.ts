import { expect } from "vitest";
import { playLink } from "../../src/engine/links.ts";
import { repeatGame, wholeGame } from "./games.ts";
import { NEW_GESTURE } from "./hands.ts";
import { PHONE, savesIn, textOf, visit } from "./visit.ts";

export const DEVICES = { touch: PHONE, mouse: {}, keyboard: {} };

/**
 * Hands that do everything several times, so many milliseconds apart. Each event carries its own time, so a busy
 * machine changes nothing.
 */
export async function shakyHands(page, device, times, apart) {
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => document.addEventListener("click", () => window.clicks++, true));
  async function repeatedly(press) {
    await page.evaluate(`${NEW_GESTURE}; window.clicks = 0`);
    const start = Date.now();
    for (let again = 0; again < times; again++) await press((start + again * apart) / 1000, again);
    // Whether a later press falls on a control depends on the layout, so it must not reach the page at all.
    await expect.poll(() => page.evaluate("clicks"), { interval: 10, timeout: 30_000 }).toBe(1);
  }
  async function point({ x, y }, timestamp, again) {
    // A later tap of a finger falls a little to one side.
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
      await page.evaluate(NEW_GESTURE);
      await control.click({ trial: true });
      if (device === "keyboard") return control.focus().then(() => repeatedly(enterKey));
      const { x, y, width, height } = await control.boundingBox();
      await repeatedly((timestamp, again) =>
        point({ x: x + width / 2, y: y + height / 2 }, timestamp, again),
      );
    },
    async enter(field, text) {
      await page.evaluate(NEW_GESTURE);
      await page.locator(field).fill(text);
      if (device === "keyboard") await repeatedly(enterKey);
      else await hands.click(`form:has(${field}) [type=submit]`);
    },
  };
  return hands;
}

/** With every control pressed again and again, a whole game must have the moves that were meant. */
export async function playShakily({ edition, device, times, apart }) {
  const match = wholeGame(edition, "twice");
  const { page } = await visit(playLink(match), DEVICES[device]);
  const hands = await shakyHands(page, device, times, apart);
  await hands.click('//button[.="Begin"]');
  await repeatGame(hands, match);
  await textOf(page, ".ending h2").toBe(edition.voice.shareLine(match.view, match.outcome));
  expect(await savesIn(page)).toMatchObject([{ moves: match.moves }]);
}
