import { expect, test } from "vitest";
import { CATALOG } from "../../src/games/catalog.ts";
import { begin, playOn, press, savesIn, textOf, useChromium } from "./visit.ts";

useChromium();

const brief = CATALOG.readRules({ game: "hammurabi", name: "<b>Brief</b>", years: 3 }).start("42");

/** Runs in the page. Notes each figure that the progress bar shows. */
function watchProgress() {
  window.progress = new Set();
  new MutationObserver(() => {
    for (const { value } of document.querySelectorAll(".solving progress")) window.progress.add(value);
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** Runs in the page. Damages the cache and adds old entries to it, if `count` is given. Gives the keys that it had. */
function editCache(count) {
  return new Promise((done) => {
    indexedDB.open("hindsight-cache").onsuccess = ({ target: { result: database } }) => {
      const store = database.transaction("entries", "readwrite").objectStore("entries");
      store.getAllKeys().onsuccess = ({ target: { result } }) => {
        const keys = result.filter((key) => key !== "index");
        const old = Array.from({ length: count }, (_, age) => [`old ${age}`, 1]);
        for (const [key] of old) store.put(new Uint8Array(1), key);
        if (count > 0) {
          store.put(old, "index");
          store.get(keys[0]).onsuccess = ({ target }) => store.put(target.result.fill(7, 40, 60), keys[0]);
        }
        store.transaction.oncomplete = () => done(keys);
        database.close();
      };
    };
  });
}

async function hint(page) {
  await press(page, "Ask the coach");
  await textOf(page, ".hint").toContain("The coach would");
  return {
    text: await page.locator(".hint").textContent(),
    solved: await page.evaluate("progress.size > 1"),
  };
}

test("a rules file is solved once, with progress, and again when the bounded cache is damaged", async () => {
  const page = await begin(brief, { before: (page) => page.addInitScript(watchProgress) });
  await textOf(page, "h1").toBe("Hammurabi (<b>Brief</b>)");
  await playOn(page, brief, "10");
  expect(await savesIn(page)).toMatchObject([{ format: 2, moves: ["10"] }]);
  const { text, solved } = await hint(page);
  expect(solved).toBe(true);

  await page.reload();
  expect(await hint(page)).toEqual({ text, solved: false });

  const [key] = await page.evaluate(editCache, 20);
  await page.reload();
  expect(await hint(page)).toEqual({ text, solved: true });
  const kept = await page.evaluate(editCache, 0);
  expect(kept).toHaveLength(16);
  expect(kept).toEqual(expect.arrayContaining([key, "old 0"]));
});

test("rules that cannot be solved say so unasked, and are played all the same", async () => {
  const edition = CATALOG.readRules({
    game: "hammurabi",
    base: "1978",
    years: 50,
    lowestPrice: 5,
    highestPrice: 50,
    bestYield: 30,
  });
  const { objection } = await edition.loadSolver();
  expect(objection).toBeTypeOf("string");
  const page = await begin(edition.start("42"));
  await textOf(page, ".hint .bad").toBe(objection);
  await playOn(page, edition.start("42"), "1");
  expect(await savesIn(page)).toMatchObject([{ moves: ["1"] }]);
});
