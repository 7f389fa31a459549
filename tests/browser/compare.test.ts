import { describe, expect, test } from "vitest";
import { compareGames, ENDED_SOONER } from "../../src/coach/compare.ts";
import { signedChange } from "../../src/coach/cost-words.ts";
import { playOut } from "../../src/engine/bots.ts";
import { gameLink, playLink } from "../../src/engine/links.ts";
import { writeSave } from "../../src/engine/save.ts";
import { CATALOG } from "../../src/games/catalog.ts";
import { findEdition } from "../../src/games/index.ts";
import { writeHistory } from "../../src/history/history-file.ts";
import { readTable } from "../../src/node/tables.ts";
import { pastedLinks } from "../../src/web/pages/pasted-links.ts";
import { gameOf } from "./games.ts";
import { dropFiles, pickFiles } from "./pick-files.ts";
import { dumpOf, follow, PHONE, press, textOf, useChromium, visit } from "./visit.ts";

useChromium();

const HAMMURABI = findEdition("hammurabi");
const by = (match, marks) => Object.assign(match, { marks: { ...match.marks, ...marks } });
const careful = (marks) => by(playOut(HAMMURABI, "class"), marks);
const careless = (marks) => by(playOut(HAMMURABI, "class", HAMMURABI.bots.random), marks);
const hunt = gameOf("hurkle", "h3", ["0", "1", "2"]);
const inFull = (match) => `https://school.example/hindsight/${gameLink("replay", match)}`;
const NAMES = ".ranking th a";

test("files and links are ranked by skill, with their marks, and the history is not touched", async () => {
  const games = [
    careless({ player: "<img src=x>" }),
    careful({ assisted: true }),
    careful({ unaided: true }),
  ];
  const { page } = await visit("#/compare", PHONE);
  await pickFiles(page, "Pick saves", { "a.json": writeSave(games[0]), "ben.json": writeSave(games[1]) });
  await textOf(page, NAMES).toBe("ben.json\n<img src=x>");
  await page.locator("#links").fill(`Cy: ${inFull(games[2])}\n${inFull(hunt)}`);
  await press(page, "Add the links");
  await textOf(page, "#compared").toContain("4 games compared. Games of different seeds or rules");
  await textOf(page, NAMES).toBe("ben.json\nCy\n<img src=x>\nLink 1");
  await textOf(page, ".ranking tbody td:first-child").toBe("1\n1\n3\n1");
  await textOf(page, ".ranking .tag").toBe("assisted\nno hints");
  const { groups } = await compareGames([{ source: "", match: games[1] }], readTable);
  const [{ figures }] = groups[0].games;
  const { scale } = HAMMURABI.voice;
  expect(await page.locator(".ranking tbody tr").first().locator("[data-label]").allTextContents()).toEqual([
    `${scale.result(figures)}${HAMMURABI.voice.moment(games[1].view)}`,
    `${signedChange(scale, figures.skill)} ${figures.grade}`,
    signedChange(scale, figures.luck),
  ]);
  await textOf(page, ".ranking > p").toBe(ENDED_SOONER);
  expect(await dumpOf(page)).toEqual({});
});

test("a bad file is named and skipped, and the same file dropped again is not doubled", async () => {
  const { page } = await visit("#/compare");
  await page.locator("#links").waitFor();
  const files = {
    "notes.txt": "hello",
    "cut.json": writeSave(hunt).slice(0, 80),
    "half.json": writeSave(gameOf("hurkle", "h3", ["0"])),
    "ada.json": writeSave(hunt),
    "bo.json": writeHistory([hunt], "Bo"),
  };
  await dropFiles(page, files);
  await textOf(page, "#compared").toBe("2 games compared, 3 skipped.");
  await dropFiles(page, { ...files, "copy.json": writeSave(hunt) });
  await textOf(page, "#compared").toBe("3 games compared, 3 skipped.");
  await textOf(page, NAMES).toBe("ada.json\nBo\ncopy.json");
  await textOf(page, ".skipped li").toMatch(
    /"notes.txt".*not a .*\n.*"cut.json".*cut short.*\n.*"half.json".*not finished/,
  );
  await page.locator("#links").fill("my game");
  await press(page, "Add the links");
  await textOf(page, "[role=alert]").toContain("There is no link in that");
});

test("a history's unfinished games are skipped in one line", async () => {
  const begun = ["a", "b", "c"].map((seed) => gameOf("hammurabi", seed, ["0"]));
  const { page } = await visit("#/compare");
  await pickFiles(page, "Pick saves", { "ada.json": writeHistory([hunt, ...begun]) });
  await textOf(page, ".skipped li").toBe(
    'Skipped "ada.json". The games on seeds "a", "b" and "c" are not finished.',
  );
});

test("the games and the list of skipped files outlast a review and a reload, until they are cleared", async () => {
  const { page } = await visit("#/compare");
  await pickFiles(page, "Pick saves", {
    "ada.json": writeSave(hunt),
    "bo.json": writeSave(hunt),
    "cy.txt": "hello",
  });
  await press(page, "Remove bo.json");
  await follow(page, "ada.json");
  await textOf(page, ".finding").toContain("ada.json chose to guess");
  await page.goBack();
  await page.reload();
  await textOf(page, NAMES).toBe("ada.json");
  await textOf(page, ".skipped li").toContain('Skipped "cy.txt"');
  await press(page, "Clear");
  await textOf(page, NAMES).toBe("");
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

describe("pasted text", () => {
  const link = inFull(careful());
  const read = (text) =>
    pastedLinks(text, CATALOG).map(({ label, game }) => [label, game.refusal ?? game.seed]);
  const wrapped = (margin) => link.match(/.{1,30}/g).join(`\r\n${margin}`);

  test.each([
    ["a sentence", `Here it is (${link}).`, [["Here it is", "class"]]],
    [
      "a list",
      `- Ada L.: ${link}\r\n- Bo\t${link}`,
      [
        ["Ada L.", "class"],
        ["Bo", "class"],
      ],
    ],
    [
      "one line",
      `${link}, ${link}`,
      [
        ["", "class"],
        ["", "class"],
      ],
    ],
    [
      "a mail",
      `<${wrapped("")}>\nThanks\nBo ${link}`,
      [
        ["", "class"],
        ["Bo", "class"],
      ],
    ],
    ["a quoted mail", `> ${wrapped("> ")}`, [["", "class"]]],
    [
      "a cut link",
      `${link.slice(0, -3)}\n${link}`,
      [
        ["", expect.stringContaining("cut short")],
        ["", "class"],
      ],
    ],
    ["a seed's link", playLink(hunt), [["", expect.stringContaining("no moves")]]],
  ])("%s", (_, text, expected) => expect(read(text)).toEqual(expected));
});
