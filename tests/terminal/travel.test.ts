// Two data folders, between which games and puzzles travel in any order: by export and import, and by a sync tool.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { writeSave } from "../../src/engine/save.ts";
import { HURKLE } from "../../src/games/hurkle/editions.ts";
import { notePuzzleTry, puzzleTries } from "../../src/history/puzzle-tries.ts";
import { statsOf } from "../../src/history/stats.ts";
import { filesIn, HISTORY, openOrSkip, strays } from "../../src/terminal/files/history.ts";
import { allResults, matchOf } from "../../src/terminal/files/results.ts";
import { userOf } from "../support/history-user.ts";

// Nothing here outlives a power cut, and waiting for the disk would take most of the time.
vi.mock("node:fs", async (original) => ({ ...(await original()), fsyncSync: () => {} }));

const SEEDS = ["h3", "daily-hurkle-2026-05-01", "daily-hurkle-2026-05-02"];
let now = 0;
HISTORY.clock = class extends Date {
  constructor(time = ++now) {
    super(time);
  }
};

const user = userOf(HISTORY, {
  entries: () => filesIn("playing", "finished").map(({ name, path }) => ({ ...openOrSkip(path), key: name })),
  strays,
});

function onShow() {
  const results = allResults();
  const games = results.map((result) => {
    const { seed, moves, marks } = matchOf(result);
    return { seed, moves, practice: marks.practice, assisted: marks.assisted, player: marks.player };
  });
  return {
    games: games.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b))),
    stats: statsOf(HURKLE, results, HISTORY.clock),
    puzzles: puzzleTries(HISTORY),
  };
}

/** Where both have a file, and it differs, one of the two becomes a conflicted copy. */
function sync(from, to, theirsWins) {
  for (const folder of ["playing", "finished", "records"].filter((name) => existsSync(join(from, name))))
    for (const name of readdirSync(join(from, folder))) {
      const [source, target] = [from, to].map((home) => join(home, folder, name));
      const copy = target.replace(/\.\w+$/, ` (conflicted copy ${++now})$&`);
      if (!existsSync(target)) cpSync(source, target);
      else if (readFileSync(source).equals(readFileSync(target))) continue;
      else if (!theirsWins) cpSync(source, copy);
      else {
        renameSync(target, copy);
        cpSync(source, target);
      }
    }
}

// Few moves, so that tries often open alike.
const typed = fc.array(fc.constantFrom(0, 0, -1, 1, "hint"), { minLength: 1, maxLength: 3 });
const index = fc.nat(7);
const act = (weight, name, ...details) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...details) });
const step = fc.tuple(
  fc.nat(1),
  fc.oneof(
    act(6, "play", fc.constantFrom(...SEEDS), fc.constant(false), typed),
    act(2, "resume", index, typed),
    act(1, "tryAgain", index, typed),
    act(2, "puzzle", fc.constantFrom("own", "daily-2026-05-01"), fc.boolean()),
    act(2, "exportAll"),
    act(1, "exportOne", index),
    act(3, "import", index),
    act(2, "sync", fc.boolean()),
    act(1, "wait"),
    act(1, "deleteCache"),
  ),
);

const holds = (game, part) =>
  game.seed === part.seed && part.moves.every((move, at) => move === game.moves[at]);

it("both devices show the same games, streaks and puzzles, after any order of exports, imports and copies", () => {
  const scratch = mkdtempSync(join(tmpdir(), "hindsight-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(scratch, { recursive: true });
  });
  const seen = { clashes: 0, streaks: 0 };
  const ending = fc.record({ first: fc.nat(1), bySync: fc.boolean(), named: fc.boolean() });
  const property = fc.property(fc.array(step, { minLength: 8, maxLength: 20 }), ending, (steps, end) => {
    const homes = [0, 1].map(() => mkdtempSync(join(scratch, "home-")));
    const on = (side) => vi.stubEnv("HINDSIGHT_HOME", homes[side]);
    now = new Date("2026-05-01T12:00").getTime();
    const [files, played] = [[], []];
    function importFile(text) {
      const before = onShow();
      seen.clashes += user.import(text).filter(({ clash }) => clash).length;
      const after = onShow();
      expect(after.stats.longestStreak).toBeGreaterThanOrEqual(before.stats.longestStreak);
      expect(user.import(text).filter(({ change }) => change !== "known")).toEqual([]);
      expect(onShow()).toEqual(after);
    }
    on(0);
    if (end.named && !end.bySync) HISTORY.store.writeName("Ada");

    for (const [side, [action, ...details]] of steps) {
      on(side);
      if (action === "puzzle") notePuzzleTry(HISTORY, ...details);
      else if (action === "exportAll") files.push(user.exportAll());
      else if (action === "exportOne")
        files.push(
          ...allResults()
            .slice(details[0] % 3)
            .slice(0, 1)
            .map(matchOf)
            .map(writeSave),
        );
      else if (action === "import") files.length > 0 && importFile(files[details[0] % files.length]);
      else if (action === "sync") sync(homes[1 - side], homes[side], details[0]);
      else if (action === "wait") now += 86_400_000;
      else if (action === "deleteCache") rmSync(join(homes[side], "cache"), { recursive: true, force: true });
      else played.push(user[action](...details) ?? []);
    }

    for (const side of [end.first, 1 - end.first]) {
      on(1 - side);
      const text = user.exportAll();
      on(side);
      if (end.bySync) sync(homes[1 - side], homes[side], false);
      else importFile(text);
    }
    const [one, other] = [0, 1].map((side) => on(side) && onShow());
    expect(one).toEqual(other);
    expect(played.flat().filter((part) => !one.games.some((game) => holds(game, part)))).toEqual([]);
    const counted = one.games.filter(({ practice }) => !practice).map(({ seed }) => seed);
    expect(counted).toEqual([...new Set(counted)]);
    seen.streaks += Number(one.stats.longestStreak > 0);
  });
  // Rare by chance: the opening of two games bears a hint, and is stored on one device alone.
  const hintOnAnOpening = [
    [0, ["play", "h3", false, ["hint", 0]]],
    [0, ["tryAgain", 0, [0, 1]]],
    [0, ["exportOne", 0]],
    [1, ["play", "h3", false, [0, 0]]],
    [0, ["play", "h3", false, [0]]],
  ];
  fc.assert(property, { seed: 21, numRuns: 100, examples: [[hintOnAnOpening, { first: 1 }]] });
  expect(Math.min(seen.clashes, seen.streaks)).toBeGreaterThan(10);
});
