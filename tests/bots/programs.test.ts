import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { eventually, jsonLines } from "../support/command.ts";
import { need } from "../support/tools.ts";
import {
  example,
  hastyUserWith,
  IN_ORDER,
  LEAVES_A_CHILD,
  program,
  runOf,
  stillRunning,
  userWith,
} from "./support.ts";

const call = (game, ...more) => ["simulate", game, "--run", runOf("bot.mjs"), "--seed", "s", ...more];
const run = (source, game = "hurkle") =>
  userWith({ "bot.mjs": source }).run(call(game, "--games", "20", "--workers", "1"));

describe("a program", () => {
  it("reads the lines of `play --json`, without the seed", () => {
    const user = userWith({
      "bot.mjs": program("console.log(line.legal[0]);", 'process.stdin.pipe(fs.createWriteStream("lines"));'),
    });
    expect(user.run(call("hurkle", "--rules", "grid", "--games", "2", "--workers", "1")).status).toBe(0);
    const lines = jsonLines(user.read("lines"));
    const moves = lines.flatMap(({ legal }) => legal?.[0] ?? []).join("\n");
    const played = jsonLines(user.run("play hurkle --rules grid --seed s --games 2 --json", moves).stdout);
    expect(lines).toEqual(played.map(({ seed, ...rest }) => rest));
    expect(lines.filter(({ outcome }) => outcome)).toHaveLength(2);
  });

  it("gives the same games as a module, on any number of workers, and in the order typed", () => {
    const user = userWith({
      "bot.mjs": program(
        'process.stdout.write("# a note\\r\\n\\r\\n " + line.view.guesses.length + " \\r\\n");',
      ),
      "module.mjs": "export default (view) => view.guesses.length;",
    });
    const bots = (workers) =>
      JSON.parse(
        user.run(call("hurkle", "--bot", "module.mjs", "--games", "300", "--json", "--workers", workers))
          .stdout,
      ).bots;
    const one = bots("1");
    expect(one[1]).toMatchObject({ bot: "module.mjs", difference: { meanScore: 0, standardError: 0 } });
    expect(bots("3")).toEqual(one);
  });

  it("has its standard error passed on, line for line", () => {
    const { status, stderr } = run(
      program(`if (line.events.length === 0) console.error("a new game"); ${IN_ORDER}`),
    );
    expect([status, stderr]).toEqual([0, "a new game\n".repeat(20)]);
  });

  it.each([
    [
      "a wrong move",
      program("console.log(99)"),
      /"99", which was refused: .*\nThe position.*"guessesLeft":3/s,
    ],
    [
      "a note among its moves",
      program(`console.log("thinking"); ${IN_ORDER}`),
      /"thinking".*standard error/s,
    ],
    ["a crash", program('console.error("last words"); process.exit(3)'), /status 3: last words\n/],
    [
      "an end after one game",
      program(IN_ORDER).replace("if (line.prompt)", "if (!line.prompt) process.exit(0);"),
      /seed s_2, .*game after game/s,
    ],
    [
      "a flood of moves",
      'for (;;) await new Promise((done) => process.stdout.write("1\\n".repeat(999), done));',
      /when one move was asked for/,
    ],
    [
      "a game without end",
      program('console.log("route home")'),
      /never ends the game.*last moves: route home, route home/is,
      "scrap",
    ],
    [
      "a command that is no move",
      program('console.log("store")'),
      /is not a move.*legal \[.*"route Foundry"/s,
      "scrap",
    ],
    ["a function that nothing calls", "function bot() {}", /must read .* and print.*starter\.py/s],
  ])("is told of %s", (_slip, source, reason, game) => {
    expect(run(source, game)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(reason) });
  });

  it.each([
    [
      "was never flushed",
      'process.on("exit", () => console.log(7));',
      /over 1 second.*"7", but did not flush.*flush=True/s,
    ],
    ["has no line end", 'process.stdout.write("7");', /over 1 second.*"7", but did not end the line/],
  ])("is told of a move that %s", (_slip, second, reason) => {
    const { status, stderr } = hastyUserWith({
      "bot.mjs": program(`if (line.events.length === 0) console.log(0); else { ${second} }`),
    }).run(call("hurkle", "--workers", "1"));
    expect([status, stderr]).toEqual([1, expect.stringMatching(reason)]);
  });

  it("that does not exist is named", () => {
    const { status, stderr } = userWith({}).run("simulate hurkle --run no-such-program");
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/status \d+: .*no-such-program|no-such-program.*recognized/s),
    ]);
  });
});

