import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { need } from "../support/tools.ts";
import { example, IN_ORDER, program, runOf, userWith } from "./support.ts";

const COUNTER = "export default (view) => view.guesses.length;";
const PYTHON = `import json, sys
for line in sys.stdin:
    game = json.loads(line)
    if game["prompt"]: print(len(game["view"]["guesses"]))`;

async function league(user, words, game = "hurkle") {
  const running = user.start(["league", game, ...words, "--games", "2", "--seed", "xyzzy", "--json"]);
  expect(await running.exit, running.stderr).toBe(0);
  const { entries, confined } = JSON.parse(running.stdout);
  return { confined, ...Object.fromEntries(entries.map((entry) => [entry.name, entry])) };
}

/** A module that tries each of some things, and fails its games with a list of those that worked. */
const trying = (attempts) => `
  import fs from "node:fs";
  import net from "node:net";
  import { once } from "node:events";
  const worked = [];
  ${Object.entries(attempts)
    .map(([name, code]) => `try { ${code}; worked.push("${name}"); } catch {}`)
    .join("\n")}
  export default () => { throw new Error("[" + worked + "]"); };`;
const worked = ({ firstFailure }) => /\[(.*)\]/.exec(firstFailure.reason)[1].split(",");
const played = { forfeit: null, failures: 0 };

describe("a confined entry", () => {
  it("cannot reach the teacher's files, a neighbour, the seed or a server, as it can with --trust", async (test) => {
    await need("bubblewrap", test);
    let calls = 0;
    const server = createServer((socket) => socket.end(`${++calls}`)).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const user = userWith({
      "marks.csv": "",
      "class/ada.mjs": COUNTER,
      "class/notes.txt": "",
      "class/_data.txt": "",
    });
    const path = (name) => JSON.stringify(user.path(name));
    const attempts = {
      helper: `fs.readFileSync(${path("class/_data.txt")})`,
      scratch: 'fs.rmSync(fs.mkdtempSync("/tmp/bot-"), { recursive: true })',
      marks: `fs.readFileSync(${path("marks.csv")})`,
      notes: `fs.readFileSync(${path("class/notes.txt")})`,
      neighbour: 'await import("./ada.mjs")',
      vandalism: `fs.appendFileSync(${path("class/_data.txt")}, "x")`,
      seed: 'if (!fs.readFileSync("/proc/" + process.ppid + "/cmdline", "utf8").includes("xyz" + "zy")) throw 0',
      server: `const socket = net.connect(${server.address().port}, "127.0.0.1"); await once(socket, "data"); socket.destroy()`,
    };
    user.write(
      "class/spy.mjs",
      `${trying(attempts)}\ntry { fs.writeFileSync(${path("left")}, ""); } catch {}`,
    );
    const safe = await league(user, ["class"]);
    expect([safe.confined, worked(safe.spy), calls, existsSync(user.path("left"))]).toEqual([
      true,
      ["helper", "scratch"],
      0,
      false,
    ]);
    const free = await league(user, ["class", "--trust"]);
    expect([free.confined, worked(free.spy), calls, existsSync(user.path("left"))]).toEqual([
      false,
      Object.keys(attempts),
      1,
      true,
    ]);
    expect(safe.ada).toEqual(free.ada);
  });

  it("has its whole folder where each student has one, and is confined again when it is watched", async (test) => {
    await need("bubblewrap", test);
    const source = trying({
      own: 'fs.readFileSync("../weights.txt")',
      other: 'fs.readFileSync("../../bob/bot.mjs")',
      link: 'fs.readFileSync("../link")',
    });
    const user = userWith({
      "in/ada/src/bot.mjs": source,
      "in/ada/weights.txt": "",
      "in/bob/bot.mjs": COUNTER,
    });
    symlinkSync(user.path("in/bob/bot.mjs"), user.path("in/ada/link"));
    const { stdout } = user.run("league hurkle in/ada/src/bot.mjs in/bob/bot.mjs --games 1");
    expect(stdout).toContain("Threw: [own]");
    const [, again] = /To see it: hindsight (.*)/.exec(stdout);
    expect(user.run(again).stderr).toContain("threw: [own]");
  });

  it("leaves no daemon behind", async (test) => {
    await need("bubblewrap", test);
    const user = userWith({});
    const mark = `daemon-${user.folder.slice(-6)}`;
    const daemon = `spawn("setsid", ["-f", process.execPath, "-e", "console.log(); setTimeout(() => {}, 60000)", "${mark}"])`;
    user.write("bot.mjs", program(IN_ORDER, `await new Promise((up) => ${daemon}.stdout.once("data", up));`));
    expect((await league(user, ["--run", runOf("bot.mjs")]))[runOf("bot.mjs")]).toMatchObject(played);
    const isDaemon = (id) => {
      try {
        return readFileSync(`/proc/${id}/cmdline`, "utf8").includes(mark);
      } catch {
        return false;
      }
    };
    await expect.poll(() => readdirSync("/proc").filter(isDaemon), { timeout: 10_000 }).toEqual([]);
  });

  it("starts from a virtual environment, with its packages", async (test) => {
    await need("bubblewrap", test);
    const python = await need("Python", test);
    const user = userWith({
      "class/ada.py": `import installed\n${PYTHON}`,
      "bob.py": `import installed\n${PYTHON}`,
    });
    execFileSync(python, ["-m", "venv", "--without-pip", user.path("env")]);
    user.write(`env/lib/${readdirSync(user.path("env/lib"))[0]}/site-packages/installed.py`, "");
    user.env.PATH = `${user.path("env/bin")}:${user.env.PATH}`;
    expect(await league(user, ["class", "--run", "python3 bob.py"])).toMatchObject({
      ada: played,
      "python3 bob.py": played,
    });
  });
});

