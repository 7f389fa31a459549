import { expect, test } from "vitest";
import { played } from "../../../../scripts/played.ts";
import { asBot } from "../../../coach/coaches.ts";
import { Random } from "../../../engine/random.ts";
import { readTable } from "../../../node/tables.ts";
import { SCRAP } from "../editions.ts";
import { Site } from "../locations.ts";
import { gearOf } from "../odds.ts";
import { SITES } from "../world.ts";
import { errorsIn } from "./error.ts";
import { LANDINGS, meanOfBest } from "./forecast.ts";
import { haulsAt } from "./hauls.ts";
import { itemsIn, KITS } from "./kit.ts";
import { solveDay } from "./solver.ts";
import { LAST_DAY, PARTS, readDawns } from "./table.ts";

const bytes = await readTable(SCRAP);
const dawns = readDawns(bytes);
const EVERYTHING = KITS - 1;

// Solving the empty kit takes in every larger kit, and so every price, site and weather.
test.each([
  [7, [0, 1, 6, 21, EVERYTHING]],
  [24, [15, 31, EVERYTHING]],
  [53, [EVERYTHING]],
  [LAST_DAY, [EVERYTHING]],
])("day %i of the table follows from the rules and the day after (if not: npm run solve)", (day, kits) => {
  const sheetFor = solveDay(dawns, day);
  for (const kit of kits) {
    const stored = dawns(day, kit);
    const solved = sheetFor(kit);
    expect(solved.length).toBe(stored.length);
    expect(solved.filter((value, at) => Math.abs(value - stored[at]) > 0.5 / PARTS).length).toBe(0);
  }
});

test("the table's error in the coach's games is within the tolerance", async () => {
  const coach = await SCRAP.loadCoach(readTable);
  const errors = errorsIn(
    dawns,
    [0, 1, 2, 3].map((game) => played(SCRAP, `error-${game}`, asBot(coach))),
  );
  expect(errors.length).toBeGreaterThan(150);
  expect(errors[Math.floor(0.99 * errors.length)]).toBeLessThan(coach.tolerance);
});

test("a table that is cut short is refused", () => {
  expect(() => readDawns(bytes.subarray(0, bytes.length - 1))).toThrow("damaged");
  expect(() => readDawns(new Uint8Array())).toThrow("damaged");
});

test.each([
  ["Scrapyard", "Clear", EVERYTHING, 4],
  ["Foundry", "Stormy", 0, 1],
  ["Vault", "Eclipsed", 22, 3],
])("hauls at the %s in %s weather match real expeditions", (name, weather, kit, party) => {
  const plan = SITES.find((site) => site.name === name);
  const site = Object.assign(new Site(plan), { weather });
  const trips = [];
  const game = {
    itemManager: { gear: gearOf(itemsIn(kit)) },
    random: new Random(1),
    finishExpedition: (trip) => trips.push(trip),
  };
  for (let trip = 0; trip < 40_000; trip++) site.sendEmployees(game, party);

  const hauls = haulsAt(plan, weather, kit).filter((haul) => haul.party === party);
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
  const offers = LANDINGS.map(() => random.between(1, 30));
  for (const home of [0, 25, 40]) {
    let sum = 0;
    for (let mix = 0; mix < 4096; mix++)
      sum += Math.max(home, ...SITES.map((_, site) => offers[4 * site + ((mix >> (2 * site)) & 3)]));
    expect(meanOfBest(home, Float64Array.from(offers))).toBeCloseTo(sum / 4096, 9);
  }
});
