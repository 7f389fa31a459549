// The manual's commands and programs, run as they are written.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { solution } from "./check/solutions.ts";
import { ROOT, User } from "./support/command.ts";
import { need } from "./support/tools.ts";

const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\n([^\`]+)\`\`\``, "g"))].map(([, code]) => code);

/** The calls of a page, each with what is piped in. `web` never ends, and has a test of its own. */
const callsOf = (page) =>
  blocksOf(page, "sh")
    .flatMap((block) => [...block.matchAll(/^(?:(?:echo|printf) '?(.+?)'? \| )?hindsight (?!web)(.+)$/gm)])
    .map(([, input = "", call]) => [call, input.replaceAll("\\n", "\n")]);

function reader() {
  const user = new User();
  cpSync(join(ROOT, "examples"), user.path("examples"), { recursive: true });
  mkdirSync(user.path("node_modules"));
  symlinkSync(ROOT, user.path("node_modules/hindsight-games"), "junction");
  writeFileSync(user.path("package.json"), '{ "type": "module" }');
  return user;
}

it.each(PAGES.filter((page) => page !== "docs/bots.md" && callsOf(page).length > 0))(
  "runs the commands of %s",
  (page) => {
    const user = reader();
    for (const [, name, text] of read(page).matchAll(/Save this as `(.+?)`:\s+```\w+\n([^`]+)```/g))
      writeFileSync(user.path(name), text);
    for (const [call, input] of callsOf(page))
      expect(user.run(call, input), call).toMatchObject({ status: 0, stderr: "" });
  },
);

it("runs the commands for students, teachers and bot writers", async (test) => {
  await need("Python", test);
  await need("a JDK", test);
  const user = reader();
  for (const folder of ["my-solution", "submissions/ada"])
    cpSync(join(solution("plain"), "Hammurabi.java"), user.path(`${folder}/Hammurabi.java`));
  cpSync(join(ROOT, "examples/tyrant.js"), user.path("bots/ada.js"));
  mkdirSync(user.path("saves"));
  user.run("play hammurabi --seed friday --bot steward --save saves/bo.json");
  const calls = [
    ...read("README.md").matchAll(/^\|.+`npm start -- (.+)` \|$/gm),
    ...read("docs/teachers.md").matchAll(/^hindsight ([^|\n]+)$/gm),
  ].map(([, call]) => call.replace(/ (submissions\/\*|\.$)/, " submissions/ada"));
  expect(calls).toHaveLength(8);
  for (const call of calls) expect(user.run(call), call).toMatchObject({ status: 0, stderr: "" });
});

it.each(PAGES.filter((page) => /```json\n{\s*"game": /.test(read(page))))(
  "reads the rules file of %s",
  (page) => {
    const user = reader();
    const text = blocksOf(page, "json").find((block) => /^{\s*"game": /.test(block));
    writeFileSync(user.path("rules.json"), text);
    expect(user.run(["play", JSON.parse(text).game, "--rules", "rules.json"])).toMatchObject({
      status: 0,
      stderr: "",
    });
  },
);

it("names only files that exist", () => {
  const named = PAGES.flatMap((page) => [
    ...read(page).matchAll(/`((?:src|tests|bench|examples)\/[\w./-]+)`/g),
  ]);
  const paths = named.map(([, path]) => path).filter((path) => !/[A-Z]{4}/.test(path));
  expect(paths.length).toBeGreaterThan(20);
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

it("shows the JSON lines that the command gives", () => {
  const [[call, input]] = callsOf("docs/json.md");
  expect(reader().run(call, input).stdout).toBe(blocksOf("docs/json.md", "json")[0]);
});

it("runs the library's programs", () => {
  const user = reader();
  const outputs = blocksOf("docs/library.md", "js").map((code) => {
    writeFileSync(user.path("program.js"), code);
    return user.exec(process.execPath, ["program.js"]);
  });
  expect(outputs).toEqual([
    { status: 0, stderr: "", stdout: expect.stringContaining("found") },
    { status: 0, stderr: "", stdout: expect.stringContaining("O great Hammurabi!") },
  ]);
});

it("leads from a bot that is deposed to one that beats the steward", () => {
  const user = reader();
  const [farmer, trader, rations] = blocksOf("docs/bots.md", "js");
  const [alone, compared] = callsOf("docs/bots.md").map(
    ([call]) =>
      () =>
        JSON.parse(user.run(`${call} --json`).stdout),
  );
  writeFileSync(user.path("farmer.mjs"), farmer);
  expect(alone().bots[0].verdicts.deposed).toBeGreaterThan(9500);
  writeFileSync(user.path("trader.mjs"), trader);
  expect(compared().bots[1].difference.meanScore).toBe(0);
  writeFileSync(user.path("trader.mjs"), trader.replace(/^function rations[^}]+}\n/, rations));
  expect(compared().bots[1].difference.interval[0]).toBeGreaterThan(0.5);
});

it.each(PAGES)("has no broken link in %s", (page) => {
  const anchorsOf = (name) =>
    [...read(name).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...read(page).matchAll(/]\(([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
