// The coach over many whole games.
import { describe, expect, test } from "vitest";
import { weighSteps } from "../../../coach/weigh.ts";
import { playOut } from "../../../engine/bots.ts";
import { pick, Random } from "../../../engine/random.ts";
import { rewind, stepsOf } from "../../../engine/replay.ts";
import { readTable } from "../../../node/tables.ts";
import { decodeTable } from "../../../solving/table.ts";
import { givingUp, legalActions, spell } from "../actions.ts";
import { quotaOn } from "../calendar.ts";
import { SCRAP, SPRINT } from "../editions.ts";
import { atHome } from "../state.ts";
import { isHopeless } from "../warnings.ts";
import { worthOf } from "./solver/advice.ts";
import { Model } from "./solver/model.ts";
import { Planner } from "./solver/planner.ts";
import { DawnTable, fingerprintFor } from "./solver/table.ts";

const PROMPT = { id: "command" };
const mean = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0) / amounts.length;
const standardError = (amounts) => {
  const average = mean(amounts);
  return Math.sqrt(mean(amounts.map((amount) => (amount - average) ** 2)) / (amounts.length - 1));
};

function expectSoundAdvice(coach, view) {
  const advice = coach.best(view, PROMPT);
  expect(legalActions(view)).toContainEqual(advice.action);
  expect(advice.value).toBeLessThan(Infinity);
  const sentences = coach.explain(view, PROMPT, advice);
  expect(sentences).toEqual([expect.stringMatching(/^[A-Z].*\.$/)]);
  expect(sentences[0]).not.toMatch(/NaN|undefined|Infinity|\$-/);
}

describe.each([SCRAP, SPRINT])("under the $rules rules", async (edition) => {
  const rules = edition.parameters;
  const coach = await edition.loadCoach(readTable);
  const solved = decodeTable(await readTable(edition), fingerprintFor(rules));
  const planner = new Planner(new DawnTable(new Model(rules), solved));
  const advised = (view) => spell(coach.best(view, PROMPT).action);
  const { careful } = edition.bots;
  const games = (bot, count) =>
    Array.from({ length: count }, (_, game) => playOut(edition, `coach-test-${game}`, bot));

  function expectLuckToVanish(matches) {
    const lucks = matches.map((match) =>
      [...weighSteps(match, coach)].reduce((sum, { luck }) => sum + luck, 0),
    );
    expect(standardError(lucks)).toBeLessThan(0.06 * coach.best(matches[0].edition.start("a").view).value);
    expect(Math.abs(mean(lucks))).toBeLessThan(coach.tolerance + 2.5 * standardError(lucks));
  }

  const matches = games(advised, rules.days ? 150 : 30);

  test("the coach scores at least 1.5 times as much as careful", () => {
    const score = (some) => mean(some.map(({ outcome }) => outcome.score));
    expect(score(matches)).toBeGreaterThan(1.5 * score(games(careful, 200)));
  });

  test("its luck averages to zero", () => expectLuckToVanish(matches));

  test("its moves cost nothing, and it never routes twice in a row", () => {
    for (const match of matches.slice(0, 3))
      for (const { cost } of weighSteps(match, coach)) expect(cost).toBeCloseTo(0, 7);
    for (const { moves } of matches) expect(moves.join()).not.toMatch(/route \w+,route/);
  });

  test("luck averages to zero for a weak bot", () => {
    // It shuns the store and the paid sites, as careful does, and by its third quota no longer sells.
    const weak = (view) => (view.day > 8 && careful(view) === "sell" ? "leave" : careful(view));
    expectLuckToVanish(games(weak, 30));
  });

  const random = new Random(1);
  /** Follows the coach, but makes any legal move, or a partial sale, a `share` of the time. */
  const erratic = (share) => (view) => {
    if (random.fraction() >= share) return advised(view);
    const move = spell(pick(legalActions(view), random.fraction()));
    return move === "sell" ? `sell ${random.between(1, view.cargo)}` : move;
  };
  const steps = [0.03, 0.05, 0.1, 0.2, 0.4, 1].flatMap((share) =>
    games(erratic(share), rules.days ? 6 : 3).flatMap(stepsOf),
  );

  test("erratic play gets legal advice and a reason, and no move beats it by more than the table's rounding", () => {
    expect(steps.length).toBeGreaterThan(1000);
    for (const { view } of steps) {
      expectSoundAdvice(coach, view);
      const { value } = coach.best(view, PROMPT);
      // The coach's own `worth` is capped at its best, so this asks the planner behind it.
      for (const action of legalActions(view))
        expect(worthOf(planner, view, action) - value, JSON.stringify([view, action])).toBeLessThan(
          coach.tolerance / 4,
        );
    }
  });

  test("its move is never asked about, ends a hopeless game, and buys nothing that can wait for dawn", () => {
    for (const { view } of steps) {
      const { action } = coach.best(view, PROMPT);
      expect(edition.voice.warning(view, PROMPT, action), JSON.stringify(view)).toBeNull();
      if (isHopeless(view)) expect(action).toEqual(givingUp(view)[0]);
      if (atHome(view)) expect(action.verb).not.toBe("buy");
    }
  });

  test("a position keeps its value across a move that draws no luck", () => {
    const certain = steps.filter(({ action }) => action.verb !== "send" && action.verb !== "leave");
    expect(certain.some(({ action }) => action.amount)).toBe(true);
    for (const { view, action, after } of certain)
      expect(coach.best(after, PROMPT).value).toBeCloseTo(coach.worth(view, PROMPT, action), 6);
  });

  test("sending is worth the mean of where real expeditions lead", () => {
    const [match] = matches.filter(({ view }) => view.day > 8);
    const index = stepsOf(match).findLastIndex(
      ({ view }) => view.day <= 7 && view.robots === 4 && view.phase === "landed" && view.location !== "Home",
    );
    const { view } = rewind(match, index);
    for (const move of ["send 1", "send 3", "send 4"]) {
      const values = Array.from({ length: 150 }, (_, skipped) => {
        const trial = rewind(match, index);
        for (let draw = 0; draw < 8 * skipped; draw++) trial.random.next();
        trial.play(move);
        return coach.best(trial.view, PROMPT).value;
      });
      const worth = coach.worth(view, PROMPT, edition.spelledMoves.get(move));
      expect(Math.abs(mean(values) - worth)).toBeLessThan(3 * standardError(values) + coach.tolerance / 10);
    }
  });
});

test("lost, late and absurdly rich positions get sound advice", async () => {
  const coach = await SCRAP.loadCoach(readTable);
  const items = SCRAP.parameters.items.slice(2).map(({ name }) => name);
  for (const day of [1, 31, 64, 65, 200])
    for (const balance of [0, 1e5, 1e15])
      for (const cargo of [0, 1e12])
        for (const place of [
          { location: "Abyss" },
          { phase: "landed" },
          { phase: "landed", location: "Vault", robots: 1 },
        ])
          expectSoundAdvice(coach, {
            ...SCRAP.start("position").view,
            daysLeft: 4 - ((day - 1) % 4),
            quota: quotaOn(SCRAP.parameters, day),
            day,
            balance,
            cargo,
            items,
            ...place,
          });
});
