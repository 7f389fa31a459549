import { expect, test } from "vitest";
import { asBot, loadCoach } from "../../src/coach/coaches.ts";
import { tellReview } from "../../src/coach/story.ts";
import { playOn as letBotPlay, plainBotOf, playOut } from "../../src/engine/bots.ts";
import { gameLink, playLink } from "../../src/engine/links.ts";
import { openLink } from "../../src/engine/open-link.ts";
import { CATALOG } from "../../src/games/catalog.ts";
import { EDITIONS, findEdition } from "../../src/games/index.ts";
import { readTable } from "../../src/node/tables.ts";
import { gameOf } from "./games.ts";
import {
  dumpOf,
  follow,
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

const hunt = gameOf("hurkle", "h3", ["0", "1", "2"]);
const reign = playOut(findEdition("hammurabi"), "s27");
const shownText = (page) => page.locator("main").innerText();

test("a review tells the whole story, with the game's marks, and holds each answer back until asked", async () => {
  const marked = playOut(reign.edition, reign.seed);
  marked.marks = { ...marked.marks, daily: "2026-03-29", assisted: true };
  const { story } = await tellReview(marked, readTable);
  const { page } = await visit(gameLink("review", marked), PHONE);
  await textOf(page, ".summary").toContain(story.grade);
  await textOf(page, ".labels .tag").toBe("daily, 29 March\nassisted");
  await textOf(page, ".next-time").toContain(story.nextTime.evidence);
  await textOf(page, ".cost-row > summary b").toBe(story.costs.map(({ figure }) => figure).join("\n"));
  const { fault, answer } = story.worst;
  expect(await shownText(page)).toContain(fault);
  expect(await shownText(page)).not.toMatch(/card says|luck\. /);
  await tap(page.locator(".finding summary").first());
  expect(await shownText(page)).toContain(answer);
});

test.each(EDITIONS.filter(({ game }) => game !== "hurkle"))(
  "$game ($rules): the result, the lesson and the worst moment fit in two phone screens",
  async (edition) => {
    const seed = edition.rules === "1978" ? "s27" : "ceo1";
    const { page } = await visit(gameLink("review", playOut(edition, seed)), PHONE);
    await textOf(page, ".findings h2").toBe("Next time\nThe worst moment");
    const { y, height } = await page.locator(".findings").boundingBox();
    expect(y + height).toBeLessThanOrEqual(2 * PHONE.viewport.height);
  },
);

test("good and bad luck differ in words and in shape", async () => {
  const { turnsOfLuck } = (await tellReview(reign, readTable)).story;
  expect(new Set(turnsOfLuck.map(({ good }) => good)).size).toBe(2);
  const { page } = await visit(gameLink("review", reign, 0));
  await textOf(page, ".remark:has(b)").toBe(
    turnsOfLuck.map(({ good, text }) => `${good ? "Good" : "Bad"} luck. ${text}`).join("\n"),
  );
  const shapeOf = (kind) =>
    page
      .locator(`.plot .${kind}`)
      .first()
      .evaluate((mark) => getComputedStyle(mark).clipPath);
  expect(new Set(await Promise.all(["good-luck", "bad-luck", "mistake"].map(shapeOf))).size).toBe(3);
});

test("the coach's game on the same seed plays by itself, and counts for nobody", async () => {
  const { page } = await visit(gameLink("review", hunt));
  await follow(page, "Watch the coach's game");
  await press(page, "Watch it play");
  const coachs = playOut(
    hunt.edition,
    hunt.seed,
    asBot(hunt.edition, await loadCoach(hunt.edition, readTable)),
  );
  expect(coachs.moves.length).toBeGreaterThan(1);
  await textOf(page, ".panel h2").toBe(`Move ${coachs.moves.length} of ${coachs.moves.length}`);
  const watched = openLink(page.url(), CATALOG);
  expect(watched.moves).toEqual(coachs.moves);
  expect(watched.marks).toMatchObject({ player: "The coach", practice: true, assisted: true });
  await follow(page, "Was it skill or luck?");
  await textOf(page, ".findings").toContain("The coach kept the card, or did as well, and made no mistakes.");
  expect(await page.locator(".summary").innerText()).not.toMatch(/\byou|coach's game|coach's result/i);
  expect(await dumpOf(page)).toEqual({});
});

test("a friend's review speaks of the friend, and one under your own name speaks to you", async () => {
  const adas = playOut(reign.edition, reign.seed);
  adas.marks.player = "Ada";
  const { page } = await visit(gameLink("review", adas, 2));
  await textOf(page, ".headline").toContain("; Ada's choices cost ");
  await textOf(page, ".caption").toContain("Ada chose to ");
  await textOf(page, ".next-time").toMatch(/^Next time, for Ada.*Ada broke /);
  await textOf(page, ".summary, .findings h2, .finding, .remark, .caption").not.toMatch(/\byou/i);
  await page.evaluate(() => localStorage.setItem("hindsight/name", " ada "));
  await page.reload();
  await textOf(page, ".headline").toContain("; your choices cost ");
});

test("a position picked on the chart is tried again unseen, graded, and then played on as practice", async () => {
  const { page } = await visit(gameLink("review", hunt), { stored: storageOf(hunt) });
  await press(page, "Move by move");
  const plot = page.locator(".plot");
  await plot.click({ position: { x: (await plot.boundingBox()).width / 3, y: 20 } });
  await textOf(page, ".caption").toContain("You chose to guess 1, which took");
  await follow(page, "Try again from here");
  await page.reload();
  await textOf(page, ".scene .tried").toBe("0");
  expect(await shownText(page)).not.toMatch(/better|Ask the coach/);
  await press(page, "10");
  await textOf(page, ".graded").toMatch(/You chose to guess 10Not quite: .*It is better to guess 5\./);
  await press(page, "Try another move");
  await press(page, "5");
  await textOf(page, ".graded").toContain("Solved.");
  expect(await savesIn(page)).toHaveLength(1);
  await press(page, "Play on, as practice");
  await page.getByRole("button", { name: "Ask the coach" }).waitFor();
  expect(await savesIn(page)).toMatchObject([{ moves: hunt.moves }, { moves: ["0", "5"], practice: true }]);
  await page.goBack();
  await textOf(page, ".caption").toContain("You chose to guess 1,");
});

test("trying a friend's game and going back stores nothing, and the seed then opens fresh", async () => {
  const { page, host } = await visit(gameLink("replay", hunt, 2));
  for (let times = 0; times < 2; times++) {
    await follow(page, "Try again from here");
    await textOf(page, ".task").toContain("Find the best move");
    await page.goBack();
    await textOf(page, ".panel h2").toBe("Move 2 of 3");
  }
  expect(await dumpOf(page)).toEqual({});
  await page.goto(host.url + playLink(hunt));
  await press(page, "Begin");
  expect(await page.locator(".scene .tried, .labels .tag").count()).toBe(0);
});

test("in an unfinished game a try gets no advice, and its move starts a practice game", async () => {
  const friends = gameOf("hurkle", "h3", ["0"]);
  friends.marks.player = "Ada";
  const { page } = await visit(gameLink("try", friends, 1));
  await textOf(page, ".task").toContain("not finished");
  expect(await shownText(page)).not.toContain("Show the answer");
  await press(page, "4");
  await page.waitForURL(/\/play\?/);
  const [save, ...others] = await savesIn(page);
  expect([save.moves, save.practice, save.player, others]).toEqual([["0", "4"], true, undefined, []]);
});

test("a link to a try that has lost its end is refused", async () => {
  const { page } = await visit(gameLink("try", hunt, 1).replace(/&moves.*/, ""));
  await textOf(page, "[role=alert]").toContain("cut short");
});

test("a review that the coach could not make can be asked for again", async () => {
  const before = (page) => page.context().route("**/*.bin", (route) => route.fulfill({ status: 404 }));
  const { page, context } = await visit(gameLink("review", reign), { before });
  await textOf(page, "[role=alert]").toContain("The coach could not be loaded");
  await context.unroute("**/*.bin");
  await press(page, "Ask again");
  await textOf(page, ".headline").toContain("Best play");
});

test("a game of 70,000 moves is replayed to its end", async () => {
  const dithering = Array.from({ length: 70_000 }, (_, index) => `route ${index % 2 ? "Home" : "Scrapyard"}`);
  const long = gameOf("scrap", "long", dithering);
  letBotPlay(long, plainBotOf(long.edition));
  const { page } = await visit(gameLink("replay", long));
  await page.getByLabel("Moves made").press("End");
  await textOf(page, ".panel h2").toMatch(/^Move (70,\d+) of \1$/);
  await page.getByRole("link", { name: "Try again from the start" }).waitFor();
});
