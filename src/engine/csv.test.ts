import { expect, it } from "vitest";
import { csvText } from "./csv.ts";

it("keeps text from becoming a formula or another cell, and marks UTF-8 only where it matters", () => {
  const rows = [
    ['=1,"é"\n', -1.5],
    ["@a", null],
  ];
  expect(csvText(["name", "score"], rows)).toBe(`\ufeffname,score\n"'=1,""é""\n",-1.5\n'@a,\n`);
  expect(csvText(["name", "score"], [["b", 2]])).toBe("name,score\nb,2\n");
});
