import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, User } from "../support/command.ts";

export const example = (name) => readFileSync(join(ROOT, "examples", name), "utf8");

/** A user whose folder holds these files. */
export function userWith(files) {
  const user = new User();
  delete user.env.PYTHONUNBUFFERED;
  user.write = (name, text) => {
    mkdirSync(dirname(user.path(name)), { recursive: true });
    writeFileSync(user.path(name), text);
  };
  for (const [name, text] of Object.entries(files)) user.write(name, text);
  return user;
}

/** The same, for whom a move may take one second. */
export function hastyUserWith(files) {
  const user = userWith(files);
  user.env.HINDSIGHT_MOVE_SECONDS = "1";
  return user;
}

/** A program in JavaScript, so that Node alone can test what any program may do. `line` is the object read. */
export const program = (onPrompt, start = "") => `
  import fs from "node:fs";
  import { spawn } from "node:child_process";
  import { createInterface } from "node:readline";
  ${start}
  for await (const text of createInterface({ input: process.stdin })) {
    const line = JSON.parse(text);
    if (line.prompt) { ${onPrompt} }
  }`;

export const runOf = (file) => `"${process.execPath}" ${file}`;

/** For Hurkle's line: tries 0, 1 and 2. */
export const IN_ORDER = "console.log(line.view.guesses.length);";

/** Starts a process in a group of its own, and notes its id and the bot's in the file `ids`. */
export const LEAVES_A_CHILD = `
  const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { detached: true, stdio: "ignore" });
  child.unref();
  fs.appendFileSync("ids", process.pid + " " + child.pid + " ");`;

export function stillRunning(user) {
  return user
    .read("ids")
    .trim()
    .split(" ")
    .filter((id) => {
      try {
        process.kill(Number(id), 0);
        // A container may have nobody to collect a process that has ended.
        return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${id}/stat`, "utf8"));
      } catch {
        return false;
      }
    });
}
