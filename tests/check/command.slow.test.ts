import { cpSync, readdirSync, readFileSync } from "node:fs";
import { beforeEach, describe, expect, it } from "vitest";
import { COMMAND, eventually, User } from "../support/command.ts";
import { need } from "../support/tools.ts";
import { changed, PLAIN, solution, writeFiles } from "./solutions.ts";

const CALLED = [
  "plagueDeaths",
  "starvationDeaths",
  "uprising",
  "immigrants",
  "harvest",
  "grainEatenByRats",
  "newCostOfLand",
];
const PLAYED = ["opening", "trading", "seed", "limits", "revolt", "arrivals", "term"];
const NODE = `"${process.execPath}"`;

function check(user, ...words) {
  const { status, stdout, stderr } = user.run(["check", "hammurabi", ...words, "--json"]);
  expect(stderr).toBe("");
  return { status, solutions: JSON.parse(stdout).solutions };
}

const idsThat = (result, { checks }) => checks.filter((one) => one.result === result).map(({ id }) => id);
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

describe("Java solutions", () => {
  beforeEach((test) => need("a JDK", test));

  it("accuses no correct one, whatever its shape and wording", () => {
    const user = new User();
    const cluttered = writeFiles(user.path("cluttered"), {
      // As Notepad saves it, under a name that is not its class's.
      "src/main/java/Hamurabi.java": Buffer.from(
        `\ufeff${changed("import java.util.Random;", "import java.util.Random; import javafx.scene.Node;")}`.replaceAll(
          "\n",
          "\r\n",
        ),
        "utf16le",
      ),
      "src/test/java/HammurabiTest.java": "import org.junit.Test; class HammurabiTest { @Test void broken( }",
      "docs/Hammurabi.java": changed("< 15", "< 50"),
    });
    const before = filesIn(cluttered);
    const { status, solutions } = check(
      user,
      solution("plain"),
      solution("spread"),
      cluttered,
      solution("menu"),
    );
    expect(solutions.map(({ name }) => name)).toEqual(["plain", "spread", "cluttered", "menu"]);
    for (const one of solutions.slice(0, 3))
      expect(idsThat("holds", one), one.name).toEqual([...CALLED, ...PLAYED]);
    expect([idsThat("unchecked", solutions[3]), idsThat("holds", solutions[3])]).toEqual([CALLED, PLAYED]);
    expect(solutions[3].checks[0].detail).toContain("Declare it as int plagueDeaths(int population)");
    expect([status, filesIn(cluttered)]).toEqual([1, before]);
  });

  it("leaves unchecked what it cannot be sure of", () => {
    const user = new User();
    const variants = {
      rising: changed(
        '"Land is currently worth " + price',
        '"The price of land went from " + last + " to " + (last = price)',
        "Random rand",
        "int last = 19; Random rand",
      ),
      hoard: changed('" bushels in storage."', '"."', "bushels, leaving ", "bushels. Our hoard comes to "),
      foreign: changed("How many acres shall you buy?", "Combien d'arpents acheter ?"),
      clock: changed(
        "rand.nextInt(100) < 15",
        "new Random(System.currentTimeMillis() / 1000).nextInt(100) < 15",
      ),
      configured: changed(
        "< 15",
        "< odds",
        "new Hammurabi()",
        "new Hammurabi(15)",
        "  void playGame",
        "int odds; Hammurabi(int odds) { this.odds = odds; } void playGame",
      ),
    };
    const folders = Object.entries(variants).map(([name, text]) =>
      writeFiles(user.path(name), { "Hammurabi.java": text }),
    );
    const { status, solutions } = check(user, ...folders);
    const reasons = solutions.map(({ checks }) => checks.find(({ result }) => result === "unchecked").detail);
    expect(reasons).toEqual([
      expect.stringContaining("price of land"),
      expect.stringMatching(/plainly give the grain in storage\. Word it like "leaving/),
      expect.stringContaining("arpents"),
      expect.stringContaining("clock"),
      expect.stringContaining("constructor"),
    ]);
    expect(status).toBe(1);
  });

  it("reports those that misbehave, and goes on with the others", () => {
    const user = new User();
    const first = (code) => changed("new Hammurabi().playGame();", code);
    const variants = {
      typo: changed("grain -= food;", "grain -= food"),
      flood: first(
        'for (;;) System.out.println("O great Hammurabi!".replace("O", "OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO"));',
      ),
      greedy: first(
        "for (java.util.List<long[]> all = new java.util.ArrayList<>(); ; ) all.add(new long[1 << 20]);",
      ),
      quitter: first("System.exit(0);"),
      stuck: changed(
        "return rand.nextInt(7) + 17;",
        "for (;;) java.util.concurrent.locks.LockSupport.park();",
      ),
      fine: PLAIN,
    };
    const folders = Object.entries(variants).map(([name, text]) =>
      writeFiles(user.path(name), { "Hammurabi.java": text }),
    );
    const { status, solutions } = check(user, ...folders, user.folder, solution("script"));
    expect(solutions.map(({ problem }) => problem)).toEqual([
      expect.stringMatching(/does not compile.\nHammurabi.java:25: error/),
      expect.stringContaining("over 1,000,000 characters"),
      expect.stringContaining("over 256 MB"),
      expect.stringContaining("ends without asking"),
      null,
      null,
      expect.stringContaining("several solutions"),
      expect.stringContaining("--run"),
    ]);
    expect(idsThat("broken", solutions[4])).toEqual(["newCostOfLand"]);
    expect(solutions[4].checks[6].detail).toContain("hung for 5 seconds");
    expect([status, idsThat("holds", solutions[5]).length]).toEqual([1, 14]);
  });
});

describe("--run", () => {
  it("plays a solution in any language, in a copy of its folder", () => {
    const user = new User();
    cpSync(solution("script"), user.path("script"), { recursive: true });
    const { status, solutions } = check(user, "script", "--run", `${NODE} game.mjs`);
    expect(idsThat("holds", solutions[0])).toEqual(
      expect.arrayContaining(["opening", "trading", "seed", "limits", "term"]),
    );
    // Its plague in year 1 always saves it from an uprising, which is no fault.
    expect(idsThat("unchecked", solutions[0])).toEqual(expect.arrayContaining([...CALLED, "revolt"]));
    expect([status, filesIn(user.path("script"))]).toEqual([1, ["game.mjs"]]);
  });

  it("finds a fault there", () => {
    const user = new User();
    const text = readFileSync(solution("script/game.mjs"), "utf8").replace(
      "grain -= 2 * planted",
      "grain -= planted",
    );
    const { status, solutions } = check(
      user,
      writeFiles(user.path("cheap"), { "game.mjs": text }),
      "--run",
      `${NODE} game.mjs`,
    );
    expect([status, idsThat("broken", solutions[0])]).toEqual([1, ["seed"]]);
  });

  it("passes our own game", () => {
    const { status, solutions } = check(new User(), ".", "--run", `${NODE} "${COMMAND}" play hammurabi`);
    expect([status, idsThat("holds", solutions[0])]).toEqual([1, PLAYED]);
  });

  it.skipIf(process.platform === "win32")("stops a program that eats memory", () => {
    const user = new User();
    writeFiles(user.folder, {
      "eat.mjs": "globalThis.kept = Buffer.alloc(1100 * 2 ** 20, 1); setInterval(() => {}, 1000);",
    });
    expect(check(user, ".", "--run", `${NODE} eat.mjs`).solutions[0].problem).toContain("over 1,024 MB");
  });

  it("removes its copies after Ctrl-C", async () => {
    const user = new User();
    const temporary = writeFiles(user.path("temporary"), { kept: "" });
    Object.assign(user.env, { TMPDIR: temporary, TEMP: temporary });
    const code = `(await import("node:fs")).writeFileSync(process.env.STARTED, "yes"); setInterval(() => {}, 1000);`;
    user.env.STARTED = user.path("started");
    writeFiles(user.path("idle"), { "idle.mjs": code });
    const terminal = user.terminal(["check", "hammurabi", "idle", "--run", `${NODE} idle.mjs`]);
    await eventually(() => expect(user.read("started")).toBe("yes"));
    terminal.press("\x03");
    expect([await terminal.exit, filesIn(temporary)]).toEqual([130, ["kept"]]);
  });

  it("says why a program cannot be run", () => {
    const user = new User();
    writeFiles(user.folder, { "crash.mjs": 'throw new Error("no city")' });
    const { status, solutions } = check(user, ".", "--run", `${NODE} crash.mjs`);
    expect([status, solutions[0].problem]).toEqual([1, expect.stringContaining("Error: no city")]);
  });
});

it("names a missing JDK", () => {
  const user = new User();
  for (const name of Object.keys(user.env)) if (/^(path|java_home)$/i.test(name)) user.env[name] = "";
  const { status, solutions } = check(user, solution("plain"));
  expect([status, solutions[0].problem]).toEqual([1, expect.stringContaining("JDK")]);
});
