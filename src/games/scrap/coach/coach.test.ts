import { describe, expect, test } from "vitest";
import { readTable } from "../../../node/tables.ts";
import { LEAVE, route, START, spell } from "../actions.ts";
import { quotaOn } from "../calendar.ts";
import { SCRAP } from "../editions.ts";

const PROMPT = { id: "command" };

describe("under the standard rules", async () => {
  const coach = await SCRAP.loadCoach(readTable);

  /** The opening view, moved to another day and place. */
  function viewWith(changes) {
    const day = changes.day ?? 1;
    return {
      ...SCRAP.start("position").view,
      daysLeft: 4 - ((day - 1) % 4),
      quota: quotaOn(SCRAP.parameters, day),
      ...changes,
    };
  }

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
        ...pair.flatMap((match) => match.apply(advice.action)).filter(({ type }) => type === "expedition"),
      );
    }
    expect(hauls[0]).not.toEqual(hauls[1]);
  });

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
    expect(spell(advice.action)).toBe(move);
    expect(coach.explain(view, PROMPT, advice)[0]).toContain(reason);
  });

  test.each([
    [{ day: 4, cargo: 120, location: "Foundry" }, /^head for Home, and sell the cargo$/],
    [{ day: 1 }, /^head for the \w+, and land there$/],
    [{ day: 4, phase: "landed", location: "Foundry" }, /^give up/],
  ])("a hint's headline names all that its button does: %j", (changes, headline) => {
    const view = viewWith(changes);
    expect(coach.describeAdvice(view, PROMPT, coach.best(view, PROMPT).action)).toMatch(headline);
  });

  test("a purchase that can wait for dawn costs nothing, made or not", () => {
    for (let balance = 160; balance < 1200; balance += 37) {
      const view = viewWith({ day: 4, phase: "landed", balance });
      expect(coach.best(view, PROMPT).action).toEqual(LEAVE);
      expect(coach.worth(view, PROMPT, LEAVE)).toBe(coach.best(view, PROMPT).value);
    }
  });

  test("a bad route is free, and the landing that settles it is what costs", () => {
    const view = viewWith({ day: 4, cargo: 120, location: "Foundry" });
    const { value } = coach.best(view, PROMPT);
    expect(value).toBeGreaterThan(40);
    expect(coach.worth(view, PROMPT, route("Reactor"))).toBe(value);
    expect(coach.settle(view, route("Foundry"))).toEqual(START);
    expect(coach.worth(view, PROMPT, START)).toBeCloseTo(4, 8);
  });
});
