// Installs and builds whatever is missing or out of date. It runs before anything is installed, so it is
// plain JavaScript with no dependencies. Its messages go to standard error, which keeps --json output clean.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const INSTALLED = join(ROOT, "node_modules", ".hindsight-installed");
const BUILT = join(ROOT, "node_modules", ".hindsight-built");
const BUILD_INPUTS = [
  "src",
  "tables",
  "package.json",
  "package-lock.json",
  "tsdown.config.ts",
  "vite.config.ts",
];

/**
 * @param {string[]} paths files, or folders to take whole
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const path of paths.map((name) => join(ROOT, name))) {
    const inside = statSync(path).isDirectory()
      ? readdirSync(path, { recursive: true, encoding: "utf8" })
      : [""];
    for (const file of inside.sort().map((name) => join(path, name))) {
      if (statSync(file).isFile() && !file.endsWith(".test.ts")) hash.update(file).update(readFileSync(file));
    }
  }
  return hash.digest("hex");
}

/**
 * @param {string} stamp
 * @param {string} print
 * @returns {boolean}
 */
function isCurrent(stamp, print) {
  return existsSync(stamp) && readFileSync(stamp, "utf8") === print;
}

/**
 * @param {string} task
 * @param {string[]} words a script for Node, and its arguments
 * @returns {void}
 */
function run(task, words) {
  const { status } = spawnSync(process.execPath, words, { cwd: ROOT, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`Could not ${task}. The messages above say why.`);
  process.exit(1);
}

/** @returns {void} */
function install() {
  const npm = process.env.npm_execpath;
  if (!npm) {
    console.error('Run this through npm, as in "npm start".');
    process.exit(1);
  }
  console.error("Installing the build tools...");
  // The flags undo settings that an outer npm hands down, such as those of `npm pack --dry-run`.
  const flags = [
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--no-dry-run",
    "--no-global",
  ];
  run("install the build tools", [npm, "ci", ...flags, "--loglevel=error"]);
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
// The range of the build tools. Outside it, npm silently leaves out their native parts.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Hindsight needs Node 20.19 or a later 20, or 22.12 or newer (^20.19 || >=22.12), and this is ${process.versions.node}.`,
  );
  process.exit(1);
}

// Which native parts npm installs depends on Node and the system too.
const lock = [fingerprint(["package-lock.json"]), process.versions.node, process.platform, process.arch].join(
  " ",
);
// As `prepare`, this runs just after npm's own install, unless a clone is being packed.
const justInstalled =
  process.env.npm_lifecycle_event === "prepare" && existsSync(join(ROOT, "node_modules", "tsdown"));
if (!isCurrent(INSTALLED, lock)) {
  if (!justInstalled) install();
  writeFileSync(INSTALLED, lock);
}

const sources = fingerprint(BUILD_INPUTS);
const outputs = ["node/hindsight.js", "web/index.html"].every((file) => existsSync(join(ROOT, "dist", file)));
if (process.env.npm_lifecycle_event === "build" || !outputs || !isCurrent(BUILT, sources)) {
  console.error("Building...");
  run("build", [join(ROOT, "scripts", "build.js")]);
  writeFileSync(BUILT, sources);
}
