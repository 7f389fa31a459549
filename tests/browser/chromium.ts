import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const { env } = process;
const NAMES = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
const LOCK = join(tmpdir(), "hindsight-browser-install.lock");

/** A name for this machine that, like an address on a classroom's network, gives no secure context. */
export const CLASSROOM = "classroom.test";

function installed() {
  const windowsFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(Boolean);
  return [
    ...NAMES.flatMap((name) => (env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_APPS.flatMap((app) => windowsFolders.map((folder) => join(folder, app))),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** Gives what the installers printed. */
function install() {
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  const commands = [[process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium"]];
  if (process.getuid?.() === 0)
    commands.push(["apt-get", "update"], ["apt-get", "install", "-y", "chromium"]);
  let log = "";
  for (const [program, ...words] of commands) {
    if (installed()) break;
    const { stderr, error } = spawnSync(program, words, {
      encoding: "utf8",
      env: { ...env, DEBIAN_FRONTEND: "noninteractive" },
      stdio: ["ignore", "ignore", "pipe"],
      timeout: 240_000,
    });
    log += `\n$ ${[program, ...words].join(" ")}\n${error?.message ?? stderr.slice(-500)}`;
  }
  return log;
}

/** Test files run side by side. One installs, and the others wait for as long as its process lives. */
async function takeTurn() {
  for (;;) {
    try {
      return writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
    }
    await sleep(200);
    try {
      const holder = Number(readFileSync(LOCK, "utf8"));
      if (holder > 0) process.kill(holder, 0);
      else rmSync(LOCK);
    } catch (error) {
      if (error.code === "ESRCH") rmSync(LOCK, { force: true });
    }
  }
}

async function findOrInstall() {
  if (env.CHROME_PATH) return env.CHROME_PATH;
  await takeTurn();
  try {
    const log = install();
    const path = installed();
    if (path) return path;
    throw new Error(
      `The browser tests need Chrome, Chromium or Edge, and none could be found or installed. Install one, or set CHROME_PATH to it.${log}`,
    );
  } finally {
    rmSync(LOCK, { force: true });
  }
}

export async function launchChromium() {
  const args = ["--disable-gpu", "--no-proxy-server", `--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1`];
  return chromium.launch({ executablePath: await findOrInstall(), args });
}
