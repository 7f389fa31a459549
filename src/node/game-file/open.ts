// Opening a game solves it, which tries every call that play could make. So an author's mistake is found here, and
// never in the middle of a game.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { transform } from "sucrase";
import type { Edition } from "../../engine/edition.ts";
import { decode } from "../../engine/encoding.ts";
import { grouped, messageOf, printable } from "../../engine/wording.ts";
import { editionOf } from "../../games/one-file/edition.ts";
import { GameError, Model } from "../../games/one-file/model.ts";
import { SOLUTION_VERSION, Solution } from "../../games/one-file/solver/solution.ts";
import { Solver } from "../../games/one-file/solver/solver.ts";
import { stillSolves } from "../../games/one-file/solver/spot-check.ts";
import { readCache, writeCache } from "../cache.ts";
import { causeOf } from "../errors.ts";
import { Progress } from "../io/progress.ts";
import { gameIn } from "./code.ts";
import { finish, guarded, Hang } from "./guard.ts";

/** For the calls about one position. An endless loop that fills a list must be stopped before the memory is full. */
const SECONDS_A_POSITION = 2;
const SECONDS_TO_LOAD = 5;
/** A quicker solve is neither shown nor cached. */
const SLOW_MS = 1000;
const LARGEST_FILE = 1024 * 1024;

export interface OpenedGame {
  readonly edition: Edition;
  readonly solution: Solution;
}

function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** `key` names the solution in the cache. */
function solve(model: Model, key: string | null, seconds: number): Solution {
  const began = performance.now();
  const progress = new Progress();
  const solver = new Solver(model);
  let cpu = process.cpuUsage();
  function betweenSlices(): void {
    cpu = process.cpuUsage();
    if (performance.now() - began > SLOW_MS)
      progress.note(`Solving: ${grouped(solver.positions.count)} positions so far`);
  }
  try {
    const bytes = key && readCache(key);
    const cached = bytes && Solution.fromBytes(bytes);
    if (cached && finish(stillSolves(model, cached), seconds, () => {})) return cached;
    const solution = finish(solver.solve(), seconds, betweenSlices);
    if (key && performance.now() - began > SLOW_MS) writeCache(key, solution.toBytes());
    return solution;
  } catch (error) {
    if (!(error instanceof Hang)) throw error;
    // The solver's own sums are not the game's fault, and nor is a machine that was busy or asleep.
    const starved = process.cpuUsage(cpu).user / 1e6 < seconds / 4 && seconds <= SECONDS_A_POSITION;
    if (starved || !model.isCalling) return solve(model, key, 4 * seconds);
    throw model.mistake(`hangs: it gave no answer in ${seconds} seconds. Look for a loop that never ends.`);
  } finally {
    progress.clear();
  }
}

/** Every line stays where it was, so that a stack's line numbers are true. */
function compile(text: string, path: string): string {
  try {
    const transforms = /ts$/i.test(path) ? (["typescript", "imports"] as const) : (["imports"] as const);
    return transform(text, { transforms: [...transforms], disableESTransforms: true }).code;
  } catch (error) {
    const stack = `${path}:${Object(error).loc?.line ?? 1}`;
    throw new GameError(`It cannot be read: ${messageOf(error).replace(/ \(\d+:\d+\)$/, "")}`, {
      cause: { stack },
    });
  }
}

function textOf(path: string): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > LARGEST_FILE) throw new Error("it is over 1 MB, which is too large for a game");
    // Git and editors change line ends, which makes no other game.
    return decode(readFileSync(path)).replace(/\r\n?/g, "\n");
  } catch (error) {
    throw new GameError(`Cannot open ${basename(path)}: ${causeOf(error)}.`);
  }
}

/** The innermost line of the game's own files in the stack of what it threw, as a line to follow the message. */
function lineOf(thrown: unknown, texts: ReadonlyMap<string, string>): string {
  for (const frame of String(Object(thrown).stack).split("\n")) {
    for (const [path, text] of texts) {
      const number = Number.parseInt(frame.split(`${path}:`)[1] ?? "", 10);
      const line = text.split("\n")[number - 1]?.trim().slice(0, 120);
      if (line !== undefined) return printable(` See line ${number} (${basename(path)}:${number}): ${line}`);
    }
  }
  return "";
}

const sentence = (text: string): string => (/[.!?}]$/.test(text) ? text : `${text}.`);

/** A program may start a great many games from one path. */
let lastOpened: OpenedGame | undefined;

/** Runs, checks and solves a game's file. Throws with what its author should mend. */
export function openGameFile(path: string, seconds: number = SECONDS_A_POSITION): OpenedGame {
  const texts = new Map<string, string>();
  const code: Record<string, string> = {};
  function codeOf(file: string): string {
    texts.set(file, textOf(file));
    code[file] = compile(texts.get(file) ?? "", file);
    return code[file];
  }
  try {
    const model = guarded(
      () => new Model(gameIn(resolve(path), codeOf)),
      (seconds * SECONDS_TO_LOAD) / SECONDS_A_POSITION,
    );
    const digest = digestOf([...texts.values()].join(""));
    if (lastOpened?.edition.gameFile?.digest === digest && lastOpened.edition.gameFile.path === path)
      return lastOpened;
    const solution = solve(model, `game ${digest} ${SOLUTION_VERSION}`, seconds);
    const gameFile = { name: basename(path), digest, path, code };
    lastOpened = { edition: editionOf(model, gameFile, solution), solution };
    return lastOpened;
  } catch (error) {
    const ours = error instanceof GameError;
    const why = ours
      ? error.message
      : error instanceof Hang
        ? "It hangs as it is loaded. Look for a loop that never ends."
        : `It failed as it was loaded: ${printable(messageOf(error))}`;
    const cause = ours ? error.cause : error;
    throw new GameError(`Cannot use ${printable(path)}. ${sentence(why)}${lineOf(cause, texts)}`, { cause });
  }
}

const openedObjects = new WeakMap<object, { members: unknown[]; edition: Edition }>();

/** The same for a game that a program hands over. With no file to digest, it is known by its solution. */
export function openGameObject(game: object): Edition {
  const known = openedObjects.get(game);
  if (known?.members.every((member, index) => member === Object.values(game)[index])) return known.edition;
  const model = new Model(game);
  const solution = solve(model, null, SECONDS_A_POSITION);
  const edition = editionOf(model, { name: null, digest: digestOf(solution.toBytes()) }, solution);
  openedObjects.set(game, { members: Object.values(game), edition });
  return edition;
}
