import { describe, expect, test } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { playLink } from "../../src/engine/links.ts";
import { orThrow } from "../../src/engine/refusal.ts";
import { rewind, stepsOf } from "../../src/engine/replay.ts";
import { findRules } from "../../src/games/catalog.ts";
import { SCRAP, SPRINT } from "../../src/games/scrap/editions.ts";
import { gameOf } from "./games.ts";
import {
  expectInView,
  handsOn,
  PHONE,
  playOn,
  press,
  savesIn,
  storageOf,
  strike,
  tap,
  textOf,
  useChromium,
  visit,
} from "./visit.ts";

useChromium();

async function begin(match, options = PHONE) {
  const { page } = await visit(playLink(match), { stored: storageOf(match), ...options });
  await page.locator(".stage").waitFor();
  return page;
}

const movesIn = async (page) => (await savesIn(page))[0].moves;
const place = (page, name) => page.locator(".panel .chart button", { hasText: name });
const idle = (days) => Array(days).fill(["start", "leave"]).flat();

/** A careful game, up to its first position that passes the test. */
function positionWhere(wanted, seed = "b") {
  const match = playOut(SCRAP, seed);
  const length = stepsOf(match).findIndex(({ view }) => wanted(view));
  return gameOf("scrap", seed, match.moves.slice(0, length));
}

describe("a tap is a decision", () => {
  test("a cycle takes a tap for each place, trip and stop, and makes the moves that the terminal would", async () => {
    const played = playOut(SCRAP, "b");
    const cycle = rewind(
      played,
      stepsOf(played).findIndex(({ view }) => view.day === 5),
    );
    const page = await begin(gameOf("scrap", "b"));
    await page.evaluate(() =>
      addEventListener("click", () => (globalThis.taps = (globalThis.taps ?? 0) + 1), true),
    );
    await playOn(page, gameOf("scrap", "b"), ...cycle.moves);
    const trips = cycle.moves.filter((move) => move.startsWith("send")).length;
    expect(await page.evaluate("taps")).toBe(4 + trips + 3);
    expect(await movesIn(page)).toEqual(cycle.moves);
    await textOf(page, ".radio").toMatch(/^Yesterday:.*You sell \$\d+.*You met the \$150 quota/);
  });

  test.each([
    ["lands", ({ day }) => day === 1, [expect.stringMatching(/^route/), "start"]],
    ["spends the day at Home", ({ day }) => day === 4, ["route Home", "start", "sell", "leave"]],
  ])("the coach's route %s, as a tap on the place would", async (_name, wanted, moves) => {
    const match = positionWhere(wanted);
    const page = await begin(match);
    await press(page, "Ask the coach");
    await press(page, "Play that move");
    expect((await movesIn(page)).slice(match.moves.length)).toEqual(moves);
    await expectInView(page, ".radio");
  });

  test("the place that was tapped does not stay lit, as if it were suggested", async () => {
    const page = await begin(positionWhere(({ day }) => day === 4));
    await tap(place(page, "Home"));
    await textOf(page, ".plaque").toContain("Day 5");
    const colourOf = (name) => place(page, name).evaluate((tile) => getComputedStyle(tile).backgroundColor);
    await place(page, "Home").hover();
    expect(await colourOf("Home")).toBe(await colourOf("Abyss"));
  });

  test("a hopeless game ends with one tap and no question", async () => {
    const page = await begin(gameOf("scrap", "b", [...idle(2), "start"]));
    await press(page, "End the game");
    await textOf(page, ".panel").toContain("You survived 4 days");
    expect(await movesIn(page)).toEqual(idle(4));
  });

  test("in a hopeless game the coach's button ends it, as the only other button does", async () => {
    const page = await begin(gameOf("scrap", "b", [...idle(3), "route Foundry", "start"]));
    await press(page, "Ask the coach");
    await textOf(page, ".hint").toContain("all that remains is to end the game");
    await press(page, "Play that move");
    await textOf(page, ".panel").toContain("You survived 4 days");
  });

  test("a game that is only behind is given up after one question", async () => {
    const page = await begin(gameOf("scrap", "b"));
    await tap(page.getByText("Other moves"));
    await press(page, "Give up");
    await press(page, "Yes, give up");
    await textOf(page, ".panel").toContain("You survived 4 days");
  });

  test("a day at Home with nothing to sell is asked about first", async () => {
    const page = await begin(gameOf("scrap", "b", ["route Foundry"]));
    await tap(place(page, "Home"));
    await textOf(page, "dialog").toContain("nothing to sell");
    expect(await movesIn(page)).toEqual(["route Foundry"]);
  });
});

