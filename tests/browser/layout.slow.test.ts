import { expect, test } from "vitest";
import { faultsOnScreens } from "./screens.ts";
import { useChromium } from "./visit.ts";

useChromium();

/** Runs in the page. Gives the text that is cut off, squeezed until a word breaks, or run out of its card or button. */
function clippedText(largeText) {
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
    for (const { 0: word, index } of data.matchAll(/\b[A-Za-z]{2,10}\b/g)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1)
        faults.push(`"${word}" is broken in ${owner.className || owner.localName}`);
    }
    for (let box = owner; box; box = box.localName === "dialog" ? null : box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      // A table cannot wrap for ever, so one with many columns or with large text may scroll sideways.
      if (box.matches(".scrolls") && (largeText || box.querySelector("th:nth-child(5)"))) break;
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
  return [...new Set(faults)];
}

test.each([
  [360, 100],
  [360, 200],
  [1800, 200],
])("in a wide font nothing is clipped: %i px wide, text at %i percent", async (width, percent) => {
  const faults = await faultsOnScreens({ viewport: { width, height: 640 }, textSize: percent }, (page) =>
    page.evaluate(clippedText, percent > 100),
  );
  expect(faults).toEqual([]);
});
