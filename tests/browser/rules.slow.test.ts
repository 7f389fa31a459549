import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openLink } from "../../src/engine/open-link.ts";
import { CATALOG } from "../../src/games/catalog.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { mainFields, readDraft } from "../../src/web/pages/rules-draft.ts";
import { dropFiles, pickFiles } from "./pick-files.ts";
import {
  downloaded,
  inTerminal,
  PHONE,
  press,
  scratchFolder,
  strike,
  textOf,
  useChromium,
  visit,
} from "./visit.ts";

useChromium();

async function formFor(label, options) {
  const opened = await visit("#/rules", options);
  await opened.page.getByLabel("Start from").selectOption({ label });
  return opened;
}

test.each(EDITIONS)(
  "$title, $rules: the untouched form gives the preset, and a bad figure names its field",
  (preset) => {
    const draft = { start: preset, typed: {} };
    expect(readDraft(draft)).toBe(preset);
    expect(mainFields(preset).length).toBeGreaterThan(1);
    for (const { name, label, max } of mainFields(preset)) {
      for (const wrong of ["abc", "name", "1.5", String(max + 1)]) {
        const { field, refusal } = readDraft({ ...draft, typed: { ...draft.typed, [name]: wrong } });
        expect([field, refusal]).toEqual([
          name,
          expect.stringContaining(`"${label}" must be a whole number`),
        ]);
        expect(refusal).toContain(`not "${wrong}"`);
      }
    }
  },
);

test("changed figures start a game, and are still there after a reload and after Back", async () => {
  const { page } = await formFor("Hurkle", PHONE);
  await page.getByLabel("Places").fill(" 30 ");
  await page.getByLabel("Name").fill("<i>Long</i> line");
  await page.waitForURL(({ hash }) => openLink(`${hash}&seed=`, CATALOG).rules === "<i>Long</i> line");
  await page.reload();
  await page.getByLabel("Guesses").fill("4");
  await strike(page, "Enter");
  await press(page, "Begin");
  await textOf(page, "h1").toBe("Hurkle (<i>Long</i> line)");
  expect(openLink(page.url(), CATALOG).edition.rulesFile).toMatchObject({ places: 30, guesses: 4 });
  await page.goBack();
  expect(await page.getByLabel("Guesses").inputValue()).toBe("4");
});

test("a contradiction is told in view, and the field at fault gets the focus", async () => {
  const { page } = await formFor("Hurkle", PHONE);
  await page.getByLabel("Guesses").fill("9");
  await page.getByLabel("Places").fill("5");
  await press(page, "Play these rules");
  await textOf(page, "#rules-fault").toContain('"Guesses" is 9, but there are only 5 places');
  expect(await page.locator("#rule-guesses[aria-invalid=true]:focus").count()).toBe(1);
  const { y, height } = await page.locator("#rules-fault").boundingBox();
  expect(y > 0 && y + height < 640).toBe(true);
});

test("a typed file fills the form, and a bad one is named and changes nothing", async () => {
  const { page } = await visit("#/rules");
  const typed = '\ufeff// Mine\r\n{ Game: "Hurkle", "PLACES": "30", name: "Café", }';
  await pickFiles(page, "Open a rules file", { "mine.json": Buffer.from(typed, "utf16le") });
  await textOf(page, "main [role=status]").toBe('Opened "mine.json".');
  for (const [content, cause] of [
    ['{"game": "hurkle", "gueses": 4}', '"gueses" is not a field'],
    [" ".repeat(70_000), "too large"],
  ]) {
    await dropFiles(page, { "<b>.json": content });
    await textOf(page, "main [role=status]").toMatch(new RegExp(`^Cannot use "<b>.json".*${cause}`));
  }
  expect(await page.getByLabel("Places").inputValue()).toBe("30");
  expect(await page.getByLabel("Name").inputValue()).toBe("Café");
});

test("the saved file and the shared link both hold the rules", async () => {
  const { page, host } = await formFor("Hurkle");
  await page.getByLabel("Guesses").fill("1");
  const file = join(scratchFolder(), "rules.json");
  writeFileSync(file, await downloaded(page, "Save as a file"));
  expect(inTerminal(["play", "hurkle", "--rules", file, "--seed", "h3"], ["0"]).outcome.score).toBe(0);
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "starts a new game" }).inputValue();
  const { page: friend } = await visit(link.replace(host.url, ""));
  await press(friend, "Begin");
  await press(friend, "0");
  await friend.locator(".ending").waitFor();
});

test("what only a file can change outlasts the form, and rules too long to solve say so at once", async () => {
  const { page } = await visit("#/rules");
  const sites = [{ name: "<b>Moon</b>", minScrap: 5, maxScrap: 50, survival: 80 }];
  await pickFiles(page, "Open a rules file", { "moon.json": JSON.stringify({ game: "scrap", sites }) });
  await textOf(page, ".own-rules").toContain('These rules also change "sites"');
  await page.getByLabel("Quota's growth").fill("1");
  await textOf(page, ".own-rules .notice").toContain("too long for the coach");
  await page.getByLabel("Last day").fill("6");
  await page.locator(".own-rules .notice").waitFor({ state: "detached" });
  expect(JSON.parse(await downloaded(page, "Save as a file"))).toMatchObject({
    days: 6,
    quotaGrowth: 1,
    sites,
  });
});

test("nothing typed in the form is lost unasked", async () => {
  const { page } = await visit("#/rules");
  await page.getByLabel("Name").fill("Class 7b");
  await page.getByLabel("Years").fill("4");
  for (const index of [3, 2]) await page.getByLabel("Start from").selectOption({ index });
  const rules = { game: "hammurabi", base: "merchant", name: "Class 7b", years: 4 };
  expect(JSON.parse(await downloaded(page, "Save as a file"))).toMatchObject(rules);
  const file = { "short.json": JSON.stringify({ game: "hammurabi", years: 2 }) };
  await pickFiles(page, "Open a rules file", file);
  await press(page, "Keep it");
  expect(await page.getByLabel("Years").inputValue()).toBe("4");
  await pickFiles(page, "Open a rules file", file);
  await press(page, "Yes, open the file");
  await expect.poll(() => page.getByLabel("Years").inputValue()).toBe("2");
});
