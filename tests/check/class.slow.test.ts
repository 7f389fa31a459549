// From a download to the gradebook, through the command and a real JDK.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, it } from "vitest";
import { CHECK_IDS } from "../../src/check/solution.ts";
import { COMMAND, ROOT, User } from "../support/command.ts";
import { need } from "../support/tools.ts";
import { changed, PLAIN, solution, writeFiles } from "./solutions.ts";
import { zipOf } from "./zips.ts";

const FAULTY = changed("> 45 *", ">= 45 *");
const ALL = CHECK_IDS.length;

it("marks a Canvas download, with progress, and writes every file", async (test) => {
  await need("a JDK", test);
  const user = new User();
  const temporary = writeFiles(user.path("temporary"), { kept: "" });
  Object.assign(user.env, { TMPDIR: temporary, TEMP: temporary });
  writeFiles(user.folder, {
    "weights.json": '{ "uprising": 3, "opening": 2, "others": 0 }',
    "submissions.zip": zipOf({
      "=ada_11_901_Hammurabi-1.java": FAULTY,
      "bo_LATE_12_902_work.zip": zipOf({ "work/src/Hammurabi.java": PLAIN }),
      "cy_13_903_work.zip": zipOf({ "../Hammurabi.java": PLAIN }),
    }),
  });
  const files = "--gradebook marks.csv --csv all.csv --feedback pages --junit junit.xml";
  const terminal = user.terminal(`check hammurabi submissions.zip --trust --weights weights.json ${files}`);
  expect(await terminal.exit).toBe(1);
  expect(terminal.text).toMatch(
    /of 3 checked.*=ada \(11\) +2 .*uprising\nbo \(12\), late +5 +0 +0\ncy \(13\) +0 /s,
  );
  expect(terminal.text).toMatch(/To read.*\n- cy \(13\), 5 marks: work.zip cannot be unpacked/);
  expect(user.read("marks.csv").split("\n").slice(1)).toEqual([
    "Points Possible,,,,,5",
    "'=ada,11,,,,2",
    "bo,12,,,,5",
    "cy,13,,,,0",
    "",
  ]);
  const [head, ada, bo] = user.read("all.csv").split("\n");
  expect(head).toBe(`name,${CHECK_IDS},problem,findings,id,mark,outOf,toRead,late`);
  expect(ada).toMatch(/^'=ada,holds,holds,broken,.*uprising\(100, 45\)/);
  expect(bo).toBe(`bo,${"holds,".repeat(ALL)},,12,5,5,0,true`);
  expect(readdirSync(user.path("pages")).sort()).toEqual(["ada_11.html", "bo_12.html", "cy_13.html"]);
  expect(user.read("pages/ada_11.html")).toMatch(/Mark: 2 of 5.*uprising\(100, 45\).*Hammurabi.java:\d+/s);
  expect(user.read("junit.xml")).toContain(`tests="${3 * ALL}" failures="1" errors="2"`);
  expect(readdirSync(temporary).filter((name) => name.startsWith("hindsight"))).toEqual([]);
});

it("shows one solution's finding and its mark", async (test) => {
  await need("a JDK", test);
  const user = new User();
  writeFiles(user.folder, { "Hammurabi.java": FAULTY });
  const { status, stdout } = user.run("check hammurabi Hammurabi.java");
  expect(stdout).toMatch(
    /Broken: uprising \(Hammurabi.java:\d+\)\n +Rule: .*\n +See it: +uprising\(100, 45\)\n +Expected: +false\n +Got: +true/,
  );
  expect([status, stdout]).toEqual([1, expect.stringMatching(`Mark: \\d+ of ${ALL}`)]);
});

it("never exits with 0 while a check that counts is unchecked", () => {
  const user = new User();
  const call = [
    "check",
    "hammurabi",
    ".",
    "--json",
    "--run",
    `"${process.execPath}" "${COMMAND}" play hammurabi`,
  ];
  const { status, stdout } = user.run(call);
  const [{ checks, mark, outOf }] = JSON.parse(stdout).solutions;
  const open = checks.filter(({ result }) => result !== "holds");
  expect([status, mark, outOf, [...new Set(open.map(({ result }) => result))]]).toEqual([
    1,
    ALL - open.length,
    ALL,
    ["unchecked"],
  ]);
});

describe.skipIf(process.platform === "win32")("the recipes", () => {
  function withCommand() {
    const user = new User();
    writeFiles(user.folder, { "bin/hindsight": `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n` });
    user.exec("chmod", ["+x", "bin/hindsight"]);
    user.env.PATH = `${user.path("bin")}${delimiter}${user.env.PATH}`;
    return user;
  }

  it("give Gradescope a result, and succeed, for a faulty solution in a zip", async (test) => {
    await need("a JDK", test);
    const user = withCommand();
    writeFiles(user.folder, {
      "submission/work.zip": zipOf({ "Hammurabi.java": FAULTY }),
      "results/stdout": "",
    });
    expect(user.exec("bash", [join(ROOT, "examples/gradescope/run_autograder")]).status).toBe(0);
    const { score, tests } = JSON.parse(user.read("results/results.json"));
    expect(score).toBe(tests.reduce((sum, one) => sum + one.score, 0));
    expect([tests.length, tests.find(({ status }) => status === "failed").name]).toEqual([ALL, "uprising"]);
  });

  it("pass a correct repository in GitHub Classroom's workflow", async (test) => {
    await need("a JDK", test);
    const user = withCommand();
    writeFiles(user.folder, { "src/Hammurabi.java": PLAIN, ".github/hindsight-games-2.0.0.tgz": "" });
    const [, command] = /^ +command: (.*)/m.exec(
      readFileSync(join(ROOT, "examples/github-classroom/classroom.yml"), "utf8"),
    );
    expect(user.exec("sh", ["-c", command]).status).toBe(0);
  });
});

describe.runIf(process.platform === "linux")("several people's solutions", () => {
  /** Each leaves a file beside the class, if it can, and then plays. */
  function classOfTwo() {
    const user = new User();
    const leaving = changed(
      "new Hammurabi().playGame();",
      `try { new java.io.File("${user.path("left")}").createNewFile(); } catch (Exception e) {} new Hammurabi().playGame();`,
    );
    writeFiles(user.folder, { "class/ada/Hammurabi.java": leaving, "class/bo/Hammurabi.java": PLAIN });
    return user;
  }

  it.for([
    ["class", true],
    ["class --trust", false],
    ["class/ada", false],
  ])("given as %s have confined: %s", async ([words, confined], test) => {
    await need("a JDK", test);
    await need("bubblewrap", test);
    const user = classOfTwo();
    const { status, stdout } = user.run(`check hammurabi ${words} --json`);
    expect([status, JSON.parse(stdout).confined, existsSync(user.path("left"))]).toEqual([
      0,
      confined,
      !confined,
    ]);
  });

  it("are not run unasked where they cannot be confined", async () => {
    const user = classOfTwo();
    user.env.PATH = "";
    expect(user.run("check hammurabi class")).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("add --trust"),
    });
    const terminal = user.terminal("check hammurabi class");
    await terminal.answer("Run them all the same?", "");
    expect(await terminal.exit).toBe(2);
  });
});