describe("a crash on the line that ends a game", () => {
  const crashingWhen = (when) =>
    program(IN_ORDER, "let ended = 0;").replace(
      "if (line.prompt)",
      `if (!line.prompt) ended++; if (${when}) throw new Error("oops"); if (line.prompt)`,
    );
  const third = crashingWhen("!line.prompt && ended === 3");

  it.each(["3", "20"])("is charged to that game, in a run of %s", (games) => {
    const { status, stderr } = userWith({ "bot.mjs": third }).run(
      call("hurkle", "--games", games, "--workers", "1"),
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^On seed s_3, .*last line.*oops/)]);
  });

  it("is not confused with one on the next game's first line", () => {
    expect(run(crashingWhen("line.prompt && ended === 3")).stderr).toMatch(/^On seed s_4, .*oops/);
  });

  it.each([
    ["!line.prompt && ended === 3", /^On seed s_3, .*last line.*took over/],
    ["line.prompt && ended === 3", /^On seed s_4, .*on one move/],
  ])("is charged as a hang is, when %s", (when, message) => {
    const user = hastyUserWith({
      "bot.mjs": crashingWhen(when).replace('throw new Error("oops")', "for (;;)"),
    });
    expect(user.run(call("hurkle", "--games", "20", "--workers", "1")).stderr).toMatch(message);
  });

  it("is not confused with a stumble over the end of the input", () => {
    expect(run(`${program(IN_ORDER)} throw new Error("no more");`)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("no more"),
    });
  });

  it("shows when the game is watched", () => {
    const user = userWith({ "bot.mjs": crashingWhen("!line.prompt") });
    expect(user.run(["play", "hurkle", "--run", runOf("bot.mjs"), "--seed", "s"])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^On seed s, .*last line/),
    });
  });

  it("costs an entry that game, and no other", () => {
    const user = userWith({
      "wins.mjs": crashingWhen("line.outcome?.score === 1"),
      "plain.mjs": program(IN_ORDER),
    });
    const runs = ["wins.mjs", "plain.mjs"].flatMap((file) => ["--run", runOf(file)]);
    const { stdout } = user.run([
      "league",
      "hurkle",
      ...runs,
      ..."--games 16 --seed s --trust --json".split(" "),
    ]);
    const [plain, wins] = JSON.parse(stdout).entries;
    expect([plain.meanScore > 0, wins.meanScore, wins.failures]).toEqual([true, 0, 16 * plain.meanScore]);
  });
});

describe("no process is left", () => {
  it("after a program that ignores the end of its input", async () => {
    const user = userWith({ "bot.mjs": program(IN_ORDER, `${LEAVES_A_CHILD} setTimeout(() => {}, 60000);`) });
    expect(user.run(call("hurkle", "--games", "5")).status).toBe(0);
    await eventually(() => expect(stillRunning(user)).toEqual([]));
  });

  // Windows has no way to send these to another process.
  it.skipIf(process.platform === "win32").each(["SIGINT", "SIGTERM", "SIGHUP"])(
    "after %s",
    async (signal) => {
      const user = userWith({ "bot.mjs": program("for (;;);", LEAVES_A_CHILD) });
      const running = user.start(call("hurkle", "--workers", "1"));
      await eventually(() => expect(stillRunning(user)).toHaveLength(2));
      running.child.kill(signal);
      await running.exit;
      await expect.poll(() => stillRunning(user), { timeout: 10_000 }).toEqual([]);
    },
  );
});

