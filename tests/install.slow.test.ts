// The package as users get it, in folders outside the checkout.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { afterAll, beforeAll, expect, it } from "vitest";
import { playOut } from "../src/engine/bots.ts";
import { EDITIONS } from "../src/games/index.ts";
import { solution } from "./check/solutions.ts";
import { asInput, eventually, ROOT, User } from "./support/command.ts";
import { need } from "./support/tools.ts";

const WINDOWS = process.platform === "win32";
const scratch = mkdtempSync(join(tmpdir(), "hindsight-pack-"));
let tarball = "";
let files = [];

/** Windows needs a shell to start npm and the commands that it installs. */
function shell(cwd, program, args, input = "") {
  const quote = (word) => (WINDOWS ? `"${word}"` : word);
  return execFileSync(program === "npm" ? program : quote(program), args.map(quote), {
    cwd,
    input,
    shell: WINDOWS,
    encoding: "utf8",
    stdio: "pipe",
  });
}

function install(user, ...args) {
  writeFileSync(user.path("package.json"), '{ "type": "module" }');
  shell(user.folder, "npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...args]);
}

async function useEverything(user, bin, packageFolder) {
  const hindsight = (call, input) => shell(user.folder, WINDOWS ? `${bin}.cmd` : bin, call.split(" "), input);
  const { moves, outcome } = playOut(EDITIONS[0], "a");
  expect(hindsight("play hammurabi --seed a --save a.json", asInput(moves))).toContain(
    `You are ${outcome.verdict}`,
  );
  expect(hindsight("review a.json")).toContain("Best play averages");
  expect(JSON.parse(hindsight("simulate scrap --bot coach --games 2 --workers 2 --json")).games).toBe(2);
  cpSync(join(ROOT, "examples/games/pig.js"), user.path("pig.js"));
  expect(hindsight("solve pig.js")).toContain("Best play averages");
  const server = user.start("web --port 0 --no-open", join(packageFolder, "dist/node/hindsight.js"));
  await eventually(() => expect(server.stdout).toMatch(/http:\S+\n/));
  const [address] = /http:\S+/.exec(server.stdout);
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
  expect((await fetch(new URL(script, address))).headers.get("content-type")).toContain("javascript");
  return hindsight;
}

/** Comes last in a test, so that all the rest has run where there is no JDK. */
async function checkSolution(user, hindsight, test) {
  await need("a JDK", test);
  cpSync(solution("plain"), user.path("solution"), { recursive: true });
  expect(hindsight("check hammurabi solution")).toContain("24 of 24");
}

beforeAll(() => {
  // A list until npm 11, and from npm 12 an object.
  const [packed] = Object.values(
    JSON.parse(shell(ROOT, "npm", ["pack", "--json", "--pack-destination", scratch])),
  );
  tarball = join(scratch, packed.filename);
  files = packed.files.map(({ path }) => path);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

it("holds only the built files, and passes publint", async () => {
  expect(files.filter((path) => !path.startsWith("dist/")).sort()).toEqual([
    "LICENSE",
    "README.md",
    "package.json",
  ]);
  expect(files.filter((path) => /\.(map|tsx|test\.\w+)$/.test(path))).toEqual([]);
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
  expect(messages).toEqual([]);
});

it("works from the tarball, with types for a strict project", async (test) => {
  const user = new User();
  install(user, tarball);
  const hindsight = await useEverything(
    user,
    user.path("node_modules/.bin/hindsight"),
    user.path("node_modules/hindsight-games"),
  );
  cpSync(join(ROOT, "tests/fixtures/program-1.ts"), user.path("program.ts"));
  const strict = ["--strict", "--module", "nodenext", "--target", "es2022", "program.ts"];
  expect(
    user.exec(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...strict]),
  ).toMatchObject({ status: 0, stdout: "" });
  expect(user.exec(process.execPath, ["program.js"])).toEqual({ status: 0, stdout: "done\n", stderr: "" });
  await checkSolution(user, hindsight, test);
});

it("works from the tarball, installed globally", async (test) => {
  const user = new User();
  install(user, "--global", "--prefix", user.path("global"), tarball);
  const [bin, modules] = WINDOWS ? ["hindsight", "node_modules"] : ["bin/hindsight", "lib/node_modules"];
  const hindsight = await useEverything(
    user,
    user.path(`global/${bin}`),
    user.path(`global/${modules}/hindsight-games`),
  );
  await checkSolution(user, hindsight, test);
});

it("works from a git URL, which builds it from nothing", { timeout: 600_000 }, async (test) => {
  const user = new User();
  // A repository of the working files, so that changes are tested before they are committed.
  const repository = join(scratch, "repository");
  const tracked = shell(ROOT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split(
    "\0",
  );
  for (const name of tracked.filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, name), join(repository, name));
  }
  const settings = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const step of [["init"], ["add", "."], ["commit", "-m", "test"]])
    shell(repository, "git", [...settings, ...step]);
  install(user, "--allow-git=root", `git+${pathToFileURL(repository)}`);
  const hindsight = await useEverything(
    user,
    user.path("node_modules/.bin/hindsight"),
    user.path("node_modules/hindsight-games"),
  );
  await checkSolution(user, hindsight, test);
});
