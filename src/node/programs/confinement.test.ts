import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { need } from "../../../tests/support/tools.ts";
import { runProgram } from "./program.ts";

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "hindsight-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  }
  return folder;
}

const output = async (command, cwd, confinement = {}) =>
  (await runProgram(command, 60, { cwd, confinement })).output;

it("shows what is readable and no more, and keeps only what is written where that is allowed", async (test) => {
  await need("bubblewrap", test);
  const cwd = folderWith({ own: "mine\n", secret: "theirs\n", "out/old": "" });
  symlinkSync("secret", join(cwd, "link"));
  const script = "exec 2>&-; ls; cat own link secret; echo x >> own; echo x > dropped; echo kept > out/new";
  const confinement = { readable: [join(cwd, "own"), join(cwd, "link")], writable: [join(cwd, "out")] };
  expect(await output(["sh", "-c", script], cwd, confinement)).toBe("link\nout\nown\nmine\n");
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  expect([read("own"), read("out/new"), existsSync(join(cwd, "dropped"))]).toEqual([
    "mine\n",
    "kept\n",
    false,
  ]);
});

it("hides the user's environment and processes", async (test) => {
  await need("bubblewrap", test);
  vi.stubEnv("SCHOOL_PASSWORD", "xyzzy");
  onTestFinished(() => vi.unstubAllEnvs());
  const seen = await output(["sh", "-c", "env; echo /proc/[0-9]*"], folderWith({}));
  expect(seen).not.toContain("xyzzy");
  expect(seen).toMatch(/^PATH=.*^\/proc\/1 \/proc\/2$/ms);
});

it("shows a command the files that it names, but not the whole current folder", async (test) => {
  await need("bubblewrap", test);
  const cwd = folderWith({ "a b/run.sh": "ls . 'a b'", "a b/other": "", secret: "" });
  expect(await output('sh "a b/run.sh" .', cwd)).toBe(".:\na b\n\na b:\nrun.sh\n");
});

it("starts a program through a version manager's script, and hides what else lies in the manager's folder", async (test) => {
  await need("bubblewrap", test);
  const root = folderWith({
    "shims/lang": '#!/bin/sh\nexec "$(dirname "$0")/../versions/3/bin/lang" "$(dirname "$0")/.."',
    "versions/3/bin/lang": '#!/bin/sh\nls "$1"',
    credentials: "",
  });
  vi.stubEnv("PATH", `${join(root, "shims")}:${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await output("lang", folderWith({}))).toBe("shims\nversions\n");
});

it("tells a signal from an exit status", async (test) => {
  await need("bubblewrap", test);
  const ending = (script) => runProgram(["sh", "-c", script], 60, { confinement: {} });
  expect(await ending("kill -KILL $$")).toMatchObject({ status: null, how: "was ended by SIGKILL" });
  expect(await ending("exit 3")).toMatchObject({ status: 3 });
});
