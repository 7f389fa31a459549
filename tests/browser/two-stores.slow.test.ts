// Plays, exports, imports, deletes and resumes at random, between a data folder and Chromium's local storage.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { build } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { filesIn, HISTORY } from "../../src/terminal/files/history.ts";
import { pathOf } from "../../src/terminal/files/history-paths.ts";
import { userOf } from "../support/history-user.ts";
import { scratchFolder, useChromium, visit } from "./visit.ts";

useChromium();

const SEEDS = ["h3", "daily-hurkle-2026-05-01"];

async function twoUsers() {
  vi.stubEnv("HINDSIGHT_HOME", scratchFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const folder = userOf(HISTORY, {
    entries: () => filesIn("playing", "finished").map(({ name }) => HISTORY.gameAt(name)),
    remove: (name) => rmSync(pathOf(name)),
  });
  const entry = fileURLToPath(new URL("page-user.ts", import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    define: { GAME_NAMES: '["hurkle"]' },
    build: { write: false, minify: false, lib: { entry, name: "pageUser", formats: ["iife"] } },
  });
  const { page } = await visit();
  await page.evaluate(output[0].code);
  return [
    async (action, ...details) => JSON.parse(JSON.stringify(folder[action](...details) ?? null)),
    async (...call) =>
      JSON.parse(
        await page.evaluate(([action, ...details]) => JSON.stringify(user[action](...details) ?? null), call),
      ),
  ];
}

const startsWith = (moves, opening) => opening.every((move, index) => move === moves[index]);
const holds = (game, part) => game.seed === part.seed && startsWith(game.moves, part.moves);
const hasMarks = (game, part, marks) => marks.every((mark) => !part[mark] || game[mark] === part[mark]);
const lines = (saves) => saves.map((save) => JSON.stringify(save)).sort();

function expectKept(saves, parts, marks) {
  const lost = parts.filter(
    (part) => !saves.some((game) => holds(game, part) && hasMarks(game, part, marks)),
  );
  expect(lost).toEqual([]);
}

// Few moves, so that tries often open alike. The last legal move finds the Hurkle of the first seed.
const typed = fc.array(fc.constantFrom(0, 0, -1, 1, "hint"), { minLength: 1, maxLength: 2 });
const index = fc.nat(7);
const step = fc.tuple(
  fc.nat(1),
  fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constant("play"), fc.constantFrom(...SEEDS), fc.boolean(), typed) },
    { weight: 2, arbitrary: fc.tuple(fc.constant("resume"), index, typed) },
    fc.tuple(fc.constant("tryAgain"), index, typed),
    fc.tuple(fc.constant("resumeFile"), index, typed),
    { weight: 2, arbitrary: fc.tuple(fc.constant("importAll")) },
    fc.tuple(fc.constant("importOne"), index),
    fc.tuple(fc.constant("remove"), index),
  ),
);

async function checkImport(here, text) {
  const before = await here("saves");
  const parsed = JSON.parse(text);
  const arriving = parsed.games ?? [parsed];
  await here("import", text);
  const after = await here("saves");
  expectKept(after, [...before, ...arriving], ["daily"]);
  expect(await here("import", text)).toMatchObject(arriving.map(() => ({ change: "known" })));
  expect(await here("saves")).toEqual(after);
}

/** A move counts only if no other try has shown what it would bring. */
function expectUnspoiled(answered, saves) {
  const ahead = saves.filter(
    ({ seed, practice, outcome, moves }) =>
      seed === answered.seed && practice && (outcome || moves.length > answered.moves.length),
  );
  expect(answered.practice ? [] : ahead).toEqual([]);
}

test("no move is lost, nothing is doubled, and both end with the same games", async () => {
  const users = await twoUsers();
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 16 }), async (steps) => {
    for (const user of users) await user("clear");
    for (const [side, [action, ...details]] of steps) {
      const [here, there] = [users[side], users[1 - side]];
      const before = await here("saves");
      const theirs = await there("saves");
      const one = theirs[details[0] % theirs.length];
      let answered = null;
      if (action === "importAll" || (action === "importOne" && one)) {
        await checkImport(here, action === "importAll" ? await there("exportAll") : JSON.stringify(one));
      } else if (action === "resumeFile")
        answered = one && (await here(action, JSON.stringify(one), details[1]));
      else if (action !== "importOne") answered = await here(action, ...details);

      const after = await here("saves");
      if (action !== "remove") expectKept(after, before, ["daily"]);
      if (answered) expectKept(after, [answered], ["daily", "assisted", "unaided"]);
      if (answered) expectUnspoiled(answered, after);
      const counting = after.filter(({ practice }) => !practice).map(({ seed }) => seed);
      expect(counting).toEqual([...new Set(counting)]);
    }

    for (const side of [0, 1]) await users[side]("import", await users[1 - side]("exportAll"));
    expect(lines(await users[0]("saves"))).toEqual(lines(await users[1]("saves")));
  });
  // Rare by chance: practice runs ahead of an unfinished first try, which then goes on.
  const overtaken = [
    [0, ["play", "h3", false, [0]]],
    [0, ["tryAgain", 0, [-1]]],
    [0, ["resume", 0, [0]]],
  ];
  await fc.assert(property, { seed: 12, numRuns: 41, examples: [[overtaken]], endOnFailure: true });
});
