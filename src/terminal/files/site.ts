// The browser app as a folder of files, with or without a game of the user's own in it.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { tableFile } from "../../engine/edition.ts";
import { messageOf } from "../../engine/wording.ts";
import { causeOf } from "../../node/errors.ts";
import type { OpenedGame } from "../../node/game-file/open.ts";
import { WrongCall } from "../arguments/wrong-call.ts";
import { writeAtomically } from "./disk.ts";

export const APP_FOLDER = fileURLToPath(new URL("../web/", import.meta.url));

/** By path within the site. */
export type SiteFiles = ReadonlyMap<string, Buffer>;

function scriptOf({ edition }: OpenedGame): string {
  const { name, digest, code = {} } = edition.gameFile ?? {};
  const game = `((module) => { const { exports } = module; ${Object.values(code)[0]}\n; return module.exports.default ?? module.exports; })({ exports: {} })`;
  try {
    runInNewContext(game, { console, structuredClone });
  } catch (error) {
    throw new Error(
      `${name} cannot run in a browser, where a game must import nothing and use nothing of Node's (${messageOf(error)}).`,
    );
  }
  return `export const gameFile = ${JSON.stringify({ name, digest })};\nexport const game = ${game};\n`;
}

/**
 * The files that a game adds to the app, or replaces. It comes solved, so that no phone has to solve it. A site that
 * is only `served` keeps no offline copy, which would hide its author's next change.
 */
export function filesOf(game: OpenedGame, use: "served" | "hosted"): SiteFiles {
  const appText = (name: string): string => readFileSync(join(APP_FOLDER, name), "utf8");
  const files = new Map([
    ["index.html", Buffer.from(appText("index.html").replace("<html", `<html data-own-game="${use}"`))],
    ["assets/own-game.js", Buffer.from(scriptOf(game))],
    [`tables/${tableFile(game.edition)}`, gzipSync(game.solution.toBytes())],
  ]);
  // The service worker lists what to keep offline, and fetches a file again when its revision changes.
  const listed = [...files].map(([url, bytes]) =>
    JSON.stringify({ url, revision: createHash("sha256").update(bytes).digest("hex") }),
  );
  return files.set(
    "sw.js",
    Buffer.from(appText("sw.js").replace(/\{url:"index\.html",revision:"\w+"\}/, listed.join())),
  );
}

/** Writes the whole site. Unless `force` is set, nothing is written if any file there would be lost. */
export function writeSite(folder: string, added: SiteFiles, force: boolean): void {
  const app = readdirSync(APP_FOLDER, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(APP_FOLDER, name)).isFile())
    .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(APP_FOLDER, name))] as const);
  try {
    const changed = [...new Map([...app, ...added])]
      .map(([name, bytes]) => ({ path: join(folder, name), bytes }))
      .filter(({ path, bytes }) => !existsSync(path) || !readFileSync(path).equals(bytes));
    const taken = changed.find(({ path }) => existsSync(path));
    if (taken && !force)
      throw new WrongCall(
        `${taken.path} already exists. Pick another folder, or replace the site's files with --force.`,
      );
    for (const { path, bytes } of changed) {
      mkdirSync(dirname(path), { recursive: true });
      writeAtomically(path, bytes);
    }
  } catch (error) {
    throw error instanceof WrongCall
      ? error
      : new Error(`Cannot write the site in ${folder}: ${causeOf(error)}.`);
  }
}
