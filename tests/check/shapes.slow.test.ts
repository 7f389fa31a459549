// Correct solutions in many shapes, and solutions that cannot be run.
import { readFileSync } from "node:fs";
import { describe, it } from "vitest";
import { CHECK_IDS, checkSolution } from "../../src/check/solution.ts";
import { CALCULATIONS } from "../../src/check/verdict.ts";
import { orThrow } from "../../src/engine/refusal.ts";
import { findJdk } from "../../src/node/programs/java.ts";
import { need } from "../support/tools.ts";
import { changed, PLAIN, solution } from "./solutions.ts";
import { checkFiles, failures, idsThat, withJava } from "./support.ts";

const TRADE = /int bought = .*\n.*\n/.exec(PLAIN)[0];
const REPORT = /System.out.println\("O great Hammurabi!"\)[\s\S]*per acre."\);(?=\n {2}})/.exec(PLAIN)[0];
const START = "new Hammurabi().playGame();";
const READ = "int answer = scanner.nextInt();";
const menu = (text) => [
  TRADE,
  `System.out.println("${text}");
   int choice = scanner.nextInt(), bought = choice == 1 ? askHowManyAcresToBuy(price, grain) : 0;
   int sold = choice == 2 ? askHowManyAcresToSell(acres) : 0;`,
];
// biome-ignore format: a row for each sentence
const GERMAN = [
  "How many acres shall you buy?", "Wie viele Morgen kauft Ihr?",
  "How many acres shall you sell?", "Wie viele Morgen verkauft Ihr?",
  "How much grain shall you feed the people?", "Wie viel Korn bekommt das Volk?",
  "How many acres shall you plant?", "Wie viele Morgen sät Ihr ein?",
  "O great Hammurabi, surely you jest!", "Ihr scherzt!",
  REPORT, `System.out.printf(java.util.Locale.GERMANY, "Jahr %d: %d verhungert, %d zugezogen, %d Einwohner.%n"
    + "Ernte %,d Scheffel (%d je Morgen), Ratten fraßen %,d. Vorrat %,d, Land %,d Morgen zu %d.%n",
    year, starved, arrived, people, harvested, perAcre, eaten, grain, acres, price);`,
];

// biome-ignore format: a row for each shape, and the change that makes it
const CORRECT = [
  ["in German", ...GERMAN],
  ["in German, with a name, a menu and a pause", ...GERMAN, ...menu("1 Kaufen, 2 Verkaufen, 3 Nichts"),
    "int starved = 0", 'System.out.print("Wie heißt Ihr? "); scanner.nextLine(); int starved = 0',
    "price = newCostOfLand();", 'price = newCostOfLand(); System.out.print("Weiter mit Eingabetaste"); new Scanner(System.in).nextLine();'],
  ["with a table for a report", REPORT, `System.out.println("| Yr | Dead | New | Pop | Crop | Rate | Rats | Store | Land | Cost |");
    System.out.printf("|%3d |%5d |%4d |%4d |%5d |%5d |%5d |%6d |%5d |%5d |%n", year, starved, arrived, people, harvested, perAcre, eaten, grain, acres, price);`],
  ["with a menu under a line about planting", ...menu("Trade now: you can plant 10 acres a person.\\n1. Buy land\\n2. Sell land\\n3. Neither")],
  ["with a yes or no before each trade", TRADE, `System.out.print("Buy land? (y/n) ");
    int bought = scanner.next().equals("y") ? askHowManyAcresToBuy(price, grain) : 0, sold = 0;
    if (bought == 0) { System.out.print("Sell land? (y/n) "); if (scanner.next().equals("y")) sold = askHowManyAcresToSell(acres); }`],
  ["with a menu of words, shown again after a bad choice", TRADE, `System.out.println("Do you 'buy' or 'sell'?");
    String choice = scanner.nextLine();
    while (!choice.matches("buy|sell")) { System.out.println("Do you 'buy' or 'sell'?");
      choice = scanner.nextLine(); }
    int bought = choice.equals("buy") ? askHowManyAcresToBuy(price, grain) : 0, sold = choice.equals("sell") ? askHowManyAcresToSell(acres) : 0;`],
  ["with a menu that is worded like a question", TRADE, `System.out.print("Will you buy land? Say 1 if so, and anything else to sell: ");
    boolean buys = scanner.next().equals("1");
    int bought = buys ? askHowManyAcresToBuy(price, grain) : 0, sold = buys ? 0 : askHowManyAcresToSell(acres);`],
  ["with a menu inside a question's method", 'return ask("How many acres shall you sell? "', `System.out.print("Type Y to part with land: ");
    return !scanner.next().equalsIgnoreCase("y") ? 0 : ask("How many acres shall you sell? "`],
  ["that offers another game", START, `do { ${START} System.out.println("Noch einmal? (j/n)"); } while (new Scanner(System.in).next().equals("j"));`],
  ["that settles its accounts late", "grain -= 2 * planted;", "", "grain += harvested;", "grain += harvested - 2 * planted;"],
  ["that draws the price at the top of its loop", "price = newCostOfLand();", "", "printSummary(year", "if (year > 1) price = newCostOfLand(); printSummary(year"],
  ["with pauses", READ, `try { Thread.sleep(most > 5 ? 4000 : 1); } catch (InterruptedException e) {} ${READ}`],
  ["on a thread of its own", START, "new Thread(() -> new Hammurabi().playGame()).start();"],
  ["that reads System.console()", READ, "java.io.Console console = System.console(); int answer = Integer.parseInt(console.readLine());"],
  ["with other sources of luck", "rand.nextInt(100) < 15", "new Random(System.currentTimeMillis()).nextDouble() < 0.15",
    "rand.nextInt(7) + 17", "java.util.concurrent.ThreadLocalRandom.current().nextInt(17, 24)",
    "rand.nextInt(6) + 1", "(int) (Math.random() * 6) + 1", "rand.nextInt(100) < 40", "new java.security.SecureRandom().nextInt(1000) % 10 < 4"],
  ["whose uprising takes its arguments the other way round", "uprising(people, starved)", "uprising(starved, people)", "uprising(int population, int howManyPeopleStarved)", "uprising(int howManyPeopleStarved, int population)"],
];

