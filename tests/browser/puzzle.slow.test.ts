import { expect, test } from "vitest";
import { gradeAnswer } from "../../src/coach/answer.ts";
import { loadCoach } from "../../src/coach/coaches.ts";
import { costOf } from "../../src/coach/cost.ts";
import { puzzleEdition, puzzleId } from "../../src/coach/puzzle-position.ts";
import { puzzleFor, puzzleOn } from "../../src/coach/puzzles.ts";
import { linkTo, rulesFields } from "../../src/engine/links.ts";
import { CATALOG } from "../../src/games/catalog.ts";
import { findEdition, PUZZLE_EDITIONS } from "../../src/games/index.ts";
import { readTable } from "../../src/node/tables.ts";
import { gameOf } from "./games.ts";
import {
  dumpOf,
  follow,
  inTerminal,
  move,
  PHONE,
  press,
  repeat,
  storageOf,
  strike,
  textOf,
  useChromium,
  visit,
} from "./visit.ts";

useChromium();

const linkOf = (edition, seed) => linkTo("puzzle", [["seed", seed], ...rulesFields(edition)]);

async function puzzleOf(edition, seed) {
  const coach = await loadCoach(edition, readTable);
  const position = await puzzleFor(edition, seed, coach);
  return { coach, position, best: edition.spell(coach.best(position.view, position.prompt).action) };
}

/** The first puzzle of some seeds whose whole answer is one move, and so one gesture. */
async function oneMovePuzzle(edition) {
  for (let number = 1; ; number++) {
    const puzzle = await puzzleOf(edition, `p${number}`);
    const { prompt, view } = puzzle.position;
    const atSite = view.phase === "landed" && puzzle.best.startsWith("send");
    if (["feed", "sell"].includes(prompt.id) || atSite) return { ...puzzle, seed: `p${number}` };
  }
}

test.each(PUZZLE_EDITIONS)(
  "$title, $rules: a puzzle suggests nothing, and its grade comes into view",
  async (edition) => {
    const { seed, position, coach, best } = await oneMovePuzzle(edition);
    const { page } = await visit(linkOf(edition, seed), PHONE);
    await press(page, "Begin");
    await textOf(page, ".task").toContain(edition.voice.moment(position.view));
    expect(await page.locator(".panel").innerText()).not.toMatch(/Steward:|Ask the coach/);
    expect(await page.locator(".panel .primary:not([type=submit])").count()).toBe(0);
    const { sentences } = gradeAnswer(position, coach, [best], { card: await edition.loadCard() });
    const answered = gameOf(edition.game, position.seed, [...position.moves, best], edition.rules);
    await repeat(page, answered, position.moves.length);
    await textOf(page, ".graded.solved > p").toBe(sentences.join("\n"));
    const top = async () => (await page.locator(".graded > p").first().boundingBox()).y;
    await expect.poll(async () => (await top()) > 0 && (await top()) < 600).toBe(true);
    expect(await dumpOf(page)).toEqual({});
  },
);

test("one tap on a site is told as one move", async () => {
  const edition = findEdition("scrap", "sprint");
  for (let number = 1; ; number++) {
    const { position, best } = await puzzleOf(edition, `p${number}`);
    const site = /^route (?!Home)(.*)/.exec(best)?.[1];
    if (!site) continue;
    const { page } = await visit(linkOf(edition, `p${number}`));
    await press(page, "Begin");
    const answered = gameOf("scrap", position.seed, [...position.moves, best, "start"], "sprint");
    await repeat(page, answered, position.moves.length);
    return textOf(page, ".graded.solved h2").toBe(`You chose to land at the ${site}`);
  }
});

test("the daily puzzle is the terminal's, survives a reload, and is ticked off", async () => {
  const { page } = await visit("#/puzzle");
  await press(page, "Begin");
  const fields = new URLSearchParams(page.url().split("?").at(-1));
  const edition = findEdition(fields.get("game"), fields.get("rules"));
  const { position, best } = await puzzleOf(edition, fields.get("seed"));
  expect(inTerminal(["puzzle", "--daily"], [best])).toMatchObject({
    view: position.view,
    grade: { solved: true },
  });
  await page.reload();
  await press(page, "Begin");
  await textOf(page, ".task").toContain(`${edition.voice.moment(position.view)}.`);
  await press(page, "Show the answer");
  const { action } = (await loadCoach(edition, readTable)).best(position.view, position.prompt);
  await textOf(page, ".graded").toContain(edition.voice.describeMove(position.view, position.prompt, action));
  await follow(page, "All puzzles");
  await textOf(page, ".game-row:first-child").toMatch(/missed\s*Today/);
});

async function dailyPuzzleAboutFood() {
  for (let number = 10; ; number++) {
    const [day, seed] = [`2026-03-${number}`, `daily-2026-03-${number}`];
    const puzzle = await puzzleOf(puzzleEdition(PUZZLE_EDITIONS, seed), seed);
    if (puzzle.position.prompt.id === "feed") return { ...puzzle, day };
  }
}

