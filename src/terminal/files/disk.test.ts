import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { writeAtomically } from "./disk.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

it("waits out a rename that is refused for a moment, and leaves the old file if it goes on", () => {
  const folder = mkdtempSync(join(tmpdir(), "hindsight-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "a.json");
  const scanning = () => {
    throw Object.assign(new Error("in use"), { code: "EPERM" });
  };
  renameSync.mockImplementationOnce(scanning).mockImplementationOnce(scanning);
  writeAtomically(path, "old");
  renameSync.mockImplementation(scanning);
  expect(() => writeAtomically(path, "new")).toThrow("in use");
  expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["a.json"], "old"]);
});
