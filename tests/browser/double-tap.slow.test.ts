import { expect, test } from "vitest";
import { playLink } from "../../src/engine/links.ts";
import { GAMES } from "../../src/games/index.ts";
import { gameOf } from "./games.ts";
import { DEVICES, playShakily, shakyHands } from "./shaky-hands.ts";
import { begin, PHONE, press, savesIn, storageOf, textOf, useChromium, visit } from "./visit.ts";

useChromium();

test.each(GAMES)("$title: three taps 500 ms apart are one, on every control of a whole game", (edition) =>
  playShakily({ edition, device: "touch", times: 3, apart: 500 }),
);

test.each(Object.keys(DEVICES))(
  "by %s: a link, a dialog or a hint pressed three times leads no further",
  async (device) => {
    const { page } = await visit("", DEVICES[device]);
    const hands = await shakyHands(page, device, 3, 500);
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
    await (await shakyHands(page, device, 3, 500)).enter("#amount", "200");
    await textOf(page, "dialog").toContain("Are you sure?");
    expect(await savesIn(page)).toMatchObject([{ moves: ["10"] }]);
  },
);

test.each(Object.keys(DEVICES))(
  "by %s: a button looks not ready until it takes a second move",
  async (device) => {
    const match = gameOf("hammurabi", "42", ["1"]);
    const { page } = await visit(playLink(match), { ...DEVICES[device], stored: storageOf(match) });
    await page.getByRole("button", { name: /^Suggested/ }).waitFor();
    await page.locator("#amount").fill("2000");
    // Where the button stands may change with the question, so it is made to stay.
    await page.addStyleTag({ content: "main [type=submit] { position: fixed; inset: 40%; z-index: 9 }" });
    const button = page.locator("main [type=submit]");
    await button.evaluate((button) => {
      window.looks = new Set();
      const look = () => looks.add(getComputedStyle(button).opacity);
      new MutationObserver(look).observe(button, { attributes: true });
    });
    const once = {
      touch: () => button.tap(),
      mouse: () => button.click(),
      keyboard: () => page.keyboard.press("Enter"),
    }[device];
    await once();
    await expect.poll(() => page.evaluate("[...looks]"), { timeout: 30_000 }).toEqual(["0.5", "1"]);
    await once();
    await expect.poll(async () => (await savesIn(page))[0].moves).toHaveLength(3);
  },
);

test("a button that changes long after it was tapped takes no tap at once", async () => {
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  const match = gameOf("hammurabi", "42");
  const before = (page) => page.context().route(/\.bin/, (route) => held.then(() => route.continue()));
  const page = await begin(match, { ...PHONE, before });
  await page.getByRole("button", { name: "Ask the coach" }).evaluate((button) => {
    button.id = "asked";
  });
  await page.addStyleTag({ content: "#asked { position: fixed; inset: 40%; z-index: 9 }" });
  await press(page, "Ask the coach");
  await page.locator("#asked:not([aria-disabled])").waitFor();
  const devtools = await page.context().newCDPSession(page);
  release();
  const timestamp = Date.now() / 1000;
  await page.locator(".hint.card").waitFor();
  for (const type of ["mousePressed", "mouseReleased"])
    await devtools.send("Input.dispatchMouseEvent", {
      type,
      x: 180,
      y: 320,
      button: "left",
      clickCount: 1,
      timestamp,
    });
  expect(await savesIn(page)).toMatchObject([{ moves: [] }]);
});

test("a held Enter is one action, and typing between two Enters makes them two", async () => {
  const page = await begin(gameOf("hammurabi", "42"));
  await page.locator("#amount").focus();
  await page.keyboard.type("+10\n2000\n");
  expect(await savesIn(page)).toMatchObject([{ moves: ["10", "2000"] }]);
  await page.keyboard.type("100");
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  expect(await savesIn(page)).toMatchObject([{ moves: ["10", "2000", "100"] }]);
});
