// Each sentence's claims are held against the solver, or against the real game played many times.
import { describe, expect, test } from "vitest";
import { costlySteps, costsByKind, weighSteps } from "../../../coach/weigh.ts";
import { playOut } from "../../../engine/bots.ts";
import { playerNamed, YOU } from "../../../engine/player.ts";
import { Random } from "../../../engine/random.ts";
import { readTable } from "../../../node/tables.ts";
import { buy, LEAVE, legalActions, route, START, send, spell } from "../actions.ts";
import { SCRAP, SPRINT } from "../editions.ts";
import { gearOf, oddsAt, recovered } from "../odds.ts";
import { itemsNamed, siteNamed } from "../rules.ts";
import { here, shortfall } from "../state.ts";

const PROMPT = { id: "command" };
const amount = (text) => Number(text.replaceAll(",", ""));
const mean = (amounts) => amounts.reduce((sum, value) => sum + value, 0) / amounts.length;

/** The mean gain of the rest of a day by the real odds: the best of a few plain limits on the cargo to risk. */
function simulatedGain(rules, view, items, firstParty) {
  const gear = gearOf(rules, itemsNamed(rules, items));
  const { name, weather } = here(view);
  const odds = Array.from({ length: view.robots }, (_, index) =>
    oddsAt(rules, siteNamed(rules, name), weather, gear, index + 1),
  );
  const random = new Random(7);
  function day(allInBelow) {
    let { cargo, robots } = view;
    for (let party = firstParty; ; party = undefined) {
      const { survival, minScrap, maxScrap } = odds[robots - 1];
      const worthTheRisk =
        cargo * (1 - survival / 100) ** robots < (allInBelow * (minScrap + maxScrap) * survival) / 200;
      party ??= worthTheRisk ? robots : robots - 1;
      if (party === 0) return cargo - view.cargo;
      for (let robot = 0; robot < party; robot++) {
        const load = random.between(odds[party - 1].minScrap, odds[party - 1].maxScrap);
        const back = random.chance(survival);
        cargo += back ? load : recovered(load, gear);
        if (!back) robots--;
      }
      if (robots === 0) return -view.cargo;
    }
  }
  return Math.max(...[0, 0.3, 1].map((limit) => mean(Array.from({ length: 1500 }, () => day(limit)))));
}