test("the first try at a daily puzzle stands, after a reload and on a later day", async () => {
  const { day, position, best } = await dailyPuzzleAboutFood();
  const before = (page) => page.clock.setFixedTime(`${day}T12:00Z`);
  const { page } = await visit("#/puzzle", { before, timezoneId: "UTC" });
  await press(page, "Begin");
  await press(page, "Show the answer");
  await textOf(page, ".subtitle .tag").toBe("missed");
  for (const time of [`${day}T12:05Z`, "2026-04-02T12:00Z"]) {
    await page.clock.setFixedTime(time);
    await page.reload();
    await press(page, "Begin");
    await move(page, position, best);
    await textOf(page, ".graded").toContain("Solved.");
    await textOf(page, ".subtitle .tag").toBe("missed");
  }
});

test("a typed seed's puzzle is answered by keyboard, and the seed stays text", async () => {
  const { page } = await visit("#/puzzles");
  await page.getByLabel("Game").selectOption({ label: "Hurkle" });
  await page.getByLabel("Seed").fill(" <b>x</b> ");
  await strike(page, "Enter");
  await press(page, "Begin");
  await textOf(page, ".subtitle").toBe("Hurkle · seed <b>x</b>");
  await page.locator("#guess").fill((await puzzleOf(findEdition("hurkle"), "<b>x</b>")).best);
  await strike(page, "Enter");
  await textOf(page, ".graded.solved h2:focus").toContain("You chose to guess");
});

test("rules from a file have puzzles too", async () => {
  const edition = CATALOG.readRules({ game: "hurkle", places: 30, guesses: 4 });
  const { page } = await visit(linkOf(edition, "own"));
  await press(page, "Begin");
  await page.locator("#guess").fill((await puzzleOf(edition, "own")).best);
  await strike(page, "Enter");
  await textOf(page, ".graded").toContain("Solved.");
});

test("a missed mistake of one's own comes back the next day, and a solved one does not", async () => {
  const lost = gameOf("hurkle", "h3", ["0", "1", "2"]);
  const [{ at, topic }] = (await costOf(lost, readTable)).mistakes;
  const coach = await loadCoach(lost.edition, readTable);
  const position = await puzzleOn(topic, lost.edition, puzzleId(lost, at), coach);
  const wrong = position.legalMoves.find((move) => !gradeAnswer(position, coach, [move]).grade.solved);
  const best = lost.edition.spell(coach.best(position.view, position.prompt).action);
  const before = (page) => page.clock.setFixedTime("2026-03-29T18:00-07:00");
  // That evening and the next morning fall on one day in UTC.
  const timezoneId = "America/Los_Angeles";
  const { page } = await visit("#/puzzles", { stored: storageOf(lost), before, timezoneId });
  await follow(page, "Practise what you got wrong");
  await press(page, wrong);
  await textOf(page, ".graded").toContain("Not quite");
  // Having seen the answer, the player cannot solve it any more.
  await press(page, "Try another move");
  await press(page, best);
  await textOf(page, ".graded").toContain("Solved.");
  await page.reload();
  await press(page, best);
  await textOf(page, ".graded").toContain("Solved.");
  await follow(page, "Another puzzle");
  await textOf(page, "main [role=status]").toContain("come back tomorrow");

  await page.clock.setFixedTime("2026-03-30T09:00-07:00");
  await page.reload();
  await press(page, best);
  await textOf(page, ".graded").toContain("Solved.");
  await follow(page, "Another puzzle");
  await textOf(page, "main [role=status]").toContain("You have mended every clear mistake");
});

test("where the coach cannot be loaded, the stats and one's own puzzles say so, and recover", async () => {
  const starved = gameOf("hammurabi", "s27", ["0", "0", "0", "0"]);
  const before = (page) => page.context().route("**/*.bin", (route) => route.fulfill({ status: 404 }));
  const { page, context, host } = await visit("#/stats", { stored: storageOf(starved), before });
  await textOf(page, ".record").toMatch(/1 game is not graded yet\.\s*The coach could not be loaded/);
  await page.goto(`${host.url}#/mistakes`);
  await textOf(page, "main [role=alert]").toContain("The coach could not be loaded");
  expect(await page.locator("main").innerText()).not.toContain("No clear mistake");
  await context.unroute("**/*.bin");
  await press(page, "Ask again");
  await textOf(page, ".task").toContain("Find the best move.");
});

test("a newcomer with no mistakes is offered a fresh puzzle, and a cut link is refused", async () => {
  const { page, host } = await visit("#/mistakes");
  await follow(page, "A fresh puzzle");
  await textOf(page, ".task").toContain("Find the best move");
  await page.goto(`${host.url}#/1/puzzle?seed=daily-2026`);
  await textOf(page, "[role=alert]").toContain("cut short");
});
