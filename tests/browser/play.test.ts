import { expect, test } from "vitest";
import { hintFor } from "../../src/coach/hint.ts";
import { tellReview } from "../../src/coach/story.ts";
import { editionTitle } from "../../src/engine/edition.ts";
import { sentences } from "../../src/engine/passage.ts";
import { stateOf } from "../../src/engine/save.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { readTable } from "../../src/node/tables.ts";
import { playLink } from "../../src/web/shell/links.ts";
import { wholeGame } from "./games.ts";
import { follow, inTerminal, PHONE, press, repeat, savesIn, textOf, useChromium, visit } from "./visit.ts";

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

    await follow(page, "Was it skill or luck?");
    await textOf(page, ".headline").toBe((await tellReview(match, readTable)).story.headline);
  },
);