describe.concurrent("a correct solution", () => {
  withJava();

  it.for(CORRECT)("%s passes every check", async ([, ...change], { expect }) => {
    expect(failures(await checkFiles({ "Hammurabi.java": changed(...change) }))).toEqual([]);
  });

  it("passes confined", async (test) => {
    await need("bubblewrap", test);
    const hidden = `if (new java.io.File(${JSON.stringify(solution("plain"))}).exists()) return; ${START}`;
    const files = { "Hammurabi.java": changed(START, hidden) };
    test.expect(failures(await checkFiles(files, { confined: true }))).toEqual([]);
    test.expect((await checkFiles(files)).problem).toContain("ends without asking");
  });

  it("passes as a compact file with a record and IO.readln, which an older JDK refuses", async ({
    expect,
  }) => {
    const report = await checkFiles({ "Game.java": readFileSync(solution("compact/Game.java")) });
    if (orThrow(await findJdk()).version >= 25) expect(failures(report)).toEqual([]);
    else expect(report.problem).toMatch(/^It does not compile.\nGame.java:/);
  });

  it("is found among tests, copies and stray imports, and the copies are noted", async ({ expect }) => {
    const text = changed("import java.util.Random;", "import java.util.Random; import no.such.Thing;");
    const report = await checkFiles({
      // As Notepad saves it.
      "src/main/java/Hammurabi.java": Buffer.from(`\ufeff${text}`.replaceAll("\n", "\r\n"), "utf16le"),
      "src/main/java/Hammurabi copy.java": changed("< 15", "< 50"),
      "src/test/java/HammurabiTest.java": "import org.junit.Test; class HammurabiTest { @Test void broken( }",
      "docs/Hammurabi.java": changed("< 15", "< 50"),
    });
    expect([failures(report), report.files]).toEqual([[], ["src/main/java/Hammurabi.java"]]);
    expect(report.notes.join("\n")).toMatch(/Hammurabi copy.java is another copy[\s\S]*no.such.Thing/);
  });

  it("passes under the name that a learning platform gave it", async ({ expect }) => {
    const report = await checkFiles({ "ada_123_Hammurabi-1.java": PLAIN });
    expect([failures(report), report.notes]).toEqual([
      [],
      [expect.stringContaining("not named after its class")],
    ]);
  });

  it("loses only the methods that it lacks", async ({ expect }) => {
    const [spread, inline] = await Promise.all([
      checkSolution(solution("spread")),
      checkSolution(solution("menu")),
    ]);
    expect([idsThat("broken", spread), idsThat("unchecked", spread)]).toEqual([["methods"], []]);
    expect([idsThat("broken", inline), idsThat("unchecked", inline)]).toEqual([
      [...CALCULATIONS, "methods", "order"],
      [],
    ]);
  });
});

describe.concurrent("a solution that misbehaves", () => {
  withJava();

  // biome-ignore format: a row for each
  it.for([
    [/does not compile.\nHammurabi.java:25: error.*\n *grain -= food\n/, "grain -= food;", "grain -= food"],
    ["over 1,000,000 characters", START, 'for (;;) System.out.println("O great Hammurabi!");'],
    ["over 256 MB", START, "for (java.util.List<long[]> all = new java.util.ArrayList<>(); ; ) all.add(new long[1 << 20]);"],
    ["ends without asking", START, "System.exit(0);"],
    ["endless loop (Hammurabi.java:12)", START, "for (;;) {}"],
  ])("cannot be run: %s", async ([words, ...change], { expect }) => {
    const report = await checkFiles({ "Hammurabi.java": changed(...change) });
    expect(report.problem).toMatch(words);
    expect(report.checks.map(({ id }) => id)).toEqual(CHECK_IDS);
  });

  it("has a calculation that never returns named once", async ({ expect }) => {
    const text = changed(
      "return rand.nextInt(7) + 17;",
      "new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); return 0;",
    );
    const report = await checkFiles({ "Hammurabi.java": text });
    expect(idsThat("broken", report)).toEqual(["newCostOfLand"]);
    expect(report.checks[6].detail).toContain("hung for 5 seconds");
  });

  it("is not accused of what its constructor's numbers may cause", async ({ expect }) => {
    const text = changed(
      "< 15",
      "< odds",
      "new Hammurabi()",
      "new Hammurabi(15)",
      "  void playGame",
      "int odds; Hammurabi(int odds) { this.odds = odds; } void playGame",
    );
    expect(failures(await checkFiles({ "Hammurabi.java": text }))).toEqual([
      expect.stringMatching(/^plagueDeaths is unchecked.*constructor/),
    ]);
  });
});
