import { describe, expect, it } from "vitest";
import { dailySeed } from "../engine/daily.ts";
import { readSave } from "../engine/load.ts";
import { replay, rewind } from "../engine/replay.ts";
import { writeSave } from "../engine/save.ts";
import { CATALOG } from "../games/catalog.ts";
import { HURKLE, HURKLE_GRID } from "../games/hurkle/editions.ts";
import { History } from "./history.ts";
import { readGames, writeHistory } from "./history-file.ts";
import { adopt, importGames } from "./merge.ts";
import { tellStreakAfter } from "./progress.ts";
import { resultOf, statsOf } from "./stats.ts";

// On the seed "h3" the Hurkle is at 10.
const DAILY = dailySeed(HURKLE, "2026-05-01");
const hunt = (moves, marks = {}, seed = "h3") => {
  const match = replay(HURKLE, seed, moves);
  Object.assign(match.marks, marks);
  return match;
};
const winningMove = (seed) => HURKLE.start(seed).legalMoves.find((move) => hunt([move], {}, seed).outcome);

/** One clock for every device, which ticks whenever it is read. */
let now = 0;
const setClock = (localTime) => {
  now = new Date(localTime).getTime();
};
class Clock extends Date {
  constructor(time = ++now) {
    super(time);
  }
}

class Device {
  texts = new Map();
  history = new History(
    {
      keyOf: ({ seed }, attempt) => `${seed}/${attempt}`,
      has: (key) => this.texts.has(key),
      read: (key) => this.texts.get(key) ?? null,
      replace: (key, known, text) => (this.texts.get(key) ?? known) === known && !!this.texts.set(key, text),
    },
    CATALOG,
    Clock,
  );

  get games() {
    return [...this.texts.values()].map((text) => readSave(text, CATALOG));
  }

  get summary() {
    return this.games.map(({ moves, marks }) => `${moves}${marks.practice ? " practice" : ""}`);
  }

  get stats() {
    return statsOf(
      HURKLE,
      this.games.map((game) => resultOf(game)),
      Clock,
    );
  }

  open(seed = "h3") {
    return this.history.open(HURKLE.start(seed));
  }

  import(text) {
    const contents = readGames(new TextEncoder().encode(text), CATALOG);
    return [...importGames(this.history, contents)].map(({ change }) => change);
  }
}

function play(game, ...moves) {
  for (const move of moves) {
    expect(game.match.play(move).refusal).toBeNull();
    game.save();
  }
  return writeSave(game.match);
}

describe("a seed", () => {
  it("takes up its unfinished first try, and is practice after that", () => {
    const here = new Device();
    play(here.open(), "0");
    play(here.open(), "10");
    play(here.open(), "1");
    play(here.open(), "2");
    expect(here.summary).toEqual(["0,10", "1 practice", "2 practice"]);
  });

  it("is still known when its first try has been deleted", () => {
    const here = new Device();
    play(here.open(), "10");
    play(here.open(), "0");
    here.texts.delete("h3/1");
    expect(here.import(writeHistory(here.games))).toEqual(["known"]);
    expect(here.open().match.marks.practice).toBe(true);
  });

  it("opens afresh after a try at a friend's game, which is stored only with a move, and without their name", () => {
    const here = new Device();
    const retry = () => here.history.tryAgain(rewind(hunt(["0", "1"], { player: "Ada" }), 1));
    retry();
    expect([here.summary, here.open().match.marks.practice]).toEqual([[], false]);
    play(retry(), "2");
    expect([here.summary, here.games[0].marks.player]).toEqual([["0,2 practice"], undefined]);
    expect(here.open().match).toMatchObject({ moves: [], marks: { practice: true } });
  });

  it("marks its first try once practice has gone further, here or on the way back from another device", () => {
    const [here, there] = [new Device(), new Device()];
    const first = here.open();
    const file = play(first, "0");
    play(here.history.tryAgain(HURKLE.start("h3")), "10");
    there.import(file);
    const copy = Object.assign(new Device(), { texts: new Map(here.texts) });
    copy.import(play(there.open(), "10"));
    play(first, "10");
    for (const { summary } of [here, copy]) expect(summary).toEqual(["0,10 practice", "10 practice"]);
  });
});

describe("two tabs or terminals", () => {
  it("keep both games when they part, and the first goes on counting", () => {
    const here = new Device();
    play(here.open(), "0");
    const [one, other] = [here.open(), here.open()];
    play(one, "1");
    play(other, "2");
    play(one, "10");
    expect(here.summary).toEqual(["0,1,10", "0,2 practice"]);
  });

  it("keep one game when one only asks for a hint", () => {
    const here = new Device();
    play(here.open(), "0");
    const [one, other] = [here.open(), here.open()];
    play(one, "1");
    other.match.marks.assisted = true;
    other.save();
    play(one, "10");
    expect(here.games).toMatchObject([
      { moves: ["0", "1", "10"], marks: { assisted: true, practice: false } },
    ]);
  });
});

