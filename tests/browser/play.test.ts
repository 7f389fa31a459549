import { describe, expect, test } from "vitest";
import { hintFor } from "../../src/coach/hint.ts";
import { tellReview } from "../../src/coach/story.ts";
import { editionTitle } from "../../src/engine/edition.ts";
import { sentences } from "../../src/engine/passage.ts";
import { stateOf } from "../../src/engine/save.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { readTable } from "../../src/node/tables.ts";
import { gameLink, playLink } from "../../src/web/shell/links.ts";
import { gameOf, wholeGame } from "./games.ts";
import {
  follow,
  inTerminal,
  move,
  press,
  repeat,
  savesIn,
  storageOf,
  textOf,
  useChromium,
  visit,
} from "./visit.ts";

useChromium();

async function begin(match, options) {
  const { page } = await visit(playLink(match), options);
  await press(page, "Begin");
  return page;
}

test.each(EDITIONS)(
  "$title, $rules rules: a hint, a whole game as in the terminal, and its review",
  async (edition) => {
    const match = wholeGame(edition, "Ünïcode seed");
    const { page } = await visit(playLink(match));
    await textOf(page, "h1").toBe(editionTitle(edition));
    await textOf(page, "dialog").toContain(edition.voice.primer[0]);
    await press(page, "Begin");
    await press(page, "Ask the coach");
    await textOf(page, ".hint p").toBe(
      (await hintFor(edition.start(match.seed), readTable)).sentences.join("\n"),
    );
    await repeat(page, match);

    const terminal = inTerminal(
      ["play", edition.game, "--rules", edition.rules, "--seed", match.seed],
      match.moves,
    );
    const verdict = sentences(edition.voice.verdict(terminal.view, terminal.outcome)).map(({ text }) => text);
    await textOf(page, ".ending .prose p").toBe(verdict.join("\n"));
    await textOf(page, "[role=log]").toContain(verdict[0]);
    expect(await savesIn(page)).toMatchObject([
      { moves: match.moves, outcome: terminal.outcome, state: stateOf(terminal.view), assisted: true },
    ]);

    await follow(page, "Was it skill or luck?");
    await textOf(page, ".headline").toBe((await tellReview(match, readTable)).story.headline);
  },
);

describe("Hammurabi", () => {
  test("the slider, the field, the account and the city agree before a move is made", async () => {
    const match = gameOf("hammurabi", "42", ["0", "0"]);
    const { page } = await visit(playLink(match), { stored: storageOf(match) });
    await textOf(page, ".account").toContain("Everyone eats.");
    await page.getByRole("slider").fill("1639");
    await textOf(page, ".account").toContain("19 people would starve: 19 more on the toll.");
    await textOf(page, ".account li").toMatch(/Food 1,639\n.*Seed for 580 acres 1,160\n.*Left in store 1$/);
    expect(await page.locator("#amount").inputValue()).toBe("1639");
    expect(await page.locator('.city [stroke="var(--hunger)"]').count()).toBe(4);
    await page.locator("#amount").fill("2,000");
    await textOf(page, ".account").toContain("Everyone eats.");
    expect(await page.getByRole("slider").inputValue()).toBe("2000");
    expect(await savesIn(page)).toMatchObject([{ moves: ["0", "0"] }]);
  });

  test("a refused answer names its cause and changes nothing, and a fatal one asks first", async () => {
    const match = gameOf("hammurabi", "42");
    const page = await begin(match);
    for (const [typed, cause] of [
      ["1.5", "Whole numbers only"],
      ["200000000", "only 2800 bushels"],
    ]) {
      await move(page, match.edition, typed);
      await textOf(page, ".refusal:visible").toContain(cause);
      await textOf(page, "[role=log]").toContain(cause);
    }
    await move(page, match.edition, "max");
    await textOf(page, "dialog").toContain("thrown out of office");
    await page.keyboard.press("Enter");
    await textOf(page, "dialog").toBe("");
    expect(await savesIn(page)).toEqual([]);
  });
});