describe.each([SCRAP, SPRINT])("in seeded games under the $rules rules", async (edition) => {
  const rules = edition.parameters;
  const coach = await edition.loadCoach(readTable);
  const sloppy = (share) => (view, prompt, random) =>
    random() < share ? edition.bots.random(view, prompt, random) : spell(coach.best(view, prompt).action);
  const bots = [
    edition.bots.careful,
    ...Array(rules.days ? 24 : 10).fill(sloppy(0.06)),
    ...Array(10).fill(sloppy(0.25)),
  ];
  const steps = bots.flatMap((bot, game) => [...weighSteps(playOut(edition, `reasons-${game}`, bot), coach)]);
  const costly = steps
    .filter(({ cost }) => cost > coach.tolerance / 2)
    .map((step) => ({ ...step, why: coach.why(step, YOU) }));

  /** Checks every reason of one form. There must be some. */
  function eachSaying(form, check, most = Infinity) {
    const found = costly.filter(({ why }) => form.test(why));
    expect(found.length).toBeGreaterThan(0);
    for (const step of found.slice(0, most)) check(step, ...form.exec(step.why).slice(1));
  }

  /** The items that the coach buys on landing there. */
  function itemsAfterShopping(view) {
    let landed = { ...view, phase: "landed", balance: view.balance - here(view).fee };
    for (let { action } = coach.best(landed); action.verb === "buy"; { action } = coach.best(landed)) {
      const { price } = view.store.find(({ name }) => name === action.name);
      landed = { ...landed, items: [...landed.items, action.name], balance: landed.balance - price };
    }
    return landed.items;
  }

  const expectNear = (said, seen) =>
    expect(Math.abs(amount(said) - seen)).toBeLessThan(6 + 0.08 * Math.abs(seen));

  test("every kind is blamed, and the better move is legal and gains what is blamed on it", () => {
    expect(new Set(costly.map(({ kind }) => kind))).toEqual(new Set(edition.kinds));
    for (const { view, action, better, kind, shares, cost, why } of costly) {
      expect(legalActions(view)).toContainEqual(better);
      const settled =
        better.verb === "route"
          ? coach.worth({ ...view, location: better.name }, PROMPT, START)
          : coach.worth(view, PROMPT, better);
      expect(settled - coach.worth(view, PROMPT, action)).toBeGreaterThan(
        cost * (shares?.[kind] ?? 1) - 1e-6,
      );
      if (shares) expect(Object.values(shares).reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
      expect(kind === "store").toBe(action.verb === "buy" || better.verb === "buy");
      expect(why).toMatch(/^[A-Z].*\.$/);
      expect(why).not.toMatch(/NaN|undefined|Infinity|\$-|-\d+%/);
    }
  });

  test("what two sites should bring is what they do bring", () => {
    const form = /the (\w+) should bring about \$([\d,]+).*, and the (\w+) about \$([\d,]+)/;
    eachSaying(
      form,
      ({ view, better }, best, bestHaul, chosen, chosenHaul) => {
        expect([best, chosen]).toEqual([better.name, view.location]);
        for (const [location, haul] of [
          [best, bestHaul],
          [chosen, chosenHaul],
        ]) {
          const routed = { ...view, location };
          expectNear(haul, simulatedGain(rules, routed, itemsAfterShopping(routed)));
        }
      },
      8,
    );
  });

  test("what each party adds is what it does add", () => {
    const form = /bring about \$([\d,]+) after sending (\d), and about \$([\d,]+) after sending (\d)/;
    eachSaying(
      form,
      ({ view, action, better }, bestGain, best, gain, sent) => {
        expect([send(Number(best)), send(Number(sent))]).toEqual([better, action]);
        expectNear(bestGain, simulatedGain(rules, view, view.items, Number(best)));
        expectNear(gain, simulatedGain(rules, view, view.items, Number(sent)));
      },
      8,
    );
  });

  test("items add what is said, at their true price", () => {
    eachSaying(
      /worth (?:its|their) \$([\d,]+) over the days.*That is about \$([\d,]+) today/,
      ({ view, better }, price, gain) => {
        const items = itemsAfterShopping({ ...view, balance: view.balance + here(view).fee });
        const bought = view.store.filter(({ name }) => items.includes(name) && !view.items.includes(name));
        expect(bought.map(({ name }) => buy(name))).toContainEqual(better);
        expect(bought.reduce((sum, item) => sum + item.price, 0)).toBe(amount(price));
        const without = simulatedGain(rules, view, view.items);
        expect(Math.abs(simulatedGain(rules, view, items) - without - amount(gain))).toBeLessThan(
          6 + 0.08 * without,
        );
      },
      6,
    );
  });

  test("a reason's arithmetic gives what the move cost", () => {
    const { step } = edition.voice.scale;
    const figure = (text = "0") => amount(text.replace(/[$a-z ]/g, ""));
    const size = /(\$[\d,]+|[\d.]+ days)/.source;
    eachSaying(
      new RegExp(
        `That is about ${size} today(?:, worth ${size} at this point)?(?:, and ${size} more|, less ${size})?[^.]*\\.(?: The other ${size})?`,
      ),
      ({ cost, why }, today, worth, more, less, other) => {
        const sum = figure(worth ?? today) + figure(more) - figure(less) + figure(other);
        expect(Math.abs(sum - cost), why).toBeLessThanOrEqual(step);
      },
    );
  });

  test("a trip that cost through an item is told as that, and does not give the item away", () => {
    const missed = costly.filter(({ kind, action }) => kind === "store" && action.verb === "send");
    expect(missed.length).toBeGreaterThan(0);
    for (const step of missed)
      expect(coach.describeChoice(step)).toMatch(/^buy nothing before sending \d robots?$/);
  });

  test("a risk is the true chance, to the true cargo", () => {
    eachSaying(/the (\d+)% chance of losing the \$([\d,]+) cargo/, ({ view }, chance, cargo) => {
      expect([Number(chance), amount(cargo), view.robots]).toEqual([
        100 - here(view).survival,
        view.cargo,
        1,
      ]);
    });
  });

  test("a sale is said to be able to wait, or to be needed, only where it is", () => {
    eachSaying(/quota/, ({ view, why }) => {
      if (/cargo can wait/.test(why)) expect(view.daysLeft > 1 || view.balance >= view.quota).toBe(true);
      if (/quota is due tonight, and landing here/.test(why))
        expect([view.daysLeft, view.balance - here(view).fee < view.quota]).toEqual([1, true]);
      if (/last day to salvage/.test(why)) expect(view.daysLeft).toBe(2);
      if (/already covers the quota/.test(why)) expect(shortfall(view)).toBeLessThanOrEqual(0);
    });
  });

  test("going Home on the last day to salvage is told as the miss that it is", () => {
    for (const cargo of [0, 30]) {
      const view = { ...edition.start("a").view, day: 3, daysLeft: 2, cargo };
      expect(coach.why({ view, action: START }, YOU)).toContain(
        `with $${shortfall(view)} still to find for the quota. A day at Home is certain to miss it`,
      );
    }
  });

  test("a rule of thumb counts the days on which that kind cost something", () => {
    for (const kind of edition.kinds) {
      const choices = costly.filter((step) => step.kind === kind).slice(0, 6);
      const rule = coach.ruleOfThumb(kind, choices, YOU);
      const days = choices.map(({ view }) => view.day);
      const named = [...rule.matchAll(/on day (\d+)/g)].map(([, day]) => Number(day));
      const [, count] = /on (\d+) days/.exec(rule) ?? [];
      expect(named.length > 0 || count > 1, rule).toBe(true);
      expect(days).toEqual(expect.arrayContaining(named));
      expect(Number(count ?? 1)).toBeLessThanOrEqual(new Set(days).size);
    }
  });

  test("another player's game is never told as the reader's", () => {
    const ada = playerNamed("Ada");
    const told = [
      ...costly.map((step) => coach.why(step, ada)),
      ...costly.map((step) => coach.ruleOfThumb(step.kind, [step], ada)),
      ...steps
        .filter(({ luck }) => luck > 2 * coach.tolerance)
        .map((step) => coach.describeLuck(step, step.luck, ada)),
    ];
    expect(told.filter((text) => /\byour?\b/i.test(text))).toEqual([]);
    expect(told.some((text) => text.startsWith("Ada kept no robot back"))).toBe(true);
  });

  test("a turn of luck names something that went the way of the luck", () => {
    const turns = steps.filter(
      ({ luck, action }) => Math.abs(luck) > 2 * coach.tolerance && ["send", "leave"].includes(action.verb),
    );
    const seen = new Set();
    for (const step of turns.slice(0, 300)) {
      const text = coach.describeLuck(step, step.luck, YOU);
      expect(text).not.toMatch(/NaN|undefined|\$-|\.$/);
      const trip = /brought \$([\d,]+),? where about \$([\d,]+) is usual/.exec(text);
      const dawn = /dawned (\w+) at the (\w+).* offered about \$([\d,]+), against about \$([\d,]+)/.exec(
        text,
      );
      if (trip) {
        expect(amount(trip[1])).toBe(step.events[0].scrap);
        expect(Math.sign(step.luck) * (amount(trip[1]) - amount(trip[2])), text).toBeGreaterThan(-6);
        seen.add("trip");
      }
      const crew = /rest of the day promised about \$([\d,]+), where about \$([\d,]+) is usual/.exec(text);
      if (crew) {
        expect(Math.sign(step.luck) * (amount(crew[1]) - amount(crew[2])), text).toBeGreaterThanOrEqual(0);
        if (!seen.has("crew")) expectNear(crew[1], simulatedGain(rules, step.after, step.after.items));
        seen.add("crew");
      }
      const spared = /escaped the (\d+)% chance of losing the \$([\d,]+) cargo/.exec(text);
      if (spared) {
        const { view, action } = step;
        const chance = Math.round(100 * (1 - here(view).survival / 100) ** view.robots);
        expect([Number(spared[1]), amount(spared[2]), action]).toEqual([
          chance,
          view.cargo,
          send(view.robots),
        ]);
        seen.add("escape");
      }
      if (dawn) {
        expect(here({ ...step.after, location: dawn[2] }).weather.toLowerCase()).toBe(dawn[1]);
        expect(Math.sign(step.luck) * (amount(dawn[3]) - amount(dawn[4])), text).toBeGreaterThanOrEqual(0);
        if (step.luck > 0) expect([START, route(dawn[2])]).toContainEqual(coach.best(step.after).action);
        seen.add("dawn");
      }
    }
    expect(seen).toEqual(new Set(["trip", "crew", "escape", "dawn"]));
  });
});

describe("careful's game on one seed", async () => {
  const coach = await SCRAP.loadCoach(readTable);
  const steps = [...weighSteps(playOut(SCRAP, "deho-kono-92"), coach)];

  test("blames the site for the day on which an item would have changed nothing", () => {
    const landing = steps.find(({ view, action }) => view.day === 26 && action.verb === "start");
    expect(landing).toMatchObject({ kind: "site", better: route("Abyss") });
    expect(landing.cost).toBeCloseTo(2, 0);
    expect(costsByKind(SCRAP.kinds, steps)[0].kind).toBe("site");
  });

  test("never advises fees without items, or items without fees, since either alone gains little", () => {
    const rules = ["k7", "deho-kono-92"].flatMap((seed) => {
      const costly = costlySteps(playOut(SCRAP, seed), coach);
      return ["site", "store"].map((kind) => coach.ruleOfThumb(kind, costly, YOU));
    });
    for (const rule of rules) expect(rule).toMatch(/^Buy items .* then pay for the richer sites/);
  });

  test("shares the cost of a move that got two kinds wrong", () => {
    const { view } = steps.find(({ view, action }) => view.day === 25 && action.verb === "send");
    const { shares } = coach.blame({ view, prompt: PROMPT, action: LEAVE });
    const worth = (action) => coach.worth(view, PROMPT, action);
    const whole = coach.best(view).value - worth(LEAVE);
    expect(Object.keys(shares).sort()).toEqual(["stopping", "store"]);
    // Sending the same party as the coach, without its shopping, loses the store's share alone.
    expect(shares.store * whole).toBeCloseTo(coach.best(view).value - worth(send(3)), 0);
    expect(shares.store + shares.stopping).toBeCloseTo(1, 9);
  });
});
