import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { readCache, writeCache } from "./cache.ts";

const TABLE = Buffer.from("a solved table");
let home = "";
const files = () => readdirSync(join(home, "cache")).map((name) => join(home, "cache", name));

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "hindsight-"));
  vi.stubEnv("HINDSIGHT_HOME", home);
});
afterEach(() => rmSync(home, { recursive: true }));

it("gives the table that was kept or none, whatever byte is damaged or lost", () => {
  writeCache("key", TABLE);
  expect([readCache("key"), readCache("other")]).toEqual([TABLE, null]);
  const [file] = files();
  const whole = readFileSync(file);
  for (let at = 0; at < whole.length; at++) {
    for (const damaged of [
      whole.subarray(0, at),
      whole.map((byte, index) => (index === at ? byte ^ 4 : byte)),
    ]) {
      writeFileSync(file, damaged);
      expect(readCache("key") ?? TABLE).toEqual(TABLE);
    }
  }
  writeCache("key", TABLE);
  expect(readCache("key")).toEqual(TABLE);
});

it("does not take one table for another", () => {
  writeCache("one", TABLE);
  const [first] = files();
  writeCache("two", Buffer.from("another"));
  renameSync(
    files().find((file) => file !== first),
    first,
  );
  expect(readCache("one")).toBeNull();
});

it("keeps the tables used last, and files that are not its own", () => {
  for (let index = 0; index < 32; index++) writeCache(`${index}`, TABLE);
  writeFileSync(join(home, "cache", "notes.txt"), "mine");
  for (const file of files()) utimesSync(file, 1, 1);
  readCache("7");
  for (let index = 32; index < 63; index++) writeCache(`${index}`, TABLE);
  expect([files().length, readCache("7"), readCache("8")]).toEqual([33, TABLE, null]);
});

it("does without a data folder that cannot be made", () => {
  writeFileSync(join(home, "file"), "");
  vi.stubEnv("HINDSIGHT_HOME", join(home, "file"));
  writeCache("key", TABLE);
  expect(readCache("key")).toBeNull();
});
