// Runs once before all tests, and leaves the browser's path in CHROME_PATH for them.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";

const { env } = process;
const NAMES = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

function installed() {
  const windowsFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap(
    (folder) => folder || [],
  );
  return [
    ...NAMES.flatMap((name) => (env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_APPS.flatMap((app) => windowsFolders.map((folder) => join(folder, app))),
  ].find((path) => existsSync(path));
}

/** Playwright's own Chromium, which goes into the user's cache and needs no rights. */
async function downloaded() {
  const path = (await import("playwright-core")).chromium.executablePath();
  if (!existsSync(path)) {
    console.warn("No Chrome, Chromium or Edge is installed. Downloading Chromium for the browser tests...");
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    const words = [join(playwright, "cli.js"), "install", "--no-shell", "chromium"];
    spawnSync(process.execPath, words, { stdio: "ignore", timeout: 240_000 });
  }
  return existsSync(path) ? path : "";
}

export async function setup() {
  env.CHROME_PATH ||= installed() ?? (await downloaded());
}

export function teardown() {
  if (env.CHROME_PATH) return;
  console.warn(
    "THE BROWSER TESTS WERE SKIPPED: Chromium could not be downloaded. Install Chrome, Chromium or Edge, or set CHROME_PATH to one.",
  );
}
