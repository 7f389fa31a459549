import { describe, expect, test } from "vitest";
import { played } from "../../../../scripts/played.ts";
import { weigh } from "../../../coach/review.ts";
import { pick, Random } from "../../../engine/random.ts";
import { stepsOf } from "../../../engine/replay.ts";
import { readTable } from "../../../node/tables.ts";
import { careful, legalMoves } from "../bots.ts";
import { SCRAP } from "../editions.ts";
import { ITEMS } from "../world.ts";
import { quotaOn } from "./calendar.ts";

const coach = await SCRAP.loadCoach(readTable);
const PROMPT = { id: "command" };
const advised = (view) => coach.best(view, PROMPT).action;
const mean = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0) / amounts.length;

function games(bot, count) {
  return Array.from({ length: count }, (_, game) => played(SCRAP, `coach-test-${game}`, bot));
}

/** Follows the coach, but makes any legal move, or a partial sale, a `share` of the time. */
function erratic(share, random) {
  return (view) => {
    if (random.fraction() >= share) return advised(view);
    const move = pick(legalMoves(view), random.fraction());
    return move === "sell" ? `sell ${random.between(1, view.cargo)}` : move;
  };
}

/** The opening view, moved to another day and place. */
function viewWith(changes) {
  const day = changes.day ?? 1;
  return { ...SCRAP.start("position").view, daysLeft: 4 - ((day - 1) % 4), quota: quotaOn(day), ...changes };
}

function expectLuckToVanish(matches) {
  const lucks = matches.map((match) =>
    weigh(match, coach, match.outcome.score).reduce((sum, { luck }) => sum + luck, 0),
  );
  const average = mean(lucks);
  const standardError = Math.sqrt(mean(lucks.map((luck) => (luck - average) ** 2)) / (lucks.length - 1));
  expect(standardError).toBeLessThan(0.8);
  expect(Math.abs(average)).toBeLessThan(1 + 2 * standardError);
}

describe("the coach's own games", () => {
  const matches = games(advised, 40);

  test("last at least 1.5 times as long as careful's", () => {
    const days = (some) => mean(some.map(({ outcome }) => outcome.score));
    expect(days(matches)).toBeGreaterThan(1.5 * days(games(careful, 200)));
  });

  test("have luck that averages to zero", () => expectLuckToVanish(matches));

  test("hold no move that costs anything", () => {
    for (const { view, action: move } of matches.slice(0, 3).flatMap(stepsOf))
      expect(coach.worth(view, PROMPT, move)).toBeCloseTo(coach.best(view, PROMPT).value, 8);
  });

  test("never route twice in a row", () => {
    for (const { moves } of matches) expect(moves.join()).not.toMatch(/route \w+,route/);
  });
});

test("luck averages to zero for a weak bot", () => {
  // It shuns the store and the paid sites, as careful does, and by its third quota no longer sells.
  const weak = (view) => (view.day > 8 && careful(view) === "sell" ? "leave" : careful(view));
  expectLuckToVanish(games(weak, 40));
});

test("equal views get the same advice, whatever the seed hides and whatever was asked before", async () => {
  const seen = new Map();
  let pair = [];
  for (let seed = 0; pair.length === 0; seed++) {
    const match = SCRAP.start(`twin-${seed}`);
    const key = JSON.stringify(match.view);
    if (seen.has(key)) pair = [seen.get(key), match];
    seen.set(key, match);
  }
  const [one, other] = pair;
  const fresh = await SCRAP.loadCoach(readTable);
  const hauls = [];
  while (hauls.length === 0) {
    expect(other.view).toEqual(one.view);
    const advice = coach.best(one.view, PROMPT);
    expect(fresh.best(other.view, PROMPT)).toEqual(advice);
    expect(fresh.explain(other.view, PROMPT, advice)).toEqual(coach.explain(one.view, PROMPT, advice));
    hauls.push(
      ...pair
        .flatMap((match) => match.play(advice.action).events)
        .filter(({ type }) => type === "expedition"),
    );
  }
  expect(hauls[0]).not.toEqual(hauls[1]);
});

