import { describe, expect, it } from "vitest";
import { dailySeed } from "../engine/daily.ts";
import { readSave } from "../engine/load.ts";
import { replay, rewind } from "../engine/replay.ts";
import { writeSave } from "../engine/save.ts";
import { CATALOG } from "../games/catalog.ts";
import { HURKLE, HURKLE_GRID } from "../games/hurkle/editions.ts";
import { History } from "./history.ts";
import { exportHistory, readGames, writeHistory } from "./history-file.ts";
import { settle, shown } from "./identity.ts";
import { importContents } from "./import.ts";
import { adopt } from "./merge.ts";
import { tellStreakAfter } from "./progress.ts";
import { practiceWarning } from "./spoiling.ts";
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
  records = [];
  name = "";
  history = new History(
    {
      keyOf: ({ seed }, attempt) => `${seed}/${attempt}`,
      has: (key) => this.texts.has(key),
      records: { read: () => this.records, add: (more) => this.records.push(...more) },
      readName: () => this.name,
      writeName: (name) => Object.assign(this, { name }),
      read: (key) => this.texts.get(key) ?? null,
      replace: (key, known, text) => (this.texts.get(key) ?? known) === known && !!this.texts.set(key, text),
    },
    CATALOG,
    Clock,
  );

  get saves() {
    return [...this.texts.keys()].map((key) => this.history.gameAt(key));
  }

  /** As the player sees them, in the order in which they were first stored. */
  get games() {
    const games = settle(this.saves, this.history.name).map(shown);
    return games.sort((a, b) => a.key.localeCompare(b.key)).map(({ match }) => match);
  }

  export() {
    return exportHistory(this.history, this.saves, this.history.name).text;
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
    const results = () => this.games.map(resultOf);
    return importContents(this.history, contents, { results }).changes.join(" ");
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
    expect(here.import(writeHistory(here.games))).toBe("0 games imported, 1 already here.");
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

  it("is practice once other practice has gone further, and the player is asked before that", () => {
    const here = new Device();
    const first = here.open();
    play(first, "0");
    expect(practiceWarning(here.history, first.match)).toMatch(/unfinished first try.*count as practice\.$/);
    play(here.history.tryAgain(HURKLE.start("h3")), "10");
    expect(here.summary).toEqual(["0 practice", "10 practice"]);
    play(first, "10");
    expect(here.summary).toEqual(["0,10 practice", "10 practice"]);
    expect(practiceWarning(here.history, first.match)).toBeNull();
  });

  it("is practice after its game was deleted, on another device too", () => {
    const [here, there] = [new Device(), new Device()];
    play(here.open(), "0", "1", "2");
    here.texts.clear();
    here.history.noteDeleted(HURKLE.start("h3"));
    there.import(here.export());
    expect([here, there].map((device) => device.open().match.marks.practice)).toEqual([true, true]);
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
    const marks = { daily: "2026-05-01", assisted: true, unaided: true, player: "Ada" };
    const files = [hunt(["0"], marks), hunt(["0", "1"])].map(writeSave);
    for (const order of [files, files.toReversed()]) {
      const here = new Device();
      for (const file of order) here.import(file);
      expect(here.games).toMatchObject([{ moves: ["0", "1"], marks }]);
    }
  });

  it("counts on both devices if it was the first to be finished, and the import says so", () => {
    const [here, there] = [new Device(), new Device()];
    const file = play(here.open(), "0", "10");
    play(there.open(), "10");
    expect(there.import(file)).toBe(
      '1 game imported. Hurkle, seed "h3": the imported game counts, and the one that was here is practice.',
    );
    expect(here.import(there.export())).toMatch(
      /the game that was here counts, and the imported one is practice/,
    );
    expect([here.summary, there.summary]).toEqual([
      ["0,10", "10 practice"],
      ["10 practice", "0,10"],
    ]);
  });

  it("keeps the streak when a challenge that was begun on one device is finished otherwise on another", () => {
    const [here, there] = [new Device(), new Device()];
    setClock("2026-05-01T12:00");
    expect(practiceWarning(here.history, HURKLE.start(DAILY))).toMatch(
      /not played yet.*not for your daily streak/,
    );
    play(here.open(DAILY), winningMove(DAILY) === "0" ? "1" : "0");
    expect(here.import(play(there.open(DAILY), winningMove(DAILY)))).toMatch(
      /imported game counts.*goes from 0 to 1 day\./,
    );
    there.import(here.export());
    expect([here.stats, here.stats.streak]).toEqual([there.stats, 1]);
  });

  it("stays the player's own under their name, and is not new when it comes back", () => {
    const [here, there] = [new Device(), new Device()];
    here.name = "Ada";
    play(here.open(), "10");
    expect(there.import(here.export())).toBe("1 game imported. Your name is now Ada.");
    expect(here.import(there.export())).toBe("0 games imported, 1 already here.");
    expect([here, there].map(({ games }) => games[0].marks.player)).toEqual([undefined, undefined]);
  });

  it("of a friend takes neither the player's name nor their first try", () => {
    const [here, there] = [new Device(), new Device()];
    [here.name, there.name] = ["Ada", "Bob"];
    play(there.open(), "10");
    play(here.open(), "10");
    here.import(there.export());
    expect([here.name, here.summary, here.games[1].marks.player]).toEqual([
      "Ada",
      ["10", "10 practice"],
      "Bob",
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
    expect([here.name, here.games.map(({ marks }) => marks.player)]).toEqual(["Ada", [undefined, "Bob"]]);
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