it("writes no marks on a machine without a JDK", () => {
  const user = new User();
  for (const name of Object.keys(user.env)) if (/^(path|java_home)$/i.test(name)) user.env[name] = "";
  const { status, stderr } = user.run(["check", "hammurabi", solution("plain"), "--gradebook", "marks.csv"]);
  expect([status, stderr, existsSync(user.path("marks.csv"))]).toEqual([
    1,
    expect.stringContaining("JDK"),
    false,
  ]);
});

it("says what a folder holds in place of a solution", async (test) => {
  await need("a JDK", test);
  const user = new User();
  writeFiles(user.folder, {
    "zipped/work.ZIP": "",
    "notepad/Hammurabi.java.txt": PLAIN,
    "compiled/out/Hammurabi.class": "",
  });
  const { stdout } = user.run("check hammurabi zipped notepad compiled --trust --json");
  expect(JSON.parse(stdout).solutions.map(({ problem }) => problem)).toEqual([
    expect.stringContaining("work.ZIP cannot be unpacked"),
    expect.stringContaining("Rename Hammurabi.java.txt"),
    expect.stringContaining("out/Hammurabi.class is compiled"),
  ]);
});

it.each([
  ["check", 2, "check hammurabi FOLDER"],
  ["check scrap .", 2, "not a game that can be checked"],
  ["check hammurabi", 2, "Name the folder"],
  ["check hammurabi nowhere", 1, "Cannot read nowhere: there is no such file or folder"],
  ["check hammurabi notes.txt", 2, "notes.txt is not a folder, a zip or a Java file"],
  ["check hammurabi bad.zip", 1, "bad.zip cannot be unpacked"],
  ["check hammurabi a --weights notes.txt", 2, "Cannot use notes.txt"],
  ["check hammurabi a b --run x --gradescope r.json", 2, "one solution's result, and here are 2"],
  ["check hammurabi a --run x --csv notes.txt", 2, "notes.txt already exists"],
  ["check hammurabi a --run x --feedback notes.txt", 1, "a file has that name"],
])("refuses %s", (call, status, words) => {
  const user = new User();
  writeFiles(user.folder, { "notes.txt": "mine", "bad.zip": "PK", "a/x": "", "b/x": "" });
  expect(user.run(call)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(words) });
});
