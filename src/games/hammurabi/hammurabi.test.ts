import { describe, expect, it } from "vitest";
import { HAMMURABI, HAMMURABI_1978, MERCHANT } from "./editions.ts";
import { Hammurabi } from "./hammurabi.ts";
import { Hammurabi1978 } from "./hammurabi-1978.ts";
import { acresEach, starsFor, verdictOf } from "./verdict.ts";

const times = (count, call) => Array.from({ length: count }, call);
const distinct = (values) => [...new Set(values)].sort((a, b) => a - b);
const range = (low, high) => times(high - low + 1, (_, index) => low + index);

function playing(game, ...moves) {
  for (const move of moves) expect(game.play(move).refusal).toBeNull();
  return game;
}

/** A ruler whose luck is fixed. */
function fated(fate, Ruler = Hammurabi, edition = HAMMURABI) {
  const calm = { plagueDeaths: () => 0, grainEatenByRats: () => 0, harvest: (acres) => 3 * acres };
  return Object.assign(new Ruler(edition, "fate"), calm, fate);
}

describe("the checks of the original test class", () => {
  const ruler = () => HAMMURABI.start("original");

  it("plagueDeaths", () => {
    const game = ruler();
    const deaths = times(10_000, () => game.plagueDeaths(100));
    expect(distinct(deaths)).toEqual([0, 50]);
    expect(Math.abs(deaths.filter(Boolean).length - 1500)).toBeLessThanOrEqual(150);
  });

  it("starvationDeaths", () => {
    expect([ruler().starvationDeaths(100, 1639), ruler().starvationDeaths(100, 2500)]).toEqual([19, 0]);
  });

  it("uprising", () => {
    expect([451, 450, 449].map((starved) => ruler().uprising(1000, starved))).toEqual([true, false, false]);
  });

  it("immigrants", () => expect(ruler().immigrants(10, 1200, 500)).toBe(25));

  it("harvest", () => {
    const game = ruler();
    expect(distinct(times(1000, () => game.harvest(1)))).toEqual(range(1, 6));
    expect(distinct(times(1000, () => game.harvest(100, 21)))).toEqual([10, 20, 30, 40, 50, 60]);
  });

  it("grainEatenByRats", () => {
    const game = ruler();
    const infested = times(1000, () => game.grainEatenByRats(100)).filter(Boolean);
    expect(Math.abs(infested.length - 400)).toBeLessThanOrEqual(40);
    expect(distinct(times(10_000, () => game.grainEatenByRats(100)))).toEqual([0, ...range(10, 30)]);
  });

  it("newCostOfLand", () => {
    const game = ruler();
    expect(distinct(times(1000, () => game.newCostOfLand()))).toEqual(range(17, 23));
  });
});

describe("the questions", () => {
  it.each([
    [[], "1.5", /Whole numbers only/],
    [[], "200000000", /only 2,800 bushels left, enough to buy 147 acres/],
    [[], "9".repeat(400), /only 2,800 bushels left/],
    [[], "sell 50", /Answer 0 here/],
    [[0], "-5000", /cannot be negative/],
    [[0], "1001", /own only 1,000 acres/],
    [[0, 0], "2801", /only 2,800 bushels left/],
    [[0, 0, 800], "1001", /own only 1,000 acres/],
    [[0, 0, 2000], "401", /only 800 bushels left, enough to plant 400 acres/],
    [[10, 0], "1001", /only 100 people, who can plant 1,000 acres/],
  ])("after %j, refuses %s and names the limit", (moves, typed, reason) => {
    expect(playing(HAMMURABI.start("q"), ...moves).play(typed).refusal).toMatch(reason);
  });

  it.each([
    [[0, 0], "2,000", "2000"],
    [[0, 0], "all", "2000"],
    [[0, 0], "max", "2800"],
    [[0, 0, 2000], "0", "0"],
    [[0, 0, 800], "1000", "1000"],
    [[0, 0, 800], "Plant 1,000 acres", "1000"],
  ])("after %j, takes %j", (moves, typed, move) => {
    expect(playing(HAMMURABI.start("q"), ...moves, typed).moves.at(-1)).toBe(move);
  });

  it("asks about selling only after buying nothing", () => {
    expect([0, 1].map((acres) => playing(HAMMURABI.start("q"), acres).prompt.id)).toEqual(["sell", "feed"]);
  });

  it("asks even when 0 is the only answer", () => {
    expect(playing(HAMMURABI.start("q"), 0, 0, 2800).prompt).toEqual({ id: "plant", min: 0, max: 0 });
  });
});

