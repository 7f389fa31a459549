import { describe, expect, it } from "vitest";
import { SCRAP, scrapEdition } from "./editions.ts";
import { Game } from "./game.ts";
import { AbstractLocation } from "./locations.ts";
import { gearOf, oddsAt } from "./odds.ts";
import { STANDARD_RULES as RULES } from "./presets.ts";
import { stakes } from "./warnings.ts";

function playing(game, ...moves) {
  for (const move of moves) expect(game.play(move).refusal, move).toBeNull();
  return game;
}

function start({ balance = 50, cargo = 0, seed = "test" } = {}) {
  const game = SCRAP.start(seed);
  game.cashIn(0, balance - game.balance);
  game.finishExpedition({ sent: 0, returned: 0, scrap: cargo });
  return game;
}

const idle = (days) => Array(days).fill(["start", "leave"]).flat();
const site = (name) => RULES.sites.find((plan) => plan.name === name);

it("opens orbiting Home on day 1", () => {
  const { view } = SCRAP.start("a");
  expect(view).toMatchObject({
    day: 1,
    quota: 150,
    balance: 50,
    cargo: 0,
    robots: 4,
    phase: "orbiting",
    items: [],
  });
  expect([view.location, view.locations[0].name, view.locations[0].weather]).toEqual([
    "Home",
    "Home",
    "Clear",
  ]);
});

describe("commands", () => {
  const AT_SITE = ["route foundry", "start"];

  it.each([
    [["start"], "sell 999999", /cargo is \$0/],
    [["start"], "sell -500", /least you can sell/],
    [["start"], "sell", /nothing to sell/],
    [["start"], "send 1", /no scrap at Home/],
    [AT_SITE, "send 0", /at least 1 robot/],
    [AT_SITE, "send 5", /only 4 robots/],
    [AT_SITE, "send", /how many/],
    [AT_SITE, "sell", /only at Home/],
    [AT_SITE, "route home", /"leave" first/],
    [AT_SITE, "start", /already landed/],
    [[], "send 1", /still in orbit/],
    [[], "leave", /"start" to land/],
    [[], "route nowhere", /not a location/],
    [[], "route s", /Scrapyard or Shipwreck/],
    [[], "se", /send or sell/],
    [[], "buy scanner", /the balance is \$50/],
    [["route abyss"], "start", /the balance is \$50/],
  ])("after %j, refuses %j with what to do", (moves, typed, reason) => {
    const game = playing(start(), ...moves);
    const before = game.view;
    expect(game.play(typed).refusal).toMatch(reason);
    expect(game.view).toEqual(before);
  });

  it.each([
    ["buy Plasma cutter", "buy Plasma cutter"],
    ["buy plasma-cutter", "buy Plasma cutter"],
    ["BUY  armor", "buy Armour"],
    ["route corporation", "route Home"],
    ["land", "start"],
  ])("reads %j as %j", (typed, move) =>
    expect(playing(start({ balance: 9000 }), typed).moves).toEqual([move]),
  );

  it("sells part of the cargo, or all of it", () => {
    const game = playing(start({ cargo: 100 }), "start", "sell $30");
    expect([game.balance, game.cargo]).toEqual([80, 70]);
    expect([playing(game, "sell").balance, game.cargo]).toEqual([150, 0]);
  });

  it("charges a fee once, at the landing", () => {
    const game = playing(start({ balance: 9000 }), "route vault", "route home", "route vault");
    expect(game.balance).toBe(9000);
    expect(playing(game, "start").balance).toBe(9000 - site("Vault").fee);
  });

  it("sells each item once", () => {
    const game = playing(start({ balance: 9000 }), "buy magnet");
    expect(game.balance).toBe(9000 - RULES.items.find(({ name }) => name === "Magnet").price);
    expect(game.play("buy magnet").refusal).toMatch(/already own/);
  });
});

describe("the calendar", () => {
  it("keeps the route and repairs the robots overnight", () => {
    const { view } = playing(start(), "route reactor", "start", "send 3", "leave");
    expect(view).toMatchObject({ day: 2, robots: 4, phase: "orbiting", location: "Reactor" });
  });

  it("holds the balance alone against the quota", () => {
    const game = playing(start({ balance: 149, cargo: 1000 }), ...idle(4));
    expect([game.outcome, game.view.day]).toEqual([{ verdict: "shut-down", score: 4 }, 4]);
  });

  it("raises a quota that is met by half, rounded down, and deducts nothing", () => {
    expect(playing(start({ balance: 150 }), ...idle(4)).view).toMatchObject({
      day: 5,
      quota: 225,
      balance: 150,
    });
    expect(playing(start({ balance: 225 }), ...idle(8)).quota).toBe(337);
  });

  it("loses the whole cargo and the day with the last robot, and still checks the quota", () => {
    const game = playing(start({ cargo: 500 }), ...idle(3), "route reactor", "start");
    let events = [];
    while (game.prompt) ({ events } = game.play("send all"));
    expect(events.map(({ type }) => type)).toEqual(["expedition", "cargo-lost", "quota-missed"]);
    expect(game.cargo).toBe(0);
  });

  it("brings the same weather whatever was done the day before", () => {
    const weather = (...moves) => playing(start(), ...moves, "leave").view.locations;
    expect(weather("route foundry", "start", "send 3")).toEqual(weather("start"));
  });
});

