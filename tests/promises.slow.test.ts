import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { solution, writeFiles } from "./check/solutions.ts";
import { jsonLines, User } from "./support/command.ts";
import { shapeOf } from "./support/shape.ts";

it("keeps the JSON shape of check", async () => {
  const user = new User();
  const faulty = readFileSync(solution("script/game.mjs"), "utf8").replace("2800", "2700");
  writeFiles(user.folder, { "faulty/game.mjs": faulty });
  const call = ["check", "hammurabi", "faulty", "--run", `"${process.execPath}" game.mjs`, "--json"];
  await expect(shapeOf(jsonLines(user.run(call).stdout))).toMatchFileSnapshot("fixtures/shapes/check.txt");
});