describe("Python and Java", () => {
  const againstSteward = (user, file) => {
    const { stdout, stderr } = user.run([
      "simulate",
      "hammurabi",
      "--bot",
      "steward",
      file,
      "--games",
      "100",
      "--workers",
      "1",
      "--json",
    ]);
    expect(stderr).toBe("");
    expect(JSON.parse(stdout).bots[1].difference).toMatchObject({ meanScore: 0, standardError: 0 });
  };

  it("starter.py plays as the steward does, with helpers of any name and without a flush", async (test) => {
    await need("Python", test);
    const source = example("starter.py").replace(", flush=True", "");
    const user = userWith({
      "a b/é.py": `import helper\nfrom statistics import mine\n${source}`,
      "a b/helper.py": "",
      "a b/statistics.py": "mine = 1",
      "json.py": "1 / 0",
    });
    delete user.env.PYTHONDONTWRITEBYTECODE;
    againstSteward(user, "a b/é.py");
    expect(existsSync(user.path("a b/__pycache__"))).toBe(false);
  });

  it("Starter.java does too, under any name and in a package, and leaves no file", async (test) => {
    await need("a JDK", test);
    const source = example("Starter.java")
      .replace("import", "package course;\nimport")
      .replace('"buy"', "Words.BUY");
    const user = userWith({
      "course/ada lovelace.java": `\ufeff${source}`,
      "course/Words.java": 'package course; class Words { static String BUY = "buy"; }',
    });
    mkdirSync(user.path("temp"));
    Object.assign(user.env, { TMPDIR: user.path("temp"), TEMP: user.path("temp") });
    againstSteward(user, "course/ada lovelace.java");
    expect([readdirSync(user.path("temp")), readdirSync(user.path("course")).length]).toEqual([[], 2]);
  });

  it("a Python crash is shown once, with its line, however slowly its copies end", async (test) => {
    await need("Python", test);
    const { stderr } = userWith({
      "bot.py": "import atexit, time; atexit.register(time.sleep, 0.3)\n1 / 0\n",
    }).run("simulate hurkle --bot bot.py --workers 2");
    expect(stderr).toMatch(
      /^On seed.*status 1: ZeroDivisionError.*File "[^"]*bot.py", line 2.*The position/s,
    );
    expect(stderr.match(/Traceback/g)).toHaveLength(1);
  });

  it("a loop that reads past the end of its input has done no harm", async (test) => {
    await need("Python", test);
    const source =
      'import sys\nprint("hi", file=sys.stderr)\nwhile True:\n  if "max" in input(): print(0, flush=True)\n';
    const { status, stderr } = userWith({ "bot.py": source }).run(
      "simulate hammurabi --bot bot.py --games 3 --workers 1",
    );
    expect([status, stderr]).toEqual([0, "hi\n"]);
  });

  it("Java's options on the machine are not blamed on the bot, and the JDK is named", async (test) => {
    const { home } = await need("a JDK", test);
    const user = userWith({ "Starter.java": example("Starter.java") });
    Object.assign(user.env, {
      JAVA_TOOL_OPTIONS: "-XX:+UseG1GC",
      _JAVA_OPTIONS: "-Xlog:gc",
      JAVA_HOME: home,
    });
    expect(user.run("simulate hammurabi --bot Starter.java --games 2 --workers 1")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Java ran on JDK \d.*from JAVA_HOME/),
    });
    user.env.JAVA_HOME = user.folder;
    expect(user.run("simulate hammurabi --bot Starter.java").stderr).toMatch(
      /on this machine: JAVA_HOME is .*holds no JDK/,
    );
  });

  it("Java that does not compile is shown the compiler's words", async (test) => {
    await need("a JDK", test);
    const { status, stderr } = userWith({ "ada.java": "public class Bot {\n int a = ; }" }).run(
      "simulate hurkle --bot ada.java",
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining("does not compile: ada.java:2: error")]);
  });

  it.each([
    ["bot.py", /Python 3 is not installed/],
    ["Bot.java", /A JDK .* is not installed/],
  ])("%s names the tool that is missing", (file, reason) => {
    const user = userWith({ [file]: "" });
    Object.assign(user.env, { PATH: user.folder, Path: user.folder, JAVA_HOME: "" });
    expect(user.run(`simulate hurkle --bot ${file}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(reason),
    });
  });
});
