// Every file that a user names is written in one way, which costs neither what was there nor the result.
import { readdirSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { zipOf } from "../check/zips.ts";
import { COMMAND, eventually, User } from "../support/command.ts";

const SIMULATE = "simulate hurkle --bot halving --games 3 --workers 1";
const WRITERS = [
  `${SIMULATE} --seed a --csv out`,
  "league hurkle halving --games 3 --seed a --csv out",
  "league hurkle halving --games 3 --seed a --html out",
  "compare ada.json --csv out",
  "export out",
  "rules hurkle --save out",
];

function userWith(text) {
  const user = new User();
  writeFileSync(user.path("out"), text);
  return user;
}
const withSave = (user) => user.run("play hurkle --seed a --bot halving --save ada.json") && user;
const filesOf = (user) =>
  readdirSync(user.folder)
    .filter((name) => name !== "data")
    .sort();

describe.each(WRITERS)("%s", (call) => {
  it("keeps a user's file, replaces it with --force, and may give the same again", () => {
    const user = userWith("my accounts");
    if (call.includes("ada")) withSave(user);
    expect(user.run(call)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("--force") });
    expect(user.read("out")).toBe("my accounts");
    expect([user.run(`${call} --force`).status, user.run(call).status]).toEqual([0, 0]);
    const edited = `${user.read("out")}well done\n`;
    writeFileSync(user.path("out"), edited);
    expect([user.run(call).status, user.read("out")]).toEqual([2, edited]);
  });

  it.skipIf(process.platform === "win32")("keeps it when the disk is full", () => {
    const user = userWith("earlier");
    if (call.includes("ada")) withSave(user);
    const before = filesOf(user);
    const script = `ulimit -f 0; exec "$0" "$1" ${call} --force`;
    const { status, stderr } = user.exec("sh", ["-c", script, process.execPath, COMMAND]);
    expect([status, user.read("out"), filesOf(user)]).toEqual([1, "earlier", before]);
    expect(stderr).toContain("Cannot write out: the file size limit");
  });
});

it.each(["", " --bot halving"])("replaces a save only with --force, in play%s", (bot) => {
  const user = userWith("my accounts");
  const call = `play hurkle --seed a --save out${bot}`;
  expect([user.run(call, "8\n").status, user.read("out")]).toEqual([2, "my accounts"]);
  expect(user.run(`${call} --force`, "8\n").status).toBe(0);
  expect([JSON.parse(user.read("out")).moves.length > 0, filesOf(user)]).toEqual([true, ["out"]]);
});

it("puts a script's new result beside an earlier one, once, and still reports", () => {
  const user = new User();
  user.run(`${SIMULATE} --seed a --csv a.csv`);
  const earlier = user.read("a.csv");
  for (const _again of [1, 2])
    expect(user.run(`${SIMULATE} --seed b --csv a.csv`)).toEqual({
      status: 2,
      stdout: expect.stringContaining("halving"),
      stderr: expect.stringContaining("the result is in a-2.csv"),
    });
  expect([user.read("a.csv"), filesOf(user)]).toEqual([earlier, ["a-2.csv", "a.csv"]]);
  expect(user.read("a-2.csv")).toMatch(/^seed,bot,verdict,score\nb,halving/);
});

it.each([
  ["y", 0, /^seed,bot/],
  ["", 2, /^mine$/],
])("asks a person before the work, who answers %j", async (answer, status, text) => {
  const user = userWith("mine");
  const terminal = user.terminal(`${SIMULATE} --csv out`);
  await terminal.see("out already exists. Replace it?");
  expect(terminal.text).not.toContain("halving");
  terminal.press(`${answer}\r`);
  expect([await terminal.exit, user.read("out")]).toEqual([status, expect.stringMatching(text)]);
});

it("does not take a yes for what was typed into the file afterwards", async () => {
  const user = userWith("mine");
  const terminal = user.terminal(`${SIMULATE} --csv out`);
  await terminal.see("Replace it?");
  writeFileSync(user.path("out"), "mine, and more");
  terminal.press("y\r");
  expect([await terminal.exit, user.read("out"), user.read("out-2")]).toEqual([
    2,
    "mine, and more",
    expect.stringMatching(/^seed/),
  ]);
});

it.skipIf(process.platform === "win32")("replaces nothing by a run that was cut short", async () => {
  const user = userWith("earlier");
  const run = user.start("simulate hurkle --bot halving --games 100000000 --workers 1 --csv out --force");
  await eventually(() => expect(filesOf(user)).toHaveLength(2));
  run.child.kill("SIGINT");
  expect([await run.exit, user.read("out"), filesOf(user)]).toEqual([130, "earlier", ["out", "out-2"]]);
});

it.skipIf(process.platform === "win32")(
  "stops, and marks nobody, when a class cannot be unpacked for want of room",
  () => {
    const user = userWith("earlier");
    writeFileSync(user.path("d.zip"), zipOf({ "ada_1_2_Hammurabi.java": "class Hammurabi {}" }));
    const script = 'ulimit -f 0; exec "$0" "$1" check hammurabi d.zip --csv out --force';
    expect(user.exec("sh", ["-c", script, process.execPath, COMMAND])).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("the file size limit"),
    });
    expect(user.read("out")).toBe("earlier");
  },
);

it.skipIf(process.platform === "win32")("writes through a link, and to standard output", () => {
  const user = userWith("earlier");
  symlinkSync("out", user.path("link"));
  user.run(`${SIMULATE} --csv link --force`);
  expect([readlinkSync(user.path("link")), user.read("out")]).toEqual([
    "out",
    expect.stringMatching(/^seed/),
  ]);
  const script = `"$0" "$1" ${SIMULATE} --csv /dev/stdout | cat`;
  expect(user.exec("sh", ["-c", script, process.execPath, COMMAND]).stdout).toMatch(/^seed,bot.*halving/s);
});

it.each([
  ["--csv nowhere/a.csv", 1, "there is no such folder"],
  ["--csv .", 1, "it is a folder"],
  ["--csv a --html ./a", 2, "named twice"],
])("refuses %s before the work", (flags, status, words) => {
  expect(new User().run(`league hurkle halving ${flags}`)).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});
