import { symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { checkSolution } from "../../src/check/solution.ts";
import { User } from "../support/command.ts";
import { need } from "../support/tools.ts";
import { changed, PLAIN, solution, writeFiles } from "./solutions.ts";
import { checkFiles, failures } from "./support.ts";

it("passes a correct solution, and names a fault at its line with the game that shows it", async (test) => {
  await need("a JDK", test);
  expect(failures(await checkSolution(solution("plain")))).toEqual([]);
  const report = await checkFiles({ "Hammurabi.java": changed("grain -= 2 * planted", "grain -= planted") });
  expect(failures(report)).toEqual([
    expect.stringMatching(/^seed is broken: .*as if seed cost 1 an acre \(Hammurabi.java:27\)/),
  ]);
  expect(report.checks.find(({ id }) => id === "seed").findings[0].transcript).toContain(
    "How many acres shall you plant? 26\nO great",
  );
});

it.for([
  ["Rename Hammurabi.java.txt", { "Hammurabi.java.txt": PLAIN }],
  ["out/Hammurabi.class is compiled", { "out/Hammurabi.class": "" }],
  ["--run", { "game.py": "" }],
  ["several solutions", { "ada/Hammurabi.java": PLAIN, "bo/Hammurabi.java": PLAIN }],
])("says what a folder holds in place of one solution: %s", async ([words, files]) => {
  expect((await checkFiles(files)).problem).toContain(words);
});

it.skipIf(process.platform === "win32")("does not follow a link to a classmate's solution", async () => {
  const user = new User();
  const folder = writeFiles(user.path("copier"), { "README.md": "" });
  symlinkSync(solution("plain/Hammurabi.java"), user.path("copier/Hammurabi.java"));
  expect((await checkSolution(folder)).problem).toContain("no Java program");
});

it("names a missing JDK", () => {
  const user = new User();
  for (const name of Object.keys(user.env)) if (/^(path|java_home)$/i.test(name)) user.env[name] = "";
  const { status, stdout } = user.run(["check", "hammurabi", solution("plain"), "--json"]);
  expect([status, JSON.parse(stdout).solutions[0].problem]).toEqual([1, expect.stringContaining("JDK")]);
});
