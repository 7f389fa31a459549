// Breaks each named method in turn, in a copy of the source, and checks that a recorded game notices.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const HAMMURABI = "hammurabi/hammurabi.ts";
const LOCATIONS = "scrap/locations.ts";

/** The file, the start of the method's head, and a wrong first statement for it. */
const MUTANTS: readonly (readonly [file: string, method: string, fault: string])[] = [
  [HAMMURABI, "plagueDeaths(", "population = 0;"],
  [HAMMURABI, "starvationDeaths(", "bushelsFedToPeople += 20;"],
  [HAMMURABI, "uprising(", "population *= 3;"],
  [HAMMURABI, "immigrants(", "acresOwned = 0;"],
  [HAMMURABI, "harvest(", "bushelsUsedAsSeed -= 2;"],
  [HAMMURABI, "grainEatenByRats(", "bushels *= 2;"],
  [HAMMURABI, "newCostOfLand(", "this.random.next(); return 20;"],
  [HAMMURABI, "askHowManyAcresToBuy(", "price++;"],
  [HAMMURABI, "askHowManyAcresToSell(", "acresOwned--;"],
  [HAMMURABI, "askHowMuchGrainToFeedPeople(", "bushels++;"],
  [HAMMURABI, "askHowManyAcresToPlant(", "bushels++;"],
  [HAMMURABI, "getNumber(message: string, asking?", 'message = "?";'],
  [HAMMURABI, "printSummary(", "city.grain++;"],
  [HAMMURABI, "finalSummary(", "return;"],
  ["../engine/match.ts", "async playGame(", "return null;"],
  ["scrap/location-manager.ts", "registerLocation(", "if (location.fee > 0) return;"],
  ["scrap/location-manager.ts", "route(", 'typed = "home";'],
  ["scrap/item-manager.ts", "deliver(", "item = { ...item, survival: 100 };"],
  [LOCATIONS, "name(", "return this.title.toUpperCase();"],
  [LOCATIONS, "welcome(", 'return "";'],
  [LOCATIONS, "onDayBegin(", "return;"],
  [LOCATIONS, "sellCargo(game: Game", "amount = Math.ceil(amount / 2);"],
  [LOCATIONS, "sendEmployees(game: Game", "count = 1;"],
];

const copy = mkdtempSync(join(tmpdir(), "hindsight-mutants-"));
process.on("exit", () => rmSync(copy, { recursive: true, force: true }));
for (const name of ["src", "scripts", "tests", "package.json", "vitest.config.ts"]) {
  cpSync(name, join(copy, name), { recursive: true });
}
symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");

/** A fault that keeps the tests from running at all shows nothing, so it does not count. */
function recordedGames(): { numPassedTests: number; numFailedTests: number } {
  const call = ["node_modules/vitest/vitest.mjs", "run", "tests/recorded.test.ts", "--reporter=json"];
  return JSON.parse(
    spawnSync(process.execPath, call, { cwd: copy, encoding: "utf8", maxBuffer: 1e8 }).stdout,
  );
}

const sound = recordedGames();
if (sound.numFailedTests > 0 || sound.numPassedTests === 0)
  throw new Error("The recorded games fail as they are.");
for (const [file, method, fault] of MUTANTS) {
  const path = join(copy, "src", "games", file);
  const source = readFileSync(path, "utf8");
  const head = source.indexOf(`\n  ${method}`);
  if (head < 0) throw new Error(`${file} has no method ${method}`);
  const body = source.indexOf("{\n", head) + 1;
  writeFileSync(path, source.slice(0, body) + fault + source.slice(body));
  const failed = recordedGames().numFailedTests;
  writeFileSync(path, source);
  console.log(
    `${/(\w+)\(/.exec(method)?.[1]}: ${failed > 0 ? `noticed by ${failed} of the recorded games` : "NOT NOTICED"}`,
  );
  if (failed === 0) process.exitCode = 1;
}