function expectSoundAdvice(view) {
  const advice = coach.best(view, PROMPT);
  expect(legalMoves(view)).toContain(advice.action);
  expect(advice.value).toBeLessThan(Infinity);
  for (const move of legalMoves(view)) {
    const worth = coach.worth(view, PROMPT, move);
    expect(worth).toBeGreaterThan(view.day + view.daysLeft - 1.1);
    expect(worth).toBeLessThan(advice.value + 1e-8);
  }
  const sentences = coach.explain(view, PROMPT, advice);
  expect(sentences).toEqual([expect.stringMatching(/^[A-Z].*\.$/)]);
  expect(sentences[0]).not.toMatch(/NaN|undefined|Infinity|\$-/);
}

describe("positions reached by erratic play", () => {
  const random = new Random(1);
  const steps = [0.03, 0.05, 0.1, 0.2, 0.4, 1].flatMap((share) =>
    games(erratic(share, random), 3).flatMap(stepsOf),
  );

  test("get legal advice that no move beats, and a reason", () => {
    expect(steps.length).toBeGreaterThan(1000);
    for (const { view } of steps) expectSoundAdvice(view);
  });

  test("keep their value across a move that draws no luck", () => {
    const certain = steps.filter(({ action: move }) => !/^(send|leave)/.test(move));
    expect(certain.some(({ action: move }) => /^sell \d/.test(move))).toBe(true);
    for (const { view, move, after } of certain)
      expect(coach.best(after, PROMPT).value).toBeCloseTo(coach.worth(view, PROMPT, move), 8);
  });
});

test("lost, late and absurdly rich positions get sound advice", () => {
  const items = ITEMS.slice(2).map(({ name }) => name);
  for (const day of [1, 31, 64, 65, 200])
    for (const balance of [0, 1e5, 1e15])
      for (const cargo of [0, 1e12]) {
        expectSoundAdvice(viewWith({ day, balance, cargo, items, location: "Abyss" }));
        expectSoundAdvice(viewWith({ day, balance, cargo, items, phase: "landed" }));
        expectSoundAdvice(
          viewWith({ day, balance, cargo, items, phase: "landed", location: "Vault", robots: 1 }),
        );
      }
});

describe("plain cases", () => {
  const lastRobot = { day: 3, phase: "landed", location: "Foundry", robots: 1 };

  test.each([
    [{ day: 4, cargo: 120, location: "Foundry" }, "route Home", "$150 quota is due tonight"],
    [{ day: 4, cargo: 120, phase: "landed" }, "sell", "brings the balance to $170"],
    [{ day: 4, cargo: 99 }, "start", "$1 short of tonight's $150 quota"],
    [{ ...lastRobot, cargo: 99 }, "send 1", "$1 short of the quota"],
    [{ ...lastRobot, cargo: 100 }, "leave", "chance of losing the $100 cargo"],
    [{ day: 5, balance: 900, phase: "landed", location: "Foundry" }, "buy Flashlight", "earn back its $60"],
    [{ day: 49, phase: "landed", location: "Foundry", cargo: 900 }, "send 3", "all but out of reach"],
  ])("%j: %s", (changes, move, reason) => {
    const view = viewWith(changes);
    const advice = coach.best(view, PROMPT);
    expect(advice.action).toBe(move);
    expect(coach.explain(view, PROMPT, advice)[0]).toContain(reason);
  });

  test("a bad route is free, and landing there is what costs", () => {
    const view = viewWith({ day: 4, cargo: 120, location: "Foundry" });
    const { value } = coach.best(view, PROMPT);
    expect(value).toBeGreaterThan(40);
    expect(coach.worth(view, PROMPT, "route Reactor")).toBe(value);
    expect(coach.worth(view, PROMPT, "start")).toBeCloseTo(4, 8);
  });
});