describe("the odds", () => {
  const item = (survival, scrap) => ({ survival, scrap, recovery: 0 });

  it("multiplies the factors and rounds once", () => {
    // 50 × 0.65 × 1.1 = 35.75, and 12 × 1.7 × 1.15 × 1.25 = 29.3. Rounding at each step would give 35 and 28.
    const gear = gearOf(RULES, [item(110, 100), item(100, 115)]);
    expect(oddsAt(RULES, site("Foundry"), "Eclipsed", gear, 2)).toEqual({
      survival: 35,
      minScrap: 29,
      maxScrap: 73,
    });
  });

  it("caps survival at 85%", () => {
    expect(oddsAt(RULES, site("Scrapyard"), "Clear", gearOf(RULES, [item(150, 100)]), 1).survival).toBe(85);
  });

  it("brings a survivor's whole load and a quarter of a broken robot's, at the odds shown", () => {
    const trips = Array.from({ length: 4000 }, (_, seed) =>
      playing(start({ seed: `${seed}` }), "route foundry", "start"),
    )
      .filter((game) => game.location.weather === "Clear")
      .map((game) => game.play("send 1").events[0]);
    const loads = (returned) => trips.filter((trip) => trip.returned === returned).map(({ scrap }) => scrap);
    expect([Math.min(...loads(1)), Math.max(...loads(1))]).toEqual([12, 30]);
    expect([Math.min(...loads(0)), Math.max(...loads(0))]).toEqual([3, 7]);
    expect(trips.length / 4000).toBeCloseTo(0.25, 1);
    expect(loads(1).length / trips.length).toBeCloseTo(0.5, 1);
  });
});

describe("warnings", () => {
  const onDay = (day, books, ...moves) => playing(start(books), ...idle(day - 1), ...moves);
  const warning = (game, move) => SCRAP.voice.warning(game.view, game.prompt, game.read(move));

  it("warns before a purchase, a landing or a departure that would miss the quota", () => {
    expect(warning(onDay(4, { balance: 150 }), "buy Flashlight")).toMatch(/short of the \$150 quota/);
    expect(warning(onDay(4, { cargo: 200 }, "route foundry"), "start")).toMatch(
      /Going Home to sell would save you/,
    );
    expect(warning(onDay(4, { cargo: 200 }, "start"), "leave")).toMatch(/Selling the cargo would save you/);
  });

  it("offers only a way out that exists", () => {
    const tooDear = warning(onDay(4, { balance: 200 }, "route shipwreck"), "start");
    expect(tooDear).toMatch(/\$120 fee leaves you \$70 short.*no more than \$50 to land/);
    expect(tooDear).not.toMatch(/sell/);
  });

  it("asks before the last robot risks a cargo that the quota needs, and not before an early purchase", () => {
    const lastRobot = onDay(2, { cargo: 140 }, "route reactor", "start");
    lastRobot.finishExpedition({ sent: 3, returned: 0, scrap: 0 });
    expect(warning(lastRobot, "send 1")).toMatch(/risks the whole \$140 cargo/);
    expect(warning(onDay(1, { balance: 160 }), "buy Magnet")).toBeNull();
    expect(warning(onDay(21, { balance: 1140 }), "buy Scanner")).toMatch(/due after day 24/);
  });

  it("tells the odds of a wasted day first, and reports no cargo that was never aboard", () => {
    const game = onDay(1, {}, "route reactor", "start");
    expect(stakes(game.view)).toMatch(/all 4 robots risks ending the day with nothing: the chance is \d+%/);
    const told = (amount) =>
      SCRAP.voice
        .narrate(
          [
            { type: "expedition", sent: 4, returned: 0, scrap: 7 },
            { type: "cargo-lost", amount },
            { type: "quota-met", quota: 150, nextQuota: 225 },
          ],
          game.view,
        )
        .map(({ text }) => text)[1];
    expect(told(7)).not.toContain("$");
    expect(told(92)).toContain("cargo of $85 is lost, and so is the $7 in the wrecks");
  });

  it("is silent when the quota is safe", () => {
    expect(warning(onDay(4, { balance: 900 }), "buy Flashlight")).toBeNull();
    expect(warning(onDay(4, { balance: 150 }, "route foundry"), "start")).toBeNull();
    expect(warning(onDay(4, { balance: 150 }, "start"), "leave")).toBeNull();
  });

  it("asks nothing when no other move would meet the quota", () => {
    expect(warning(onDay(4, { cargo: 99 }, "route foundry"), "start")).toBeNull();
    expect(warning(onDay(4, { cargo: 99 }, "start", "sell"), "leave")).toBeNull();
    expect(warning(onDay(3, { cargo: 99 }, "start"), "leave")).toBeNull();
    const lastRobot = onDay(3, { cargo: 99 }, "route foundry", "start");
    lastRobot.finishExpedition({ sent: 3, returned: 0, scrap: 0 });
    expect(warning(lastRobot, "send 1")).toBeNull();
    expect(warning(lastRobot, "leave")).toMatch(/\$1 short/);
  });
});