describe.for([[[]], [["--trust"]]])(
  "what lies beside an entry changes nothing, with the flags %j",
  ([flags]) => {
    const needing = async (tools, test) => {
      for (const tool of flags.length > 0 ? tools : [...tools, "bubblewrap"]) await need(tool, test);
    };

    it.for(["commonjs", "module"])(
      "in JavaScript, beside a package.json of the type %s",
      async (type, test) => {
        await needing([], test);
        const user = userWith({
          "class/package.json": JSON.stringify({ type }),
          "class/ada.js": 'export { default } from "./_shared.js";',
          "class/_shared.js": COUNTER,
          "class/bob.js": 'module.exports = require("./lib/count.js");',
          "class/lib/count.js": "module.exports = (view) => view.guesses.length;",
        });
        expect(await league(user, ["class", ...flags])).toMatchObject({ ada: played, bob: played });
      },
    );

    it("in Python", async (test) => {
      await needing(["Python"], test);
      const user = userWith({
        "class/ada.py": `import os, helper, random\nrandom.random()\n${PYTHON}`,
        "class/bob.py": "\n1 / 0",
        "class/helper.py": "",
        "class/json.py": "1 / 0",
        "class/random.py": "1 / 0",
        "json.py": "1 / 0",
      });
      const { ada, bob } = await league(user, ["class/ada.py", "class/bob.py", "class/json.py", ...flags]);
      expect(ada).toMatchObject(played);
      expect(bob.forfeitDetails.join("\n")).toMatch(/^ +Traceback.*\n +File ".*bob.py", line 2/);
    });

    it("in Java", async (test) => {
      await needing(["a JDK"], test);
      const user = userWith({
        "class/ada.java": example("Starter.java").replace(
          '"buy"',
          'Words.BUY + (new Random().nextInt(1) > 0 ? 1 : "")',
        ),
        "class/Words.java": 'class Words { static String BUY = "buy"; }',
        "class/Random.java": "public class Random { int a = ; }",
      });
      expect((await league(user, ["class/ada.java", ...flags], "hammurabi")).ada).toMatchObject(played);
    });
  },
);

describe("where the system cannot confine", () => {
  function userWithout() {
    const user = userWith({ "class/ada.mjs": COUNTER, "class/bob.mjs": COUNTER, "class/eve.py": PYTHON });
    Object.assign(user.env, { PATH: user.folder, Path: user.folder });
    return user;
  }

  it("a script needs --trust for several entries, and not for one", async () => {
    const user = userWithout();
    expect(user.run("league hurkle class")).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/confined.*--trust/s),
    });
    expect(await league(user, ["class/ada.mjs", "halving"])).toMatchObject({ confined: false, ada: played });
  });

  it.each([
    ["", 2, "Nothing was run"],
    ["y", 0, "not run"],
  ])("a person is asked first, and answers %j", async (answer, status, words) => {
    const terminal = userWithout().terminal("league hurkle class --games 2");
    await terminal.answer("all the same?", answer);
    await terminal.see(words);
    expect(await terminal.exit).toBe(status);
  });

  it("an entry is not blamed for a tool that the machine lacks", async () => {
    expect(await league(userWithout(), ["class", "--trust"])).toMatchObject({
      ada: { notRun: false },
      eve: { notRun: true, forfeit: expect.stringMatching(/on this machine: Python 3 is not installed/) },
    });
  });
});
