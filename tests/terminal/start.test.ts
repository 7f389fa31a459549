import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { COMMAND, ROOT, User } from "../support/command.ts";

/** A clone whose install and build are stand-ins. Gives a function that gets it ready, as if under some Node. */
function standInClone(user) {
  for (const name of ["src", "tables", "node_modules", "dist/node", "dist/web"])
    mkdirSync(user.path(name), { recursive: true });
  cpSync(join(ROOT, "scripts/ready.js"), user.path("scripts/ready.js"));
  const empty = ["package-lock.json", "tsdown.config.ts", "vite.config.ts", "scripts/build.js", "npm.js"];
  for (const name of [...empty, "dist/node/hindsight.js", "dist/web/index.html"])
    writeFileSync(user.path(name), "");
  writeFileSync(user.path("package.json"), '{ "type": "module" }');
  Object.assign(user.env, { npm_execpath: user.path("npm.js"), npm_lifecycle_event: "start" });
  return (version) => {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
    return user.exec(process.execPath, ["--import", pretend, "scripts/ready.js"]);
  };
}

it("starts a game from its card and two more files, which leave the coach, the bots and the checker for later", () => {
  const user = new User();
  user.env.NODE_V8_COVERAGE = user.path("loaded");
  expect(user.run("play hammurabi").stdout).toContain("You leave the game.");
  const { result } = JSON.parse(user.read(join("loaded", readdirSync(user.path("loaded"))[0])));
  const files = result.flatMap(({ url }) => (url.startsWith("file:") ? fileURLToPath(url) : []));
  expect(files).toHaveLength(3);
  const code = files.map((file) => readFileSync(file, "utf8")).join("");
  const sources = [...code.matchAll(/^\/\/#region (.*)/gm)].map(([, source]) => source);
  expect(sources).toContain("src/engine/match.ts");
  expect(sources.filter((source) => /\/(coach|solving|simulation|check|reports)\//.test(source))).toEqual([]);
  expect(code.length).toBeLessThan(230_000);
});

describe("getting ready", () => {
  it("names the range of Node, and installs nothing outside it", () => {
    const ready = standInClone(new User());
    for (const version of ["18.20.8", "20.18.3", "21.7.3", "22.11.0"])
      expect(ready(version)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^Hindsight needs.*22\.12.*\n$/),
      });
  });

  it("installs again when Node changes, and only then", () => {
    const ready = standInClone(new User());
    const versions = ["20.19.0", "20.19.0", "22.12.0", "24.0.0"];
    expect(versions.map((version) => ready(version).stderr.includes("Installing"))).toEqual([
      true,
      false,
      true,
      true,
    ]);
  });
});

describe("npm start without its --", () => {
  function npmStart(words) {
    const user = new User();
    writeFileSync(user.path("start.js"), `import(${JSON.stringify(pathToFileURL(COMMAND))});`);
    writeFileSync(user.path("package.json"), '{ "scripts": { "start": "node start.js" } }');
    return user.exec(process.platform === "win32" ? "cmd" : "sh", [
      process.platform === "win32" ? "/c" : "-c",
      `npm start ${words}`,
    ]);
  }

  it.each(["--daily", "--seed=42", "--save a.json"])(
    "plays no other game in place of one with %s",
    (flag) => {
      const { status, stdout, stderr } = npmStart(`play scrap ${flag}`);
      expect([status === 0, stdout.includes("Scrap")]).toEqual([false, false]);
      // From version 12, npm itself refuses an option that it does not know.
      expect(stderr).toMatch(/npm\.cmd start --|Unknown cli/);
    },
  );

  it("plays when there is no option to lose", () => {
    expect(npmStart("play scrap").stdout).toContain("Scrap, seed");
  });
});
