import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { gameLink } from "../../src/engine/links.ts";
import { writeSave } from "../../src/engine/save.ts";
import { findEdition } from "../../src/games/index.ts";
import { writeHistory } from "../../src/history/history-file.ts";
import { User } from "../support/command.ts";
import { gameOf } from "./games.ts";
import { dropFiles, pickFiles } from "./pick-files.ts";
import { downloaded, dumpOf, follow, PHONE, press, textOf, useChromium, visit } from "./visit.ts";

useChromium();

const HAMMURABI = findEdition("hammurabi");
const by = (match, marks) => Object.assign(match, { marks: { ...match.marks, ...marks } });
const careful = (marks) => by(playOut(HAMMURABI, "class"), marks);
const careless = (marks) => by(playOut(HAMMURABI, "class", HAMMURABI.bots.random), marks);
const hunt = gameOf("hurkle", "h3", ["0", "1", "2"]);
const inFull = (match) => `https://school.example/hindsight/${gameLink("replay", match)}`;
const NAMES = ".ranking th a";

test("files and links are ranked by rating, with their marks, and the history is not touched", async () => {
  const games = [
    careless({ player: "<img src=x>" }),
    careful({ assisted: true }),
    careful({ unaided: true }),
  ];
  const { page } = await visit("#/compare", PHONE);
  await pickFiles(page, "Pick files", { "a.json": writeSave(games[0]), "ben.json": writeSave(games[1]) });
  await textOf(page, NAMES).toBe("ben\n<img src=x>");
  await page.locator("#links").fill(`Cy: ${inFull(games[2])}\n${inFull(hunt)}`);
  await press(page, "Add the links");
  await textOf(page, "#compared").toBe("4 games compared.");
  await textOf(page, NAMES).toBe("ben\nCy\n<img src=x>\nlink 2");
  await textOf(page, ".ranking tbody td:first-child").toBe("1\n1\n3\n1");
  await textOf(page, ".ranking .tag").toBe("assisted\nno hints");
  expect(Object.keys(await dumpOf(page))).toEqual(["hindsight/compare"]);
});

test("a form's sheet gives the terminal's CSV and page, and a row can be renamed", async () => {
  const rows = [
    ["Ada", "a"],
    ["Ada", "b"],
    ["Bo", "a"],
    ["Bo", "b"],
  ].map(([name, seed]) => {
    const match = playOut(HAMMURABI, seed, name === "Bo" ? HAMMURABI.bots.random : undefined);
    return `2026/05/01,${name},${inFull(match)}`;
  });
  const another = `2026/05/02,ada,${inFull(by(playOut(HAMMURABI, "a", HAMMURABI.bots.random), { practice: true, savedAt: "2026-05-02T10:00:00Z" }))}`;
  const sheet = ["Timestamp,Name,Link", ...rows].join("\n");
  const user = new User();
  writeFileSync(user.path("form.csv"), sheet);
  user.run("compare form.csv --csv class.csv --html class.html");
  const { page } = await visit("#/compare", PHONE);
  await pickFiles(page, "Pick files", { "form.csv": sheet });
  await textOf(page, "#compared").toBe("4 games compared.");
  await textOf(page, ".ranking h2").toMatch(/^Hammurabi, over 2 seeds\n/);
  expect(await downloaded(page, "Save as CSV")).toBe(user.read("class.csv"));
  expect(await downloaded(page, "Save as a page")).toBe(user.read("class.html"));

  async function rename(button, name) {
    await press(page, button);
    await page.getByLabel("Name", { exact: true }).fill(name);
    await press(page, "Rename");
  }
  await pickFiles(page, "Pick files", { "form.csv": `${sheet}\n${another}` });
  await textOf(page, ".skipped li").toContain("has an earlier game");
  await rename("It is another student's", "Cy");
  await rename("Rename Bo", "Ben");
  await textOf(page, NAMES).toBe("Ada\nBen\nCy\nAda\nBen");
});

test("a bad file is named and skipped, and the same file dropped again is not doubled", async () => {
  const { page } = await visit("#/compare");
  await page.locator("#links").waitFor();
  const files = {
    "notes.txt": "hello",
    "cut.json": writeSave(hunt).slice(0, 80),
    "half.json": writeSave(gameOf("hurkle", "h3", ["0"])),
    "ada.json": writeSave(hunt),
    "bo.json": writeHistory([hunt], { name: "Bo" }),
  };
  await dropFiles(page, files);
  await textOf(page, "#compared").toBe("2 games compared, 3 skipped.");
  await dropFiles(page, { ...files, "copy.json": writeSave(hunt) });
  await textOf(page, "#compared").toBe("3 games compared, 3 skipped.");
  await textOf(page, NAMES).toBe("ada\nBo\ncopy");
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
  await pickFiles(page, "Pick files", { "ada.json": writeHistory([hunt, ...begun]) });
  await textOf(page, ".skipped li").toBe(
    'Skipped "ada.json". The games on seeds "a", "b" and "c" are not finished.',
  );
});

test("the games and the list of skipped files outlast a review and the tab, until they are cleared", async () => {
  const { page: first, context, host } = await visit("#/compare");
  await pickFiles(first, "Pick files", {
    "ada.json": writeSave(hunt),
    "bo.json": writeSave(hunt),
    "cy.txt": "hello",
  });
  await press(first, "Remove bo");
  await follow(first, "ada");
  await textOf(first, ".finding").toContain("ada chose to guess");
  await first.close();
  const page = await context.newPage();
  await page.goto(`${host.url}#/compare`);
  await textOf(page, NAMES).toBe("ada");
  await textOf(page, ".skipped li").toContain('Skipped "cy.txt"');
  await press(page, "Clear");
  await press(page, "Clear it");
  await textOf(page, NAMES).toBe("");
  expect(await dumpOf(page)).toEqual({});
});