describe("warnings", () => {
  function warning(moves, answer) {
    const game = playing(HAMMURABI.start("a"), ...moves);
    return HAMMURABI.voice.warning(game.view, game.prompt, answer);
  }

  it("warns of an uprising at the answer that brings it, and not at those that cannot prevent it", () => {
    expect(warning([], 147)).toMatch(/no grain for 100 of your 100 subjects/);
    expect(warning([0, 0], 1080)).toMatch(/46 of your 100 subjects without food/);
    expect(warning([0, 0], 1100)).toBeNull();
    expect(warning([147], 7)).toBeNull();
  });

  it("warns of one death where that leaves one star at most", () => {
    const { view, prompt } = playing(MERCHANT.start("a"), 0, 0);
    expect(MERCHANT.voice.warning(view, prompt, 1999)).toMatch(/1 of your 100 subjects .* one star at most/);
    expect(MERCHANT.voice.warning({ ...view, toll: 1 }, prompt, 1999)).toBeNull();
    expect(warning([0, 0], 1999)).toBeNull();
  });

  it("warns of double rations", () => {
    expect(warning([0, 100], 3999)).toBeNull();
    expect(warning([0, 100], 4700)).toBe(
      "Your people need only 2,000 bushels. The other 2,700 would be lost.",
    );
  });
});

describe("the end of a year", () => {
  it("adds the harvest when there are no rats", () => {
    expect(playing(fated({}), 0, 0, 2000, 400).view.grain).toBe(1200);
  });

  it("lets the rats eat from the store with the harvest in it", () => {
    const game = fated({ grainEatenByRats: (bushels) => bushels / 10 });
    expect(playing(game, 0, 0, 2000, 300).view).toMatchObject({ grain: 990, lastYear: { rats: 110 } });
  });

  it("takes the plague's dead before counting mouths, and never puts them in the toll", () => {
    const { view } = playing(fated({ plagueDeaths: () => 50 }), 0, 0, 1000, 0);
    expect(view).toMatchObject({ toll: 0, population: 55, lastYear: { starved: 0, immigrants: 5 } });
  });

  it("rounds the toll up, and lets nobody come to a famine", () => {
    const { view } = playing(fated({ plagueDeaths: () => 1 }), 0, 0, 1960, 0);
    expect(view).toMatchObject({ toll: 2, population: 98, lastYear: { starved: 1, immigrants: 0 } });
  });

  it("ends at once on an uprising, with the rest of the year at 0", () => {
    const game = playing(fated({}), 0, 0, 1080, 400);
    expect(game.outcome).toEqual({ verdict: "deposed", score: 0 });
    expect(game.view).toMatchObject({ year: 1, lastYear: { starved: 46, yield: 0, harvest: 0, rats: 0 } });
    expect(playing(fated({}), 0, 0, 1100, 400).outcome).toBeNull();
  });

  it.each([HAMMURABI, HAMMURABI_1978])("brings the same luck whatever is decided: $rules", (edition) => {
    const luck = (feed, plant) => {
      const game = edition.start("same luck");
      return times(4, () => {
        const { price, lastYear } = playing(game, 0, 100, feed(game.view), plant).view;
        return [price, lastYear.yield, lastYear.plagueDeaths > 0, lastYear.rats > 0];
      });
    };
    expect(luck(() => "all", 10)).toEqual(luck((city) => 14 * city.population, 0));
  });

  it("plays ten years and no eleventh", () => {
    const game = fated({ harvest: () => 5000 });
    for (let year = 1; year <= 10; year++)
      expect(playing(game, 0, 0, "all", 10).view.year).toBe(Math.min(10, year + 1));
    expect([game.prompt, game.play(0).refusal]).toEqual([null, "The game is over."]);
  });
});

