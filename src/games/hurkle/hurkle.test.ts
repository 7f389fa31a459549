import { describe, expect, it } from "vitest";
import { editionOf, HURKLE, HURKLE_GRID } from "./editions.ts";
import { perfectRecord } from "./odds.ts";

/** Plays a bot's game to its end. */
function finish(match, choose) {
  while (match.prompt) expect(match.play(choose(match.view, match.prompt)).refusal).toBeNull();
  return match;
}

/** One seed for each place where the Hurkle can hide. */
function seedsByPlace(edition) {
  const seeds = new Map();
  for (let seed = 0; seed < 1500; seed++) {
    seeds.set(String(finish(edition.start(`${seed}`), edition.bots.halving).view.hidingPlace), `${seed}`);
  }
  return seeds;
}

const LINE = seedsByPlace(HURKLE);
const GRID = seedsByPlace(HURKLE_GRID);

it("hides in every place, 10 included", () =>
  expect([LINE.size, LINE.has("10"), GRID.size]).toEqual([11, true, 100]));

describe("the line", () => {
  it.each([
    ["11", /places are 0 to 10/],
    ["-1", /places are 0 to 10/],
    ["abc", /not a number/],
    ["2.5", /Whole numbers/],
    ["5", /already tried 5/],
  ])("refuses %j and spends no guess", (typed, reason) => {
    const match = HURKLE.start(LINE.get("7"));
    match.play(5);
    expect(match.play(typed).refusal).toMatch(reason);
    expect(match.view).toEqual({ guessesLeft: 2, guesses: [{ at: 5, hint: "right" }], hidingPlace: null });
  });

  it("hints on the last miss too, then shows the place", () => {
    const match = HURKLE.start(LINE.get("7"));
    expect([5, 9, 8].map((guess) => match.play(guess).events[0].hint)).toEqual(["right", "left", "left"]);
    expect([match.outcome, match.view.hidingPlace]).toEqual([{ verdict: "escaped", score: 0 }, 7]);
    expect(HURKLE.board.draw(match.view)[0].lines).toEqual(["Feedback : 0 1 2 3 4 > 6 H < < 10"]);
  });

  it("tells a perfect loser so, and only a perfect one", () => {
    const lesson = (guesses) => {
      const match = HURKLE.start(LINE.get("10"));
      for (const guess of guesses) match.play(guess);
      return HURKLE.voice.verdict(match.view, match.outcome)[1].text;
    };
    expect(lesson([3, 7, 8])).toMatch(/You played perfectly.*7 games in 11/);
    expect(lesson([0, 1, 2])).not.toContain("You played perfectly");
  });
});

describe("the grid", () => {
  it.each([
    ["1,1", "northeast"],
    ["5,1", "north"],
    ["9,1", "northwest"],
    ["9,5", "west"],
    ["9,9", "southwest"],
    ["5,9", "south"],
    ["1,9", "southeast"],
    ["1,5", "east"],
    ["5,5", "found"],
  ])("answers %s with %s when the Hurkle is at 5,5", (guess, hint) => {
    expect(HURKLE_GRID.start(GRID.get("5,5")).play(guess).events[0].hint).toBe(hint);
  });

  it.each(["3,4", "3 4", "3, 4", "(3,4)", " ( 3 , 4 ) ", "３，４"])("reads %j as 3,4", (typed) => {
    expect(HURKLE_GRID.start("a").play(typed).events[0].at).toEqual([3, 4]);
  });

  it.each(["34", 34, "3,4,5", "3,", "3.4"])("refuses %j with an example", (typed) => {
    expect(HURKLE_GRID.start("a").play(typed).refusal).toContain("such as 3,4");
  });

  it("refuses a square off the map", () =>
    expect(HURKLE_GRID.start("a").play("10,0").refusal).toMatch(/off the grid/));
});

describe("the coach", () => {
  const play = async (edition, seeds) => {
    const coach = await edition.loadCoach();
    return [...seeds.values()].map((seed) =>
      finish(edition.start(seed), (view, prompt) => edition.spell(coach.best(view, prompt).action)),
    );
  };

  it("wins 7 places of 11 on the line", async () => {
    expect((await play(HURKLE, LINE)).filter(({ outcome }) => outcome.score === 1)).toHaveLength(7);
  });

  it("finds every square of the grid within four guesses", async () => {
    const games = await play(HURKLE_GRID, GRID);
    expect(games.filter(({ outcome, moves }) => outcome.score === 1 && moves.length <= 4)).toHaveLength(100);
  });

  it("counts the openings 3 to 7 as equally good", async () => {
    const coach = await HURKLE.loadCoach();
    const { view, prompt } = HURKLE.start("a");
    const elevenths = Array.from({ length: 11 }, (_, guess) =>
      Math.round(11 * coach.worth(view, prompt, { x: guess, y: 0 })),
    );
    expect(elevenths).toEqual([4, 5, 6, 7, 7, 7, 7, 7, 6, 5, 4]);
  });
});

describe("the card", () => {
  it.each([
    [HURKLE, LINE, 7],
    [HURKLE_GRID, GRID, 100],
  ])("is one rule that wins as often as the coach (%#)", async (edition, seeds, wins) => {
    const { rules } = await edition.loadCard();
    const games = [...seeds.values()].map((seed) =>
      finish(edition.start(seed), (view, prompt) => edition.spell(rules[0].move(view, prompt))),
    );
    expect([rules.length, games.filter(({ outcome }) => outcome.score === 1).length]).toEqual([1, wins]);
  });
});

it("tells long odds truly, and in the singular", () => {
  const { board, voice } = editionOf({
    ...HURKLE_GRID,
    parameters: { ground: "grid", places: 20, guesses: 1 },
  });
  expect(perfectRecord(board)).toBe("1 game in 400");
  expect([0, 1 / 400, 399 / 400, 1].map(voice.scale.level)).toEqual(["0%", "under 1%", "over 99%", "100%"]);
  expect(voice.scale.change(1 / 400)).toBe("under 1 win in 100");
});
