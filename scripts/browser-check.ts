// What the checks of Firefox and WebKit share: every set of rules is hinted, played and reviewed, and held against Node.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { hintFor } from "../src/coach/hint.ts";
import { tellReview } from "../src/coach/story.ts";
import type { TableSource } from "../src/engine/edition.ts";
import { editionTitle } from "../src/engine/edition.ts";
import { playLink } from "../src/engine/links.ts";
import type { Match } from "../src/engine/match.ts";
import { orThrow } from "../src/engine/refusal.ts";
import { type Save, stateOf } from "../src/engine/save.ts";
import { count } from "../src/engine/wording.ts";
import { CATALOG } from "../src/games/catalog.ts";
import { EDITIONS } from "../src/games/index.ts";
import { readTable } from "../src/node/tables.ts";
import { repeatGame, wholeGame } from "../tests/browser/games.ts";
import type { Hands } from "../tests/browser/hands.ts";

export interface Tab extends Hands {
  /** The value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** Called at each screen worth a look. */
  seen?(name: string): Promise<void>;
}

const PATIENCE = 120_000;

const tables: TableSource = async (edition) =>
  edition.rulesFile && edition.loadSolver ? (await edition.loadSolver()).solve(() => {}) : readTable(edition);

/** Tries until it throws no more. */
export async function eventually<Value>(attempt: () => Promise<Value>): Promise<Value> {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function expectText(tab: Tab, selector: string, wanted: string): Promise<void> {
  const texts = `[...document.querySelectorAll("${selector}")].map((element) => element.textContent).join("\\n")`;
  await eventually(async () => assert.equal(await tab.evaluate(texts), wanted));
}

const open = (tab: Tab, link: string): Promise<unknown> =>
  tab.evaluate(`location.assign(${JSON.stringify(link)})`);

export const GAMES_TO_CHECK: readonly Match[] = [
  ...EDITIONS,
  orThrow(CATALOG.readRules({ game: "hurkle", name: "Long", places: 30, guesses: 4 })),
  // Short, so that the browser soon has it solved.
  orThrow(CATALOG.readRules({ game: "hammurabi", name: "Brief", years: 3 })),
].map((edition) => wholeGame(edition, "Öther browser 42"));

/** From the end of that game, which must be in the browser's history. */
export async function checkReview(tab: Tab, match: Match): Promise<void> {
  await open(tab, playLink(match, 1));
  await tab.click(`//main[.//h1="${editionTitle(match.edition)}"]//a[.="Was it skill or luck?"]`);
  await expectText(tab, ".headline", orThrow(await tellReview(match, tables)).story.headline);
}

export async function checkGame(tab: Tab, match: Match): Promise<void> {
  const { edition, outcome, seed, moves } = match;
  const name = `${edition.game}-${edition.rules}`;
  await open(tab, playLink(match));
  await tab.click('//button[.="Begin"]');
  await tab.click('//button[.="Ask the coach"]');
  await expectText(tab, ".hint p", orThrow(await hintFor(edition.start(seed), tables)).sentences.join("\n"));
  await tab.seen?.(`${name}-hint`);

  await repeatGame(tab, match);
  await expectText(tab, ".ending h2", outcome ? edition.voice.shareLine(match.view, outcome) : "");
  await tab.seen?.(`${name}-end`);
  const stored =
    'Object.keys(localStorage).filter((key) => key.startsWith("hindsight/1/")).map((key) => localStorage[key])';
  const saves = ((await tab.evaluate(stored)) as string[]).map((text): Save => JSON.parse(text));
  const save = saves.find(({ game, rules }) => game === match.game && rules === match.rules);
  assert.deepEqual([save?.moves, save?.state, save?.outcome], [moves, stateOf(match.view), outcome]);

  await checkReview(tab, match);
  await tab.seen?.(`${name}-review`);
  console.log(`${editionTitle(edition)}: a hint, ${count(moves.length, "move")} and the review, as in Node`);
}

export async function checkPuzzle(tab: Tab): Promise<void> {
  await open(tab, "#/puzzle");
  await tab.click('//button[.="Show the answer"]');
  await eventually(async () =>
    assert.ok(await tab.evaluate('document.querySelector(".graded > p")?.textContent')),
  );
  await tab.seen?.("puzzle");
  console.log("Today's puzzle: asked, and its answer shown");
}
