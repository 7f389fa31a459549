import { expect, test } from "vitest";
import { linkTo, rulesFields } from "../../src/engine/links.ts";
import { EDITIONS, findEdition } from "../../src/games/index.ts";
import { gameOf } from "./games.ts";
import {
  begin,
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

test("the card is one tap away in a game, and is no hint", async () => {
  const edition = findEdition("hurkle");
  const page = await begin(edition.start("h3"), PHONE);
  await press(page, "Card");
  const [{ title, text }] = (await edition.loadCard()).rules;
  await textOf(page, "dialog .card-rules").toBe(`${title}: ${text}`);
  await press(page, "Close");
  await press(page, "5");
  await expect.poll(() => savesIn(page)).toMatchObject([{ moves: ["5"] }]);
  expect((await savesIn(page))[0].assisted).toBeFalsy();
});

test("every card prints on one page", async () => {
  const { page, host } = await visit();
  for (const edition of EDITIONS) {
    await page.goto(host.url + linkTo("card", rulesFields(edition)));
    await textOf(page, ".card-rules").toContain((await edition.loadCard()).rules.at(-1).text);
    for (const format of ["A4", "Letter"]) {
      const margin = { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" };
      const pages = (await page.pdf({ format, margin })).toString("latin1").match(/\/Type \/Page\b/g);
      expect(pages, `${edition.game} ${edition.rules}`).toHaveLength(1);
    }
  }
});

test("the stats lead from a broken rule to its lesson: positions, then a game that is kept nowhere", async () => {
  const { page } = await visit("#/stats", {
    ...PHONE,
    stored: storageOf(gameOf("hurkle", "h3", ["0", "1", "2"])),
  });
  await textOf(page, ".record td").toMatch(/^Halving\n1\n2\n/);
  const stored = await dumpOf(page);
  await follow(page, "Practise this rule");
  await press(page, "Try it");
  for (const onward of ["Next position", "Next position", "On to a game"]) {
    await press(page, "Show the answer");
    await press(page, onward);
  }
  await textOf(page, ".task").toContain("Play a whole game.");
  for (const guess of ["0", "1", "2"])
    if ((await page.locator(".graded").count()) === 0)
      await tap(page.getByRole("button", { name: guess, exact: true }));
  await textOf(page, ".graded").toContain("Guess 1: you chose to guess 0. The rule says to guess 5.");
  expect(await dumpOf(page)).toEqual(stored);
});
