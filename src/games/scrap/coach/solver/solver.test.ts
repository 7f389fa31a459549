import { describe, expect, test } from "vitest";
import { Random } from "../../../../engine/random.ts";
import { readTable } from "../../../../node/tables.ts";
import { SCRAP, scrapEdition } from "../../editions.ts";
import { Site } from "../../locations.ts";
import { gearOf } from "../../odds.ts";
import { Model } from "./model.ts";
import { solverFor } from "./solver.ts";
import { meanOfBest } from "./weather.ts";

const RULES = SCRAP.parameters;
const EVERYTHING = 63;
const changed = (changes) => scrapEdition({ ...SCRAP, parameters: { ...RULES, ...changes } });

describe("a shipped table", () => {
  test("is refused when cut short, or for other figures, and serves when only a name differs", async () => {
    const bytes = await readTable(SCRAP);
    await expect(SCRAP.loadCoach(async () => bytes.subarray(0, -1))).rejects.toThrow("damaged");
    await expect(changed({ quota: 151 }).loadCoach(async () => bytes)).rejects.toThrow("other rules");
    const renamed = changed({ sites: RULES.sites.with(0, { ...RULES.sites[0], name: "Dump" }) });
    expect((await renamed.loadCoach(async () => bytes)).tolerance).toBeGreaterThan(0);
  });
});

describe("solving on load", () => {
  test("gives the exact value of a game that can be worked out by hand", async () => {
    // Two robots, and one day to salvage. Each robot sent brings $100 or breaks, at even odds.
    const sure = { survival: 100, scrap: 100 };
    const edition = changed({
      days: 2,
      quota: 0,
      balance: 0,
      robots: 2,
      partyBonus: 0,
      recovery: 0,
      items: [],
      sites: [{ name: "Pit", minScrap: 100, maxScrap: 100, survival: 50, fee: 0 }],
      weather: { Clear: sure, Flooded: sure, Stormy: sure, Eclipsed: sure },
    });
    const value = (cargo, robots) => {
      if (robots === 0) return 0;
      if (cargo > 1500) return cargo;
      const one = (value(cargo + 100, robots) + value(cargo, robots - 1)) / 2;
      const both = robots < 2 ? 0 : value(cargo + 200, 2) / 4 + value(cargo + 100, 1) / 2;
      return Math.max(cargo, one, both);
    };
    const shares = [];
    const coach = await edition.loadCoach(async () =>
      solverFor(edition).solve((share) => shares.push(share)),
    );
    expect(Math.abs(coach.best(edition.start("a").view).value - value(0, 2))).toBeLessThan(
      0.02 * value(0, 2),
    );
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  test.each([
    [{ quotaGrowth: 1 }, /could last over 200 days.*"quotaGrowth"/],
    [
      {
        items: [
          ...RULES.items,
          ...RULES.items.slice(2).map((item) => ({ ...item, name: `Spare ${item.name}` })),
        ],
      },
      /too large.*fewer "items"/,
    ],
    [{ days: 3, balance: 1_000_000 }, /too large.*a smaller "balance"/],
  ])("objects to rules that are too long or too large (%#)", (changes, objection) => {
    const solver = solverFor(changed(changes));
    expect(solver.objection).toMatch(objection);
    expect(() => solver.solve(() => {})).toThrow(objection);
    expect(solver.key).not.toBe(solverFor(SCRAP).key);
    expect(solverFor(SCRAP).objection).toBeNull();
  });
});

test.each([
  ["Scrapyard", "Clear", EVERYTHING, 4],
  ["Foundry", "Stormy", 0, 1],
  ["Vault", "Eclipsed", 22, 3],
])("hauls at the %s in %s weather match real expeditions", (name, weather, kit, party) => {
  const model = new Model(RULES);
  const landing = model.landings.findIndex((other) => other.site.name === name && other.weather === weather);
  const site = Object.assign(new Site(model.landings[landing].site), { weather });
  const trips = [];
  const game = {
    parameters: RULES,
    itemManager: { gear: gearOf(RULES, model.itemsIn(kit)) },
    random: new Random(1),
    finishExpedition: (trip) => trips.push(trip),
  };
  for (let trip = 0; trip < 40_000; trip++) site.sendEmployees(game, party);

  const hauls = model.haulsAt(landing, kit).filter((haul) => haul.party === party);
  expect(hauls.length).toBe(party + 1);
  for (const { broken, chance, least, most } of hauls) {
    const scraps = trips.filter(({ returned }) => returned === party - broken).map(({ scrap }) => scrap);
    expect(Math.abs(scraps.length / trips.length - chance)).toBeLessThan(0.01);
    const mean = scraps.reduce((sum, scrap) => sum + scrap, 0) / scraps.length;
    expect(Math.abs(mean - (least + most) / 2)).toBeLessThan((most - least) / Math.sqrt(scraps.length));
  }
});

test("the mean of the best offer equals that over all 4,096 mixes of weather", () => {
  const random = new Random(2);
  const offers = Array.from({ length: 24 }, () => random.between(1, 30));
  for (const home of [0, 25, 40]) {
    let sum = 0;
    for (let mix = 0; mix < 4096; mix++)
      sum += Math.max(home, ...RULES.sites.map((_, site) => offers[4 * site + ((mix >> (2 * site)) & 3)]));
    expect(meanOfBest(home, Float64Array.from(offers))).toBeCloseTo(sum / 4096, 9);
  }
});
