import { expect, test } from "vitest";
import { costOf } from "../../src/coach/cost.ts";
import { gradeLine } from "../../src/coach/cost-words.ts";
import { hintFor } from "../../src/coach/hint.ts";
import { tellReview } from "../../src/coach/story.ts";
import { dailySeed } from "../../src/engine/daily.ts";
import { editionTitle } from "../../src/engine/edition.ts";
import { playLink } from "../../src/engine/links.ts";
import { sentences } from "../../src/engine/passage.ts";
import { stateOf } from "../../src/engine/save.ts";
import { HURKLE } from "../../src/games/hurkle/editions.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { readTable } from "../../src/node/tables.ts";
import { wholeGame } from "./games.ts";
import {
  follow,
  inTerminal,
  PHONE,
  press,
  repeat,
  savesIn,
  tap,
  textOf,
  useChromium,
  visit,
} from "./visit.ts";

useChromium();

test.each(EDITIONS)(
  "$title, $rules rules, by touch on a phone: a hint, a whole game as in the terminal, and its review",
  async (edition) => {
    const match = wholeGame(edition, "Ünïcode seed");
    const { page } = await visit(playLink(match), PHONE);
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

    await textOf(page, ".choices strong").toBe(gradeLine(edition, await costOf(match, readTable)));

    await follow(page, "Was it skill or luck?");
    await textOf(page, ".headline").toBe((await tellReview(match, readTable)).story.headline);
  },
);

test("the home page leads to today's challenge, whose end has the grade and the streak, and shares them", async () => {
  const before = (page) => page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  const { page } = await visit("", { before });
  await follow(page, "More ways to play");
  await press(page, "The day before");
  await tap(page.locator(".game-row a[data-game=hurkle]:has-text('28 February')").first());
  await press(page, "Begin");
  await repeat(page, wholeGame(HURKLE, dailySeed(HURKLE, "2027-02-28")));
  await textOf(page, ".labels .tag").toBe("daily, 28 February");

  await follow(page, "Hindsight");
  await tap(page.locator(".poster[data-game=hurkle] .primary"));
  const match = wholeGame(HURKLE, dailySeed(HURKLE, "2027-03-01"));
  await repeat(page, match);
  const grade = gradeLine(HURKLE, await costOf(match, readTable));
  await textOf(page, ".choices").toContain(grade);
  await textOf(page, ".choices").toContain("streak: 2 days");
  await press(page, "Share");
  await expect.poll(() => page.locator("textarea").first().inputValue()).toContain(grade);
  await press(page, "Close");
  await follow(page, "Hindsight");
  await textOf(page, ".poster[data-game=hurkle]").toContain(
    `Today: ${HURKLE.voice.shareLine(match.view, match.outcome)}`,
  );
});