describe("a game that travels", () => {
  it.each([false, true])("stays one game (practice: %s)", (practice) => {
    const [here, there] = [new Device(), new Device()];
    if (practice) play(here.open(), "0", "10");
    there.import(play(here.open(), "0"));
    const file = play(there.history.resume(there.history.gameAt("h3/1")), "1");
    there.import(play(adopt(here.history, readSave(file, CATALOG)), "10"));
    expect(there.summary).toEqual([practice ? "0,1,10 practice" : "0,1,10"]);
    expect(here.summary).toEqual([...(practice ? ["0,10"] : []), ...there.summary]);
  });

  it("keeps the marks of both copies, whichever comes first", () => {
    const marks = { daily: "2026-05-01", assisted: true, unaided: true, player: "Ada", practice: true };
    const files = [hunt(["0"], marks), hunt(["0", "1"])].map(writeSave);
    for (const order of [files, files.toReversed()]) {
      const here = new Device();
      for (const file of order) here.import(file);
      expect(here.games).toMatchObject([{ moves: ["0", "1"], marks }]);
    }
  });

  it("still counts at home after it came second elsewhere", () => {
    const [here, there] = [new Device(), new Device()];
    const file = play(here.open(), "0", "10");
    play(there.open(), "10");
    there.import(file);
    here.import(writeHistory(there.games));
    expect([here.summary, there.summary]).toEqual([
      ["0,10", "10 practice"],
      ["10", "0,10 practice"],
    ]);
  });

  it("does not pass a later try's hint to the first", () => {
    const [here, there] = [new Device(), new Device()];
    there.import(play(here.open(), "0", "10"));
    const again = here.open();
    again.match.marks.assisted = true;
    there.import(play(again, "0"));
    expect(there.games[0].marks).toMatchObject({ assisted: false, practice: false });
  });

  it("goes on from the history's moves when the file is behind, and as practice when the history's is over", () => {
    const here = new Device();
    const game = here.open();
    const file = play(game, "0");
    play(game, "1");
    play(adopt(here.history, readSave(file, CATALOG)), "10");
    play(adopt(here.history, readSave(file, CATALOG)), "10");
    expect(here.summary).toEqual(["0,1,10", "0,10 practice"]);
  });

  it("is told from another person's with the same moves, but not from itself under another name", () => {
    const here = new Device();
    play(here.open(), "10");
    const exports = ["Ada", "Ada L."].map((name) => writeHistory(here.games, { name }));
    const bobs = writeSave(hunt(["10"], { player: "Bob", savedAt: "2026-05-01T00:00:00Z" }));
    for (const file of [...exports, bobs]) here.import(file);
    expect(here.games.map(({ marks }) => marks.player)).toEqual(["Ada", "Bob"]);
  });
});

describe("daily challenges", () => {
  it("are known by their seed in a link that has no marks", () => {
    expect(adopt(new Device().history, hunt([], {}, DAILY)).match.marks.daily).toBe("2026-05-01");
    const here = new Device();
    here.import(writeSave(hunt([winningMove(DAILY)], {}, DAILY)));
    expect(here.games[0].marks.daily).toBe("2026-05-01");
  });

  it("tell nothing of one another", () => {
    const dates = Array.from({ length: 28 }, (_, day) => `2026-02-${String(day + 1).padStart(2, "0")}`);
    const hidingPlace = (edition, date) => {
      const match = edition.start(dailySeed(edition, date));
      while (!match.outcome) match.play(match.legalMoves[0]);
      return match.view.hidingPlace;
    };
    const near = dates.filter((date) =>
      [0, 1].includes(hidingPlace(HURKLE, date) - hidingPlace(HURKLE_GRID, date)[1]),
    );
    // By chance about one day in five is that near, and with a shared seed every day is.
    expect(near.length).toBeLessThan(12);
    expect(DAILY).toBe("daily-hurkle-2026-05-01");
  });

  it.each([
    [
      "a day early, from a friend's link",
      "2026-04-30T23:00",
      1,
      "0 days. This challenge joins it on its own date.",
    ],
    ["by the end of the next day", "2026-05-02T23:59", 1, "1 day."],
    ["two days late", "2026-05-03T00:01", 0, "0 days. This challenge was finished too late to join it."],
  ])("count for their own date if finished by the next day: %s", (_when, finished, length, told) => {
    const here = new Device();
    setClock(finished);
    play(here.open(DAILY), winningMove(DAILY));
    const [game] = here.games;
    expect(tellStreakAfter(game, [resultOf(game)], Clock)).toBe(`Daily streak: ${told}`);
    setClock("2026-05-03T12:00");
    expect(here.stats).toMatchObject({ played: 1, longestStreak: length });
  });
});

it("counts an abandoned game beside the finished ones", () => {
  const here = new Device();
  for (const seed of ["a", "b"]) play(here.open(seed), winningMove(seed));
  play(here.open(), "0", "1");
  expect(here.stats).toMatchObject({ played: 2, unfinished: 1, meanScore: 1 });
});