describe("the verdict", () => {
  it.each([
    [30, 1000, "revered"],
    [31, 1000, "respected"],
    [0, 999, "respected"],
    [100, 900, "respected"],
    [101, 900, "resented"],
    [0, 899, "resented"],
    [330, 700, "resented"],
    [331, 1000, "disgraced"],
    [0, 699, "disgraced"],
  ])("on a toll of %i and %i acres for 100 people is %s", (toll, acres, verdict) => {
    expect(verdictOf(starsFor(HAMMURABI.parameters, toll, acres, 100))).toBe(verdict);
  });

  it("never shows more land than it counts", () => expect(acresEach(999, 100)).toBe("9.9"));
});

describe("a game that its seed and moves no longer describe", () => {
  it.each([
    "plagueDeaths",
    "starvationDeaths",
    "uprising",
    "immigrants",
    "harvest",
    "grainEatenByRats",
    "newCostOfLand",
  ])("is one whose class or instance has its own %s", (name) => {
    class Own extends Hammurabi {
      [name]() {
        return 0;
      }
    }
    expect(new Own(HAMMURABI, "a").customised).toBe(`It has its own ${name}().`);
    expect(Object.assign(HAMMURABI_1978.start("a"), { [name]: () => 0 }).customised).toContain(name);
  });

  it("is one whose luck was drawn from outside", () => {
    const game = HAMMURABI.start("a");
    game.harvest(1);
    expect(playing(game, 0, 0, 2000, 400).customised).toMatch(/drawn outside/);
  });

  it("is not one that only speaks or asks in its own way", () => {
    class Terse extends Hammurabi {
      printSummary() {}
      getNumber = async () => 0;
    }
    expect(playing(new Terse(HAMMURABI, "a"), 0, 0, 2000, 400).customised).toBeNull();
    expect(playing(HAMMURABI_1978.start("a"), 0, 0, 2000, 400).customised).toBeNull();
  });
});

describe("the 1978 rules", () => {
  it("draws 17 to 26 for the first year's land, and yields of 1 to 5", () => {
    const games = times(400, (_, seed) => HAMMURABI_1978.start(`${seed}`));
    expect(distinct(games.map((game) => game.view.price))).toEqual(range(17, 26));
    expect(distinct(games.map((game) => game.harvest(1)))).toEqual(range(1, 5));
  });

  it("lets rats eat a half or a quarter, and multiplies arrivals by 1 to 5", () => {
    const game = HAMMURABI_1978.start("odds");
    expect(distinct(times(200, () => game.grainEatenByRats(100)))).toEqual([0, 25, 50]);
    expect(distinct(times(200, () => game.immigrants(100, 1000, 0)))).toEqual([3, 5, 7, 9, 11]);
    expect(distinct(times(200, () => game.plagueDeaths(101)))).toEqual([0, 51]);
  });

  it("keeps one acre, plants two acres a bushel, and fewer than ten a person", () => {
    const most = (...moves) => playing(HAMMURABI_1978.start("q"), ...moves).prompt.max;
    expect([most(0), most(0, 0, 2000), most(0, 0, 2700)]).toEqual([999, 999, 201]);
  });

  it("takes the year in its own order: rats, harvest, arrivals in famine too, then plague", () => {
    const fate = {
      grainEatenByRats: (bushels) => bushels / 2,
      immigrants: () => 10,
      plagueDeaths: (living) => living / 2,
    };
    const { view } = playing(fated(fate, Hammurabi1978, HAMMURABI_1978), 0, 0, 1800, 400);
    expect(view).toMatchObject({
      grain: 1600,
      toll: 10,
      population: 50,
      lastYear: { rats: 400, immigrants: 10 },
    });
  });
});