describe("the keyboard alone", () => {
  async function tabTo(page, selector) {
    for (let presses = 0; presses < 30; presses++) {
      if (await page.locator(`${selector}:focus`).count()) return;
      await page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${selector}.`);
  }

  async function start(game) {
    const { page } = await visit();
    await tabTo(page, `.poster[data-game=${game}] .primary`);
    await page.keyboard.press("Enter");
    await textOf(page, "dialog :focus").toBe("Begin");
    await page.keyboard.press("Enter");
    await tabTo(page, "[data-focus]");
    return page;
  }

  test("rules Hammurabi's city: typing replaces the suggestion, and the focus ends on the verdict", async () => {
    const page = await start("hammurabi");
    await page.keyboard.type("10\n0\n");
    await textOf(page, "dialog :focus").toBe("Think again");
    await page.keyboard.press("Tab");
    await page.keyboard.type("\n0\n");
    await textOf(page, ".ending :focus").toContain("deposed");
    expect(await savesIn(page)).toMatchObject([{ moves: ["10", "0", "0"] }]);
  });

  test("works a day of Scrap, and the focus is never lost", async () => {
    const page = await start("scrap");
    await page.keyboard.press("Enter");
    await tabTo(page, ".primary");
    await page.keyboard.press("Enter");
    await textOf(page, ":focus").toMatch(/^Send 3/);
    await page.keyboard.press("Enter");
    await tabTo(page, 'button:text("Leave")');
    await page.keyboard.press("Enter");
    await textOf(page, "[role=log]").toContain("Day 2");
    expect(await page.locator("[data-focus]:focus").count()).toBe(1);
  });

  test("walks the map with the arrow keys, and hears each hint", async () => {
    const match = gameOf("hurkle", "42", [], "grid");
    const page = await begin(match);
    await tabTo(page, ".place");
    for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    const [{ hint }] = match.play("3,6").events;
    await textOf(page, "[role=log]").toBe(`Not at 3,6. Go ${hint}. 4 guesses left.`);
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe(`3,6: tried, go ${hint}`);
  });
});

test("a click and then Enter are one action each, and a held Enter is one too", async () => {
  const page = await begin(gameOf("hammurabi", "42"));
  const movesMade = async () => (await savesIn(page))[0].moves.length;
  await page.locator(".decree [type=submit]").click();
  expect(await movesMade()).toBe(1);
  await page.keyboard.press("Enter");
  expect(await movesMade()).toBe(2);
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  expect(await movesMade()).toBe(3);
});

test("Hurkle on a phone: a tap guesses, and a place that is tried or off the line costs nothing", async () => {
  const page = await begin(gameOf("hurkle", "h3"), {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await page.getByRole("button", { name: "3", exact: true }).tap();
  await textOf(page, ".ruled-out").toBe("0\n1\n2");
  await page.keyboard.press("Enter");
  await textOf(page, ".refusal").toContain("already tried 3");
  for (const [typed, cause] of [
    ["11", "off the line"],
    ["abc", '"abc"'],
  ]) {
    await page.locator("#guess").fill(typed);
    await page.keyboard.press("Enter");
    await textOf(page, ".refusal").toContain(cause);
  }
  await textOf(page, ".guesses").toBe("2 guesses left.");
});

test("Scrap's robots go out, and come back or break as the rules say; with reduced motion nothing moves", async () => {
  const match = gameOf("scrap", "42", ["route Scrapyard", "start"]);
  const { page } = await visit(playLink(match), { stored: storageOf(match), reducedMotion: "no-preference" });
  const [{ returned }] = match.play("send 3").events;
  await move(page, match.edition, "send 3");
  expect(await page.locator(".scene .sent.working").count()).toBe(returned);
  expect(await page.locator(".scene .sent.broken").count()).toBe(3 - returned);
  const animation = () =>
    page
      .locator(".sent")
      .first()
      .evaluate((robot) => getComputedStyle(robot).animationName);
  expect(await animation()).not.toBe("none");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animation()).toBe("none");
});

test("a point on the review's chart shows that position, and trying again from it is practice", async () => {
  const match = gameOf("hurkle", "h3", ["0", "1", "2"]);
  const { page } = await visit(gameLink("review", match), { stored: storageOf(match) });
  const plot = page.locator(".plot");
  await plot.click({ position: { x: (await plot.boundingBox()).width / 3, y: 20 } });
  await textOf(page, ".caption").toContain("You chose to guess 1.");
  await textOf(page, ".scene .tried").toBe("0");
  await press(page, "Try again from here, as practice");
  await press(page, "Ask the coach");
  await press(page, "Play that move");
  await textOf(page, ".labels .tag").toBe("practice\nassisted");
  const [first, second] = await savesIn(page);
  expect(first.moves).toEqual(["0", "1", "2"]);
  expect(second).toMatchObject({ moves: ["0", "5"], practice: true });
});

test("a coach that cannot be fetched says so, marks nothing, and works once it can", async () => {
  const page = await begin(gameOf("hammurabi", "42"));
  for (const missing of ["**/worker-*.js", "**/coach-*.js", "**/*.bin"]) {
    await page.context().route(missing, (route) => route.fulfill({ status: 404 }));
    await press(page, "Ask the coach");
    await textOf(page, ".hint .bad").toContain("The coach could not be loaded");
    await page.context().unroute(missing);
  }
  expect(await savesIn(page)).toEqual([]);
  await press(page, "Ask the coach");
  await textOf(page, ".hint").toContain("The coach would");
});

test("on a phone, a hint and the result of an expedition scroll into sight", async () => {
  const match = gameOf("scrap", "b");
  const page = await begin(match, { viewport: { width: 360, height: 640 } });
  const inSight = (selector) =>
    expect.poll(() =>
      page.locator(selector).evaluate((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return top > -1 && bottom < innerHeight + 1;
      }),
    );
  await move(page, match.edition, "route Foundry");
  await move(page, match.edition, "start");
  await press(page, "Ask the coach");
  await inSight(".hint.card").toBe(true);
  await inSight(".scene").toBe(false);
  await press(page, "Play that move");
  await inSight(".scene").toBe(true);
});
