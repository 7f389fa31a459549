import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { asBot, loadCoach } from "../src/coach/coaches.ts";
import { playOut } from "../src/engine/bots.ts";
import { gameLink, isLink, playLink } from "../src/engine/links.ts";
import { openLink } from "../src/engine/open-link.ts";
import { writeSave } from "../src/engine/save.ts";
import { CATALOG, findRules } from "../src/games/catalog.ts";
import { readTable } from "../src/node/tables.ts";

const APP = "https://example.org/games/hindsight/";
const [SCRAP, HAMMURABI] = [findRules("scrap"), findRules("hammurabi")];
const OWN = findRules("hurkle", { game: "hurkle", name: "Île <b>", places: 30, guesses: 4 });

it("keeps the coach's games of Scrap under 1,000 characters", async () => {
  const coach = asBot(SCRAP, await loadCoach(SCRAP, readTable));
  for (const seed of ["kabo-rimu-47", "b", "c", "d", "e"]) {
    const match = playOut(SCRAP, seed, coach);
    match.marks = {
      daily: "2026-12-25",
      practice: true,
      assisted: true,
      savedAt: "2026-12-25T08:27:54.591Z",
    };
    const link = APP + gameLink("replay", match, 100);
    expect([match.moves.join().length > 1000, link.length < 1000]).toEqual([true, true]);
    expect(writeSave(openLink(link, CATALOG))).toBe(writeSave(match));
  }
});

it("packs a game with more different moves than there are letters", () => {
  const edition = findRules("hammurabi", { game: "hammurabi", years: 30, acres: 9000 });
  const match = playOut(edition, "many");
  expect(new Set(match.moves).size).toBeGreaterThan(52);
  expect(openLink(gameLink("review", match), CATALOG).moves).toEqual(match.moves);
});

it("carries the marks, the player's name and the rules", () => {
  const match = playOut(OWN, "a&b=c #1");
  match.marks = { ...match.marks, assisted: true, unaided: true, player: "Zoë & co" };
  expect(gameLink("review", match)).toMatch(/^#\/2\//);
  expect(writeSave(openLink(gameLink("review", match), CATALOG))).toBe(writeSave(match));
  expect(openLink(playLink(match, undefined, true), CATALOG)).toMatchObject({
    seed: match.seed,
    rules: "Île <b>",
    marks: { unaided: true },
  });
});

it("writes format 1 where the first release could read it, and opens that release's links", () => {
  const old = readFileSync(new URL("fixtures/links/replay.txt", import.meta.url), "utf8").trim();
  const match = openLink(old, CATALOG);
  expect(old).toContain(gameLink("replay", match));
});

it("opens a link that a mail program has wrapped", () => {
  const match = playOut(HAMMURABI, "mail");
  const wrapped = ` <${(APP + gameLink("replay", match)).replace(/.{60}/g, "$&\r\n")}>\n`;
  expect([isLink(wrapped), isLink("game.json"), isLink("#1.json")]).toEqual([true, false, false]);
  expect(openLink(wrapped, CATALOG).moves).toEqual(match.moves);
});

it.each([HAMMURABI, SCRAP, OWN])(
  "refuses a link to $game that is cut short, wherever the cut falls",
  (edition) => {
    const match = playOut(edition, "cut");
    for (const link of [gameLink("replay", match), playLink(match)]) {
      for (let length = 0; length < link.length; length++) {
        expect(openLink(link.slice(0, length), CATALOG), link.slice(0, length)).toHaveProperty("refusal");
      }
    }
  },
);
