// One fault at a time: it is named once, at its line, and every other check holds.
import { describe, it } from "vitest";
import { changed } from "./solutions.ts";
import { checkFiles, idsThat, withJava } from "./support.ts";

const PRICE = "rand.nextInt(7) + 17";
const YIELD = "(rand.nextInt(6) + 1)";
const UPRISING = "100 * howManyPeopleStarved > 45 * population";
const SEED = "grain -= 2 * planted;";
const TRADE = "grain += (sold - bought) * price;";
const PLAGUE = "people -= plagueDeaths(people);";
const STARVE = "starved = starvationDeaths(people, food);";
const ARRIVALS = "arrived = starved > 0 ? 0 : immigrants(people, acres, grain);";
const HARVEST = "harvest(planted, 2 * planted)";
const RATS = "eaten = grainEatenByRats(grain);";
const FEED = "int food = askHowMuchGrainToFeedPeople(grain);\n      grain -= food;";
const REPORT = "arrived, people, harvested, perAcre, eaten, grain, acres, price);";
const atFirst = (figure, number) => [REPORT, REPORT.replace(figure, `year == 1 ? ${number} : ${figure}`)];

// biome-ignore format: a row for each fault: its name, its check, words of its finding, words of its line, and the change
const FAULTS = [
  ["plague at 14%", "plagueDeaths", /15% of the calls, got (14|13\.[6-9])/, "< 14", "< 15", "< 14"],
  ["plague at 16%", "plagueDeaths", /15% of the calls, got (16|15\.[6-9])/, "<= 15", "< 15", "<= 15"],
  ["plague at 15 in 101", "plagueDeaths", /got 14\.[89]%/, "(101)", "nextInt(100) < 15", "nextInt(101) < 15"],
  ["a fixed seed at each call", "plagueDeaths", /got (0|100)%/, "int plagueDeaths", "rand.nextInt(100) < 15", "new Random(42).nextInt(100) < 15"],
  ["rats at 39%", "grainEatenByRats", /40% of the calls, got (39|38\.[6-9])/, "< 39", "< 40", "< 39"],
  ["rats never over 29%", "grainEatenByRats", "got 10% to 29%", "(20)", "return rand.nextInt(100) < 40 ? bushels * (rand.nextInt(21)", "return rand.nextInt(100) < 40\n? bushels * (rand.nextInt(20)"],
  ["prices from 16 to 24", "newCostOfLand", "got 16, 17, 18, 19, 20, 21, 22, 23, 24", "+ 16", PRICE, "rand.nextInt(9) + 16"],
  ["prices from 17 to 22", "newCostOfLand", "got never 23", "+ 17", PRICE, "rand.nextInt(6) + 17"],
  ["yields from 0 to 5", "harvest", "got 0, 100, 200, 300, 400, 500", "nextInt(6)", YIELD, "rand.nextInt(6)"],
  ["yields from 1 to 5", "harvest", "got never 600", "nextInt(5)", YIELD, "(rand.nextInt(5) + 1)"],
  ["a harvest multiplied by the seed", "harvest", "harvest(100, 200)", "* bushelsUsedAsSeed", YIELD, `${YIELD} * bushelsUsedAsSeed`],
  ["an uprising at exactly 45%", "uprising", "uprising(100, 45): expected false, got true", ">= 45", "> 45 *", ">= 45 *"],
  ["an uprising wrong for 99 people", "uprising", "uprising(99, 45): expected true", "> 45", UPRISING, "100 * howManyPeopleStarved / population > 45"],
  ["negative deaths", "starvationDeaths", "(100, 3000): expected 0, got -50", "/ 20", "Math.max(0, population", "(population"],
  ["negative deaths and a part ration", "starvationDeaths", /got -50 \(and starvationDeaths\(100, 1999\) gave 0/, "/ 20", "Math.max(0, population - bushelsFedToPeople / 20)", "(20 * population - bushelsFedToPeople) / 20"],
  ["rats too often and too greedy", "grainEatenByRats", /got 50(\.\d)?%, and 0, or 1000 to 3900/, "< 50", "< 40", "< 50", "nextInt(21)", "nextInt(30)"],
  ["a question's method with other arguments", "methods", "got int askHowManyAcresToSell(int, int)", "int askHowManyAcresToSell", "Sell(acres)", "Sell(acres, price)", "Sell(int acresOwned)", "Sell(int acresOwned, int price)"],
  ["a report with two arguments swapped", "report", "the newcomers in place of the starved", "people entered", "printSummary(year, starved, arrived,", "printSummary(year, arrived, starved,"],
  ["a report that stays in year 1", "report", "for the year", "You are in year", "printSummary(year", "printSummary(1"],
  ["a summary of the opening figures", "report", "acres for each person", "acres per person", "finalSummary(people, acres);", "finalSummary(100, 1000);", "acres for each person", "acres per person"],
  ["two limits that are too wide", "limits", /got the next one \(likewise for the seed's limit on planting at line \d+\)/, "shall you sell", 'sell? ", acresOwned', 'sell? ", 1001', "bushels / 2", "bushels"],
  ["a misplaced bracket", "immigrants", "expected 3, got 2", "+ 1)", "(100 * population) + 1", "(100 * population + 1)"],
  ["a fault behind a constructor that takes numbers", "harvest", "got 20000", "acres * bushels", YIELD, "bushelsUsedAsSeed", "new Hammurabi()", "new Hammurabi(5)", "  void playGame", "Hammurabi(int size) {} void playGame"],
  ["a calculation that exits", "uprising", /uprising\(100, 46\).*ended with status 3/, "exit", `return ${UPRISING};`, `if (${UPRISING}) System.exit(3); return false;`],
  ["a missing calculation", "uprising", "expected boolean uprising(int population, int howManyPeopleStarved), got no such", "main", "boolean uprising(", "boolean unused(", "uprising(people, starved)", "100 * starved > 45 * people"],
  ["no main", "methods", "expected main", "playGame", "void main(", "void start("],
  ["a missing summary method", "methods", "expected finalSummary", "playGame", "finalSummary(people", "bye(people", "void finalSummary", "void bye"],
  ["a misspelt method", "methods", "got immigrant", "int immigrant", "immigrants(people", "immigrant(people", "int immigrants", "int immigrant"],
  ["deposing at 35%", "revolt", /35 of 100 starve: expected another year.*uprising\(65, 35\)/, "uprising(people -", "uprising(people, starved)", "uprising(people - starved, starved)"],
  ["never deposing", "revolt", "a call of uprising", "playGame", "uprising(people, starved)", "starved == people"],
  ["an uprising that is ignored", "revolt", "starve: expected the end", "uprising(people", "uprising(people, starved)", "uprising(people, starved) && starved > 90"],
  ["free seed", "seed", "as if seed were free", "int planted", SEED, ""],
  ["seed at half a bushel", "seed", "as if seed cost 0.5 an acre", "planted / 2", SEED, "grain -= planted / 2;", "bushels / 2", "bushels * 2"],
  ["seed at 1 an acre", "seed", "as if seed cost 1 an acre", "-= planted", SEED, "grain -= planted;", "bushels / 2", "bushels"],
  ["seed charged twice", "seed", "as if seed were paid for twice", "planted * 2", SEED, `${SEED}\ngrain -= planted * 2;`],
  ["free food", "seed", "as if food were free", "int food", "grain -= food;", ""],
  ["a bushel lost each year", "seed", "The store changes by", "grain--", "grain -= eaten;", "grain -= eaten;\ngrain--;"],
  ["a harvest of every acre owned", "seed", "a harvest of 26 times 1 to 6", "harvest(acres", HARVEST, "harvest(acres, 2 * acres)", "planted == 0 ? 0 : harvested / planted", "acres == 0 ? 0 : harvested / acres"],
  ["planting fewer acres than were asked for", "seed", "harvest(24, 48)", "Math.min(24", SEED, `planted = Math.min(24, planted);\n${SEED}`],
  ["a fixed yield", "yield", "a call of harvest", "playGame", HARVEST, "3 * planted"],
  ["a harvest that is never stored", "yield", "as if there were no harvest", HARVEST, "grain += harvested;", ""],
  ["rats that are never called", "rats", "a call of grainEatenByRats", "playGame", RATS, "eaten = 0;"],
  ["rats that take nothing", "rats", "as if the rats had eaten nothing", RATS, "grain -= eaten;", ""],
  ["rats that eat from the opening store", "rats", /expected grainEatenByRats\(\d+\), got grainEatenByRats\(2800\)/, "(2800)", RATS, "eaten = grainEatenByRats(2800);"],
  ["a plague that is never called", "plague", "a call of plagueDeaths", "playGame", PLAGUE, ""],
  ["a plague that kills nobody", "plague", "as if the plague had killed nobody", "plagueDeaths(people)", PLAGUE, "plagueDeaths(people);"],
  ["a plague that is rolled twice", "plague", "got 2 calls", PLAGUE, PLAGUE, `if (plagueDeaths(people) > 0)\n${PLAGUE}`],
  ["starvation before the plague", "order", "got starvationDeaths, plagueDeaths", STARVE, PLAGUE, "", "people -= starved;", `people -= starved;\n${PLAGUE}`],
  ["rats before the harvest", "order", "grainEatenByRats, harvest", RATS, `${RATS}\n      grain -= eaten;`, "", "harvested = harvest", `${RATS} grain -= eaten;\nharvested = harvest`],
  ["nobody ever starving", "starvation", "a call of starvationDeaths", "playGame", STARVE, "starved = 0;"],
  ["the starved living on", "starvation", "as if nobody had starved", STARVE, "people -= starved;", ""],
  ["starving by the store and not the food", "starvation", /expected starvationDeaths\(100, 2000\)/, "(people, grain + food)", "(people, food)", "(people, grain + food)"],
  ["newcomers that are never called", "newcomers", "a call of immigrants", "playGame", ARRIVALS, "arrived = 0;"],
  ["newcomers that are printed and never added", "newcomers", "as if nobody had come", ARRIVALS, "people += arrived;", ""],
  ["newcomers by the opening acres", "newcomers", "immigrants(100, 1013", "1000, grain", "immigrants(people, acres,", "immigrants(people, 1000,"],
  ["arrivals in a famine", "arrivals", "expected 0 newcomers", "= immigrants", ARRIVALS, "arrived = immigrants(people, acres, grain);"],
  ["last year's arrivals in a famine", "arrivals", "expected 0 newcomers", "+= arrived", ARRIVALS, "if (starved == 0) arrived = immigrants(people, acres, grain);"],
  ["a misprinted harvest", "report", "for the harvest", "We harvested", '" + harvested + "', '" + (harvested + eaten) + "'],
  ["the acres planted in place of the harvest", "report", "got 26", "We harvested", "grain += harvested;", "grain += harvested;\nharvested = planted;"],
  ["a misprinted store", "report", "for the grain in storage", "leaving", '" + grain + "', '" + (eaten == 200 ? grain : grain - eaten) + "'],
  ["a report that never changes its rats", "report", "for what the rats ate", "Rats destroyed", '" + eaten + "', "200"],
  ["a report without the acres", "report", "the acres owned", "void printSummary", '" + acres + " acres of', "some"],
  ["selling below 0 acres", "limits", "sell 1001, with 1000 acres", "99999", 'sell? ", acresOwned', 'sell? ", 99999'],
  ["no limit of ten acres a person", "limits", "plant 1001", "shall you plant", "10 * population)", "99999)"],
  ["a loop for each limit in turn", "limits", "buy 148, buy -1", "shall you buy", "while (answer < 0 || answer > most)", 'while (answer < 0) { System.out.print(question); answer = scanner.nextInt(); } while (answer > most)'],
  ["a report of the same yield every year", "report", "for the yield", "We harvested", '" + perAcre + "', "2"],
  ["asking again only once", "limits", "buy 148, buy 148", "shall you buy", "while (answer", "if (answer"],
  ["taking a negative answer", "limits", "buy -1", "shall you buy", "answer < 0 || ", ""],
  ["refusing the largest answer", "limits", /buy 147.*a refusal: ".+"/, "shall you buy", "answer > most", "answer >= most && most > 0"],
  ["a hang after spending all the grain on land", "limits", "endless loop", "while (bought", TRADE, `${TRADE}\nwhile (bought > 0 && grain == 0);`],
  ["a crash on planting 0", "zero", /plant 0.*ArithmeticException/, "harvested / planted", "planted == 0 ? 0 : ", ""],
  ["refusing 0", "zero", /buy 0.*a refusal/, "shall you buy", "answer < 0", "answer <= 0"],
  ["feeding before trading", "questions", "got feed, buy, sell, plant", "int food", FEED, "", "int bought", `${FEED}\nint bought`],
  ["starting with 3,000 bushels", "opening", "expected 2800 bushels, got 3000", "grain = 3000", "grain = 2800", "grain = 3000"],
  ["a plague before year 1", "opening", "expected 100 people, got 50", "people = people -", "for (int year", "people = people - plagueDeaths(people);\nfor (int year"],
  ["a first report that understates the grain", "opening", "got 2600", "leaving", ...atFirst("grain", 2600)],
  ["a first report that misprints the people", "opening", "got 95", "population is", ...atFirst("people", 95)],
  ["nine years", "term", "the end after 9 years", "year < 10", "year <= 10", "year < 10"],
  ["eleven years", "term", "an eleventh year", "year = 0", "year = 1;", "year = 0;"],
  ["a tenth year that is never resolved", "term", "the events of year 10", "playGame", PLAGUE, `if (year == 10) break; ${PLAGUE}`],
  ["no final summary", "term", "no summary", "playGame", "    finalSummary(people, acres);", ""],
  ["trading always at 19", "trading", "as if the price were 19", "* 19", TRADE, "grain += (sold - bought) * 19;"],
  ["a sale that is never paid for", "trading", "as if the price were 0", "int sold", TRADE, "grain -= bought * price;"],
  ["land that is sold and kept", "trading", "expected 943 acres", "int sold", "acres += bought - sold", "acres += bought"],
  ["a price that never changes", "trading", "19 every year", "playGame", "price = newCostOfLand();", ""],
  ["buying at a price that is not shown", "trading", "change by -247, at 19 an acre, got -325", "* 25", TRADE, "grain += sold * price;\ngrain -= bought * 25;"],
  ["seed at 1 an acre, through a setter", "seed", "as if seed cost 1 an acre", "setGrain(grain - planted)", "grain = 2800, ", "", "  void playGame", "int grain = 2800;\nvoid setGrain(int now) { grain = now; }\nvoid playGame", SEED, "setGrain(grain - planted);", "bushels / 2", "bushels"],
  ["a sale of all the land that is dropped", "limits", /sell 1000.*1000 acres still/, "shall you sell", "acres += bought - sold;", "if (sold == acres) sold = 0;\nacres += bought - sold;"],
  ["a crash after selling all the land", "limits", /sell 1000.*ArithmeticException/, "grain / acres", "grain -= eaten;", "grain -= eaten + 0 * (grain / acres);"],
  ["asking twice how much to feed", "questions", "the same again", "int food", "int food =", "askHowMuchGrainToFeedPeople(grain);\nint food ="],
  ["a summary of eleven years", "report", "expected 10 years", "You ruled", "finalSummary(people, acres);", 'System.out.println("You ruled for " + 11 + " years.");\nfinalSummary(1, 99);', '" + acres / people + " acres for each person', "thanks"],
  ["asking a buyer to sell", "trading", "the question of selling", "int sold", "bought > 0 ? 0 : ", ""],
];

describe.concurrent("check", () => {
  withJava();

  it.for(FAULTS)("names %s", async ([, id, words, line, ...change], { expect }) => {
    const text = changed(...change);
    const report = await checkFiles({ "Hammurabi.java": text });
    const broken = report.checks.filter(({ result }) => result === "broken");
    expect(broken.map((check) => `${check.id}: ${check.detail}`)).toEqual([
      expect.stringMatching(`^${id}: `),
    ]);
    const [{ detail, findings }] = broken;
    expect([findings.length, idsThat("unchecked", report)], detail).toEqual([1, []]);
    expect(detail).toMatch(words);
    expect(text.split("\n")[findings[0].where.replace("Hammurabi.java:", "") - 1]).toContain(line);
    if (/^(Answering|Starting)/.test(findings[0].shownBy))
      expect(findings[0].transcript).toContain("O great Hammurabi!");
  });

  it("names other faults beside a wrong start", async ({ expect }) => {
    const text = changed("grain = 2800", "grain = 3000", SEED, "", "bushels / price", "99999");
    const { checks } = await checkFiles({ "Hammurabi.java": text });
    expect(checks.filter(({ result }) => result === "broken")).toMatchObject([
      { id: "opening" },
      { id: "seed", detail: expect.stringContaining("as if seed were free") },
      { id: "limits", detail: expect.stringContaining("buy 158") },
    ]);
  });

  it("names a game that goes on when all starve, though it has no plague either", async ({ expect }) => {
    const text = changed(
      PLAGUE,
      "",
      "uprising(people, starved)",
      "false",
      "boolean uprising",
      "boolean unused",
      "acres / people",
      "acres",
    );
    const { checks } = await checkFiles({ "Hammurabi.java": text });
    expect(checks.find(({ id }) => id === "revolt").detail).toMatch(
      /expected the end of the game, got another year/,
    );
  });

  it("does not take a percentage for what the rats ate, where the game converts it", async ({ expect }) => {
    const text = changed(
      RATS,
      "eaten = grain * grainEatenByRats(grain) / 100;",
      "bushels * (rand.nextInt(21) + 10) / 100",
      "rand.nextInt(21) + 10",
    );
    expect(idsThat("broken", await checkFiles({ "Hammurabi.java": text }))).toEqual(["grainEatenByRats"]);
  });

  it.for([
    [
      "prices of its own that never reach 23",
      "trading",
      /never 23 in 9\d years/,
      "price = newCostOfLand();",
      "price = rand.nextInt(6) + 17;",
      "int newCostOfLand",
      "int unused",
    ],
    [
      "food that is charged again when all are fed",
      "seed",
      /change by -2000, got -4000/,
      STARVE,
      `${STARVE} if (starved == 0) grain -= 20 * people;`,
    ],
    [
      "rats of another size whose result is dropped",
      "rats",
      /none, though grainEatenByRats/,
      "grain -= eaten;",
      "",
      "10) / 100",
      "10)",
    ],
    [
      "an uprising of its own at 35%",
      "revolt",
      /35 of 100 starve: expected another year/,
      "uprising(people, starved)",
      "starved > 0.45 * (people - starved)",
      "boolean uprising",
      "boolean unused",
    ],
    [
      "starving of its own before the plague",
      "order",
      /as if the plague came after the starving/,
      PLAGUE,
      "",
      STARVE,
      "starved = Math.max(0, people - food / 20);",
      "int starvationDeaths",
      "int unused",
      "people -= starved;",
      `people -= starved; ${PLAGUE}`,
    ],
    [
      "a first yield that is always 3",
      "yield",
      /3 in the first year of all/,
      HARVEST,
      "planted * (year == 1 ? 3 : rand.nextInt(6) + 1)",
      "int harvest(",
      "int unused(",
    ],
  ])("names %s", async ([, id, words, ...change], { expect }) => {
    const { checks } = await checkFiles({ "Hammurabi.java": changed(...change) });
    expect(checks.find((check) => check.id === id).detail).toMatch(words);
  });

  it("does not call an event missing where every year ends in an uprising before it", async ({ expect }) => {
    const report = await checkFiles({ "Hammurabi.java": changed("(people, food)", "(people, 0)") });
    expect(idsThat("broken", report)).toEqual(["starvation"]);
    expect(idsThat("unchecked", report)).toEqual(expect.arrayContaining(["newcomers", "yield", "rats"]));
  });

  it("does not blame the acres that a harvest ignores, where the game multiplies its yield", async ({
    expect,
  }) => {
    const text = changed(HARVEST, "planted * harvest(acres, 0)", `acres * ${YIELD}`, YIELD);
    expect(idsThat("broken", await checkFiles({ "Hammurabi.java": text }))).toEqual(["harvest"]);
  });

  it("names each event that a game leaves out", async ({ expect }) => {
    const text = changed(PLAGUE, "", RATS, "eaten = 0;", ARRIVALS, "arrived = 0;", HARVEST, "3 * planted");
    expect(idsThat("broken", await checkFiles({ "Hammurabi.java": text }))).toEqual([
      "plague",
      "newcomers",
      "yield",
      "rats",
    ]);
  });

  it("plays past a crash that comes whenever nobody starves", async ({ expect }) => {
    const text = changed("people -= starved;", "people -= starved + 0 * (people / starved);");
    const report = await checkFiles({ "Hammurabi.java": text });
    expect([idsThat("broken", report), idsThat("unchecked", report)]).toEqual([
      ["term"],
      ["zero", "newcomers"],
    ]);
  });

  it("names a missing question once, and gives no marks for what it would lead to", async ({ expect }) => {
    const { checks } = await checkFiles({
      "Hammurabi.java": changed("askHowManyAcresToPlant(acres, people, grain)", "0"),
    });
    const broken = checks.filter(({ result }) => result === "broken");
    expect(broken.map(({ id, findings }) => [id, findings.length])).toEqual([
      ["seed", 0],
      ["questions", 1],
      ["yield", 0],
    ]);
  });

  it("notes what the rules leave open, and takes no marks for it", async ({ expect }) => {
    const text = changed(
      "arrived = 5",
      "arrived = 0",
      "java.util.InputMismatchException",
      "ArithmeticException",
    );
    const report = await checkFiles({ "Hammurabi.java": text });
    expect([idsThat("broken", report), report.notes]).toEqual([
      [],
      [
        "The first report gives 0 for the newcomers in place of 5.",
        expect.stringMatching(/^Given a word in place of a number, it threw InputMismatchException/),
      ],
    ]);
  });

  it("names one year only, with the questions out of order", async ({ expect }) => {
    const report = await checkFiles({
      "Hammurabi.java": changed("year <= 10", "year <= 1", FEED, "", "int bought", `${FEED}\nint bought`),
    });
    expect(idsThat("broken", report)).toEqual(["term", "questions"]);
  });

  it("dies of a closed Scanner, as it does by hand", async ({ expect }) => {
    const read =
      "int read() { try (Scanner one = new Scanner(System.in)) { return one.nextInt(); } }\n  int plagueDeaths";
    const report = await checkFiles({
      "Hammurabi.java": changed(
        "int answer = scanner.nextInt()",
        "int answer = read()",
        "int plagueDeaths",
        read,
      ),
    });
    expect(report.checks.flatMap(({ id, findings }) => findings.map(({ got }) => `${id}: ${got}`))).toEqual([
      "term: a failure: it threw NoSuchElementException, reading input that it had closed",
    ]);
  });

  it("gives the same report every time, though a rare plague comes before year 1", async ({ expect }) => {
    const files = {
      "Hammurabi.java": changed("for (int year", "if (Math.random() < 0.15) people /= 2; for (int year"),
    };
    const [first, second] = await Promise.all([checkFiles(files), checkFiles(files)]);
    expect([idsThat("broken", first), second]).toEqual([["opening"], first]);
  });
});
