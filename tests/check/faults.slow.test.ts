// One fault at a time: it is named, with its place, and nothing else is.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, describe, it, vi } from "vitest";
import { checkSolution } from "../../src/check/solution.ts";
import { need } from "../support/tools.ts";
import { changed, writeFiles } from "./solutions.ts";

vi.setConfig({ maxConcurrency: 3 });
const scratch = mkdtempSync(join(tmpdir(), "hindsight-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const PRICE = "rand.nextInt(7) + 17";
const YIELD = "(rand.nextInt(6) + 1)";
const UPRISING = "100 * howManyPeopleStarved > 45 * population";
const SEED = "grain -= 2 * planted;";
const TRADE = "grain += (sold - bought) * price;";
const ARRIVALS = "arrived = starved > 0 ? 0 : immigrants(people, acres, grain);";
const REPORT = "arrived, people, harvested, perAcre, eaten, grain, acres, price);";

// biome-ignore format: a row for each fault
const FAULTS = [
  ["plague at 14%", "plagueDeaths", /15% of the calls, got (14|13\.[6-9])/, "< 15", "< 14"],
  ["plague at 16%", "plagueDeaths", /15% of the calls, got (16|15\.[6-9])/, "< 15", "<= 15"],
  ["rats at 39%", "grainEatenByRats", /40% of the calls, got (39|38\.[6-9])/, "< 40", "< 39"],
  ["rats never over 29%", "grainEatenByRats", "got 10% to 29%", "nextInt(21)", "nextInt(20)"],
  ["prices from 16 to 24", "newCostOfLand", "got 16, 17, 18, 19, 20, 21, 22, 23, 24", PRICE, "rand.nextInt(9) + 16"],
  ["prices from 17 to 25", "newCostOfLand", "23, 24, 25", PRICE, "rand.nextInt(9) + 17"],
  ["prices from 17 to 22", "newCostOfLand", "got never 23", PRICE, "rand.nextInt(6) + 17"],
  ["yields from 0 to 5", "harvest", "got 0, 100, 200, 300, 400, 500", YIELD, "rand.nextInt(6)"],
  ["yields from 1 to 5", "harvest", "got never 600", YIELD, "(rand.nextInt(5) + 1)"],
  ["a harvest multiplied by the seed", "harvest", "harvest(100, 200)", YIELD, `${YIELD} * bushelsUsedAsSeed`],
  ["an uprising at exactly 45%", "uprising", "uprising(100, 45): expected false, got true", "> 45 *", ">= 45 *"],
  ["an uprising wrong for 99 people", "uprising", "uprising(99, 45): expected true", UPRISING, "100 * howManyPeopleStarved / population > 45"],
  ["negative deaths", "starvationDeaths", "(100, 3000): expected 0, got -50", "Math.max(0, population", "(population"],
  ["a misplaced bracket", "immigrants", "expected 3, got 2", "(100 * population) + 1", "(100 * population + 1)"],
  ["a fault behind a constructor that takes numbers", "harvest", "got 20000", YIELD, "bushelsUsedAsSeed", "new Hammurabi()", "new Hammurabi(5)", "  void playGame", "Hammurabi(int size) {} void playGame"],
  ["a calculation that exits", "uprising", /uprising\(100, 46\).*ended with status 3/, `return ${UPRISING};`, `if (${UPRISING}) System.exit(3); return false;`],
  ["deposing at 35%", "revolt", "so that 35 of 100 starve: expected a second year", "uprising(people, starved)", "uprising(people - starved, starved)"],
  ["never deposing", "revolt", "46 of 100 starve: expected the end", "uprising(people, starved)", "starved == people"],
  ["free seed", "seed", "as if seed were free", SEED, ""],
  ["seed at half a bushel", "seed", "as if seed cost 0.5 an acre", SEED, "grain -= planted / 2;", "bushels / 2", "bushels * 2"],
  ["seed at 1 an acre", "seed", "as if seed cost 1 an acre", SEED, "grain -= planted;", "bushels / 2", "bushels"],
  ["seed charged twice", "seed", "as if seed were paid for twice", SEED, SEED + SEED],
  ["a harvest of every acre owned", "seed", "a harvest of 24 times 1 to 6", "harvest(planted, 2 * planted)", "harvest(acres, 2 * acres)"],
  ["rats that take nothing", "seed", "What the rats eat is gone", "grain -= eaten;", ""],
  ["selling below 0 acres", "limits", "sell 1001, with 1000 acres", 'sell? ", acresOwned', 'sell? ", 99999'],
  ["a crash on planting 0", "limits", /plant 0.*ArithmeticException.*java:39/, "planted == 0 ? 0 : ", ""],
  ["asking again only once", "limits", "buy 148, buy 148", "while (answer", "if (answer"],
  ["taking a negative answer", "limits", "buy -1", "answer < 0 || ", ""],
  ["refusing the largest answer", "limits", /buy 147.*a refusal: ".+"/, "answer > most", "answer >= most"],
  ["a hang after spending all the grain on land", "limits", /13860 bushels.*hung for 5 seconds/, TRADE, `${TRADE} while (bought > 0 && grain == 0) java.util.concurrent.locks.LockSupport.park();`],
  ["starting with 3,000 bushels", "opening", "expected 2800 bushels, got 3000", "grain = 2800", "grain = 3000"],
  ["a first report that understates the grain", "opening", "got 2600", REPORT, REPORT.replace("grain", "year == 1 ? 2600 : grain")],
  ["a first report that overstates the grain", "opening", "got 2830", REPORT, REPORT.replace("grain", "year == 1 ? 2830 : grain")],
  ["a first report that misprints the acres", "opening", "got 900", REPORT, REPORT.replace("acres", "year == 1 ? 900 : acres")],
  ["a first report that misprints the people", "opening", "got 95", REPORT, REPORT.replace("people", "year == 1 ? 95 : people")],
  ["nine years", "term", "the end after 9 years", "year <= 10", "year < 10"],
  ["eleven years", "term", "an eleventh year", "year = 1;", "year = 0;"],
  ["no final summary", "term", "no summary", "    finalSummary(people, acres);", ""],
  ["arrivals in a famine", "arrivals", "expected 0 newcomers", ARRIVALS, "arrived = immigrants(people, acres, grain);"],
  ["last year's arrivals in a famine", "arrivals", "expected 0 newcomers", ARRIVALS, "if (starved == 0) arrived = immigrants(people, acres, grain);"],
  ["trading always at 19", "trading", "as if the price were 19", TRADE, "grain += (sold - bought) * 19;"],
  ["a sale that is never paid for", "trading", "as if the price were 0", TRADE, "grain -= bought * price;"],
  ["a price that never changes", "trading", "19 every year", "price = newCostOfLand();", ""],
  ["asking a buyer to sell", "trading", "the question of selling", "bought > 0 ? 0 : ", ""],
];

describe.concurrent("check", () => {
  beforeEach((test) => need("a JDK", test));

  it.for(FAULTS)("names %s", async ([name, id, words, ...change], { expect }) => {
    const { problem, checks } = await checkSolution(
      writeFiles(join(scratch, name), { "Hammurabi.java": changed(...change) }),
    );
    const broken = checks.filter(({ result }) => result === "broken");
    expect(problem).toBeNull();
    expect(broken).toMatchObject([
      { id, findings: [{ where: expect.stringMatching(/^Hammurabi\.java:\d+$/) }] },
    ]);
    expect(broken[0].detail).toMatch(words);
  });

  it("names other faults beside a wrong start", async ({ expect }) => {
    const text = changed("grain = 2800", "grain = 3000", SEED, "", "bushels / price", "99999");
    const { checks } = await checkSolution(writeFiles(join(scratch, "several"), { "Hammurabi.java": text }));
    expect(checks.filter(({ result }) => result === "broken")).toMatchObject([
      { id: "opening" },
      { id: "seed", detail: expect.stringContaining("as if seed were free") },
      { id: "limits", detail: expect.stringContaining("buy 158") },
    ]);
  });
});
