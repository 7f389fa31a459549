import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { ANY_TEXT, CsvFile, NUMBER } from "./csv.ts";

const COLUMNS = { name: ANY_TEXT, score: NUMBER };

function pathHolding(text) {
  const folder = mkdtempSync(join(tmpdir(), "hindsight-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  vi.stubEnv("HINDSIGHT_HOME", join(folder, "data"));
  writeFileSync(join(folder, "a.csv"), text);
  return join(folder, "a.csv");
}

function write(path, rows) {
  const file = new CsvFile(path, COLUMNS);
  file.write(rows);
  file.close();
  return readFileSync(path, "utf8");
}

it("keeps text from becoming a formula or another cell, and knows its own file again", () => {
  const path = pathHolding("");
  const rows = [
    ['=1,"é"\n', -1.5],
    ["@a", null],
  ];
  expect(write(path, rows)).toBe(`\ufeffname,score\n"'=1,""é""\n",-1.5\n'@a,\n`);
  expect(write(path, [["b", 2]])).toBe("name,score\nb,2\n");
});

it("replaces an earlier result that a spreadsheet has saved again", () => {
  expect(write(pathHolding('\ufeff"name","score"\r\n"a",1\r\n\r\n'), [])).toBe("name,score\n");
});

it.each([
  ["a figure that was changed", "name,score\na,9\nb,2\n"],
  ["a name that was changed", "name,score\nAda,1\nb,2\n"],
  ["a row like the others", "name,score\na,1\nb,2\nc,3\n"],
])("leaves its own file alone after %s", (_what, edited) => {
  const path = pathHolding("");
  const rows = [
    ["a", 1],
    ["b", 2],
  ];
  write(path, rows);
  writeFileSync(path, '"name","score"\r\n"a",1\r\n"b",2\r\n');
  write(path, rows);
  writeFileSync(path, edited);
  expect(() => write(path, [])).toThrow("it has been edited");
  expect(readFileSync(path, "utf8")).toBe(edited);
});

it("replaces what a run left when it was killed", () => {
  const path = pathHolding("");
  write(path, [["a", 1]]);
  new CsvFile(path, COLUMNS).write([["b", 2]]);
  expect(write(path, [["c", 3]])).toBe("name,score\nc,3\n");
});

const LONG = `name,score\n${"somebody,1\n".repeat(200_000)}`;

it.each([
  ["another table", "my accounts"],
  ["a new column", "name,score,grade\na,1,B\n"],
  ["a note beside a row", "name,score\na,1,good\n"],
  ["a formula under the rows", "name,score\na,1\nmean,=AVERAGE(B2)"],
  ["a note at the end of a long file", `${LONG}see me`],
  ["a quotation that never ends", `name,score\n"${LONG}`],
])("leaves %s alone", (_what, text) => {
  const path = pathHolding(text);
  expect(() => write(path, [])).toThrow("Pick another name");
  expect(readFileSync(path, "utf8") === text).toBe(true);
});

it("leaves alone what was added while the work went on", () => {
  const path = pathHolding("");
  const file = new CsvFile(path, COLUMNS);
  writeFileSync(path, "my accounts");
  expect(() => file.write([])).toThrow("Pick another name");
});
