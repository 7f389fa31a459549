import { expect, test } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { gameLink, playLink } from "../../src/engine/links.ts";
import { findEdition } from "../../src/games/index.ts";
import { gameOf } from "./games.ts";
import {
  downloaded,
  follow,
  importFile,
  move,
  PHONE,
  press,
  savesIn,
  storageOf,
  textOf,
  useChromium,
  visit,
} from "./visit.ts";

useChromium();

const seedOf = (day) => `daily-hurkle-2026-05-0${day}`;
const onThe3rd = {
  ...PHONE,
  timezoneId: "UTC",
  before: (page) => page.clock.setFixedTime("2026-05-03T12:00Z"),
};

function played(day) {
  const match = playOut(findEdition("hurkle"), seedOf(day));
  Object.assign(match.marks, { daily: `2026-05-0${day}`, savedAt: `2026-05-0${day}T10:00:00.000Z` });
  return match;
}

test("trying again inside an unfinished challenge asks first", async () => {
  const begun = gameOf("hurkle", seedOf(3), ["0"]);
  const { page } = await visit(gameLink("try", begun, 0), { ...onThe3rd, stored: storageOf(begun) });
  await textOf(page, ".spoiler").toContain("not for your daily streak");
  await follow(page, "No, play my first try");
  await textOf(page, ".tag").toBe("daily, 3 May");
  await page.goBack();
  await press(page, "Yes, practise here");
  await move(page, begun, "1");
  await textOf(page, ".tag").toContain("practice");
  expect((await savesIn(page)).map(({ moves }) => moves)).toEqual([["0"], ["1"]]);
});

test("a challenge that was deleted is practice, and the home page shows the streak", async () => {
  const { page, host } = await visit("", { ...onThe3rd, stored: storageOf(played(1), played(2), played(3)) });
  await textOf(page, ".streak").toBe("Daily streak: 3 days.");
  await follow(page, "History");
  await press(page, "Delete");
  await press(page, "Delete it");
  await page.goto(`${host.url}#/`);
  await textOf(page, ".streak").toBe("Daily streak: 2 days.");
  await textOf(page, '.poster[data-game="hurkle"] a').toContain("Today: practice");
  await page.goto(host.url + playLink(played(3)));
  await textOf(page, ".tag").toContain("practice");
});

test("Safari's advice carries the games, the puzzles and the name into the installed app", async () => {
  const asSafari = (installed) => ({
    ...onThe3rd,
    async before(page) {
      await onThe3rd.before(page);
      await page.addInitScript((installed) => {
        Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
        const real = matchMedia;
        window.matchMedia = (query) => (query.includes("standalone") ? { matches: installed } : real(query));
      }, installed);
    },
  });
  const solved = { kind: "puzzle", id: "daily-2026-05-03", at: "2026-05-03T09:00:00.000Z", value: true };
  const stored = {
    ...storageOf(played(3)),
    "hindsight/name": "Ada",
    "hindsight/record/a": JSON.stringify(solved),
  };
  const { page: tab } = await visit("#/history", { ...asSafari(false), stored });
  await textOf(tab, ".keeping").toContain("it starts empty");
  const file = await downloaded(tab, "Export your games");

  const { page: app, host } = await visit("", asSafari(true));
  await follow(app, "import them here");
  await importFile(app, "mine.json", file);
  await textOf(app, "[role=status]").toContain("Your name is now Ada.");
  await follow(app, "Review");
  await textOf(app, "main").toContain("Your choices were");
  await app.goto(`${host.url}#/`);
  await textOf(app, '.home a[href="#/puzzle"]').toBe("Today's puzzle: solved");
  await textOf(app, ".home .notice").toBe("");
});