describe("on a phone, the cause is in view", () => {
  test("for a fee that cannot be paid, and no route is set", async () => {
    const page = await begin(gameOf("scrap", "b", idle(1)));
    await tap(place(page, "Shipwreck"));
    await textOf(page, ".commit .refusal").toContain("costs $120, and the balance is $50");
    await expectInView(page, ".commit .refusal", ".chart .dear", ".chart .suggested", ".chart .to-store");
    expect(await movesIn(page)).toEqual(idle(1));
  });

  test("for an item that only the cargo could pay for", async () => {
    const page = await begin(positionWhere(({ cargo }) => cargo > 10));
    await press(page, "Buy the Flashlight for $60");
    await textOf(page, ".store .refusal").toBe(
      "The Flashlight costs $60, and the balance is $50. Cargo counts only once it is sold at Home.",
    );
    await expectInView(page, ".store .refusal");
  });

  test("for a sale of more than there is", async () => {
    const page = await begin(
      positionWhere(({ location, phase }) => location === "Home" && phase === "landed"),
    );
    await handsOn(page).enter("[name=amount]", "9999");
    await textOf(page, ".commit .refusal").toContain("more than you carry");
    await expectInView(page, ".commit .refusal");
  });

  test("for the risk of the last robot, with its button and the day's result", async () => {
    const match = positionWhere(({ robots, cargo }) => robots === 1 && cargo > 0);
    const page = await begin(gameOf("scrap", "b", match.moves.slice(0, -1)));
    await press(page, new RegExp(`^${match.moves.at(-1)}`, "i"));
    await textOf(page, ".commit .warning").toContain("Sending the last robot risks");
    for (const part of [".commit .warning", ".parties button:first-child", ".radio"])
      await expectInView(page, part);
  });
});

test("after the last robot breaks, the screen is on one day, and the loss adds up", async () => {
  const reckless = (view) =>
    view.phase === "landed" ? `send ${view.robots}` : view.location === "Home" ? "route Reactor" : "start";
  const played = playOut(SCRAP, "recorded", reckless);
  const steps = stepsOf(played);
  const length = steps.findIndex(({ events }) => events.some(({ type }) => type === "cargo-lost"));
  const match = gameOf("scrap", "recorded", played.moves.slice(0, length));
  const page = await begin(match);
  await playOn(page, match, "send 1");
  await textOf(page, ".plaque").toBe("Day 2 · in orbit");
  await textOf(page, ".radio").toMatch(
    /^Yesterday:.*cargo of \$167 is lost, and so is the \$13 in the wrecks/,
  );
});

test("nothing clips at 200% text in a wide font", async () => {
  const page = await begin(
    positionWhere(({ day, phase }) => day === 30 && phase === "orbiting", "deho-kono-92"),
  );
  await page.evaluate(() => {
    document.documentElement.style.fontSize = "200%";
    for (const element of document.querySelectorAll("body *")) element.style.letterSpacing = "0.08em";
  });
  const clipped = await page
    .locator(".funds *, .chart button, .chart button *, .store li > *")
    .evaluateAll((parts) =>
      parts.flatMap((part) => {
        const [own, frame] = [part, part.parentElement.closest("button, .card, .scene")].map((box) =>
          box.getBoundingClientRect(),
        );
        return own.width > 0 &&
          !part.closest("svg") &&
          (own.left < frame.left - 1 || own.right > frame.right + 1)
          ? part.outerHTML
          : [];
      }),
    );
  expect(clipped).toEqual([]);
});

test("a day can be worked by keyboard, and the focus is never lost", async () => {
  const page = await begin(gameOf("scrap", "42", idle(1)), {});
  await page.locator(".chart .suggested").focus();
  await strike(page, "Enter");
  await textOf(page, ":focus").toMatch(/^Send 3/);
  await page.getByRole("button", { name: /^Leave/ }).focus();
  await strike(page, "Enter");
  await textOf(page, "[role=log]").toContain("Day 3");
  expect(await page.locator(".chart .suggested:focus").count()).toBe(1);
});

test("an unaided player is shown no suggestion", async () => {
  const match = gameOf("scrap", "42", idle(1));
  match.marks.unaided = true;
  const page = await begin(match);
  expect(await page.locator(".chart .suggested").count()).toBe(0);
  await tap(place(page, "Foundry"));
  await page.locator(".parties").waitFor();
  expect(await page.locator(".commit .primary").count()).toBe(0);
});

test("the robots go out, and come back or break as the rules say; with reduced motion nothing moves", async () => {
  const match = gameOf("scrap", "42", ["route Scrapyard", "start"]);
  const page = await begin(match, { reducedMotion: "no-preference" });
  await playOn(page, match, "send 3");
  const [{ returned }] = match.play("send 3").events;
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

test("a sprint counts its days, and ends with its balance", async () => {
  const played = playOut(SPRINT, "a");
  const match = gameOf(
    "scrap",
    "a",
    played.moves.slice(
      0,
      stepsOf(played).findIndex(({ view }) => view.day === 12),
    ),
    "sprint",
  );
  const page = await begin(match);
  await textOf(page, ".plaque").toBe("Day 12 of 12 · in orbit");
  await tap(place(page, "Home"));
  await textOf(page, ".panel").toContain(
    `The robots retire after 12 days. Your final balance is $${played.outcome.score}.`,
  );
});

test("a rules file's sites get pictures of their own, and its names stay text", async () => {
  const site = (name) => ({ name, minScrap: 5, maxScrap: 9, survival: 50 });
  const rules = {
    game: "scrap",
    robots: 6,
    sites: [site("<b>Mine</b>"), site("constructor")],
    items: [{ name: "toString", price: 5 }],
  };
  const match = orThrow(findRules("scrap", rules)).start("a");
  const { page } = await visit(playLink(match), PHONE);
  await press(page, "Begin");
  await place(page, "<b>Mine</b>").waitFor();
  const outlines = await page
    .locator(".panel .badge path:first-child")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(new Set(outlines).size).toBe(3);
  expect(await page.locator(".store .icon path").getAttribute("d")).toMatch(/^M/);
  await tap(place(page, "constructor"));
  await textOf(page, ".plaque").toContain("constructor");
  expect([
    await page.locator(".scene .robot").count(),
    await page.locator(".parties button").count(),
  ]).toEqual([6, 6]);
});
