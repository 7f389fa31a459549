import { expect, test } from "vitest";
import { faultsOnScreens } from "./screens.ts";
import { useChromium } from "./visit.ts";

useChromium();

/** Runs in the page. Gives the text that is cut off, or that runs out of its card or button. */
function clippedText() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const texts = document.createTreeWalker(
    document.querySelector("dialog") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  while (texts.nextNode()) {
    const { parentElement: owner, data } = texts.currentNode;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    if (text.width === 0 || data.trim() === "" || owner.closest(".unseen")) continue;
    for (let box = owner; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      // What may scroll sideways says so by taking the focus, as a table of many columns does.
      if (overflowX === "auto" && box.matches(".scrolls[tabindex]")) break;
      if (overflowX === "visible" && !box.matches(".card, button, .button, .tag")) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const middle = (text.top + text.bottom) / 2;
      const outside =
        text.left < left - 1 ||
        text.right > right + 1 ||
        (overflowY === "hidden" && (middle < top || middle > bottom));
      if (outside) faults.push(`"${data.trim().slice(0, 30)}" leaves ${box.className || box.localName}`);
      if (outside) break;
    }
  }
  return faults;
}

test.each([
  [360, 100],
  [360, 200],
  [1000, 200],
])("in a wide font nothing is clipped: %i px wide, text at %i percent", async (width, percent) => {
  const faults = await faultsOnScreens({ viewport: { width, height: 640 } }, async (page) => {
    // This is the browser's own setting, which unlike a style also moves the breakpoints.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
    await page.waitForFunction(
      (size) => getComputedStyle(document.body).fontSize === size,
      `${(16 * percent) / 100}px`,
    );
    return page.evaluate(clippedText);
  });
  expect(faults).toEqual([]);
});