describe("a fixed term", () => {
  const begin = (changes) => scrapEdition({ ...SCRAP, parameters: { ...RULES, ...changes } }).start("term");

  it("has a quota on its last day, and scores the balance without the cargo", () => {
    const game = playing(begin({ days: 6, balance: 225 }), ...idle(4));
    expect(game.view).toMatchObject({ day: 5, lastDay: 6, daysLeft: 2, quota: 225 });
    playing(game, "route foundry", "start", "send 3", "leave", "start");
    expect(game.play("leave").events.at(-1)).toEqual({ type: "term-ended", quota: 225 });
    expect(game.cargo).toBeGreaterThan(0);
    expect(game.outcome).toEqual({ verdict: "retired", score: 225 });
  });

  it("ends early at a missed quota, with the balance as its score", () => {
    const game = playing(begin({ days: 12, balance: 149 }), ...idle(4));
    expect(game.outcome).toEqual({ verdict: "shut-down", score: 149 });
    expect(game.edition.voice.shareLine(game.view, game.outcome)).toBe("✗ $149, 0 quotas met");
  });

  it("warns before cargo is left unsold on the last day, though the quota is safe", () => {
    const game = playing(begin({ days: 2, balance: 500 }), "route foundry", "start", "send 3", "leave");
    expect(game.edition.voice.warning(game.view, game.prompt, game.read("start"))).toMatch(
      /counts only if it is sold/,
    );
  });
});

describe("a game that a program has changed", () => {
  class Generous extends Game {
    cashIn(amount) {
      super.cashIn(amount, 2 * amount);
    }
  }
  class Chatty extends Game {
    play(move) {
      return super.play(move);
    }
  }

  it("is not one that is only played, even through a subclass", () => {
    const game = new Chatty(SCRAP, "a");
    for (const move of ["route foundry", "start", "send 3", "leave"])
      expect(playing(game, move).customised).toBeNull();
  });

  it("has a rule of its own before that rule is ever used", () => {
    expect(new Generous(SCRAP, "a").customised).toBe("It has its own cashIn.");
  });

  it.each([
    ["a gift", (game) => game.cashIn(0, 1)],
    ["other weather", (game) => Object.assign(game.location, { weather: "Stormy" })],
    ["a better item", (game) => Object.assign(game.itemManager.items[0], { survival: 200 })],
    ["a safe site", (game) => Object.assign(game.locationManager.locations[1], { sendEmployees() {} })],
  ])("is known by %s, and leaves other games alone", (_, change) => {
    const game = SCRAP.start("a");
    expect(game.customised).toBeNull();
    change(game);
    expect(game.customised).not.toBeNull();
    expect(SCRAP.start("a").customised).toBeNull();
  });
});

it("gives a bot a view that it may change", () => {
  const game = SCRAP.start("a");
  const before = structuredClone(game.view);
  const { locations, store, items } = game.view;
  Object.assign(locations.reverse()[0], { survival: 100 });
  Object.assign(store.reverse()[0], { price: 0 });
  items.push("Magnet");
  game.locationManager.locations[1].odds(game).survival = 0;
  expect(game.view).toEqual(before);
});

it.each([
  [[], "foundry", 'Try "route Foundry".'],
  [[], "go to-nowhere", 'Type "help" for the list.'],
  [[], "go vault", 'Try "route Vault".'],
  [["route foundry", "start"], "3", 'Try "send 3".'],
  [["start"], "3", 'Type "help" for the list.'],
])("after %j, answers %j with the command that was meant", (moves, typed, advice) => {
  expect(playing(start(), ...moves).play(typed).refusal).toContain(advice);
});

describe("registerLocation", () => {
  class Mine extends AbstractLocation {
    sellCargo() {}
    sendEmployees(game, count) {
      game.finishExpedition({ sent: count, returned: count, scrap: count / 2 });
    }
  }

  it("lists a new place last, and lets it handle send", () => {
    const game = start();
    game.locationManager.registerLocation(new Mine("Salt mine"));
    expect(game.view.locations.at(-1).name).toBe("Salt mine");
    expect(playing(game, "route salt", "start", "send 4").cargo).toBe(2);
    expect(() => game.play("send 1")).toThrow(/scrap must be a whole number/);
  });

  it.each([
    [new Mine("HOME"), /already a location/],
    [new Mine(" "), /needs a name/],
    [new Mine("Pit", { fee: -1 }), /whole number of dollars/],
    [{ name: () => "Pit" }, /must extend AbstractLocation/],
  ])("refuses a bad one (%#)", (location, reason) => {
    expect(() => start().locationManager.registerLocation(location)).toThrow(reason);
  });
});
