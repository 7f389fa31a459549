// The one way in which a command writes a file that the user named. It costs neither what was there nor the result.
import { accessSync, appendFileSync, constants, existsSync, statSync } from "node:fs";
import { dirname, format, parse, resolve } from "node:path";
import { decode } from "../../engine/encoding.ts";
import { count } from "../../engine/wording.ts";
import { causeOf } from "../../node/errors.ts";
import { askYesOrNo } from "../../node/io/ask.ts";
import { onTerminal, releaseInput, standardInput } from "../../node/io/input.ts";
import { complain } from "../../node/io/screen.ts";
import { cleanUpLater } from "../../node/programs/cleanup.ts";
import type { Call } from "../arguments/call.ts";
import { WrongCall } from "../arguments/wrong-call.ts";
import { Draft, readUpTo } from "./disk.ts";

/** `partial` is a result that was cut short, which replaces nothing even with --force. */
export type Ending = "whole" | "partial";

/** Written to as they are, since there is nothing in them to lose. Standard output may lead to a plain file. */
const isStream = (path: string): boolean =>
  /^\/dev\/(stdout|stderr|fd\/\d+)$/.test(path) ||
  statSync(path, { throwIfNoEntry: false })?.isFile() === false;

/** What tells one state of a file from another. Null where there is nothing to lose. */
function versionOf(path: string): string | null {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && stats.size > 0 && !isStream(path) ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : null;
}

function startsWith(path: string, text: string): boolean {
  const BYTE_ORDER_MARK = 3;
  return decode(readUpTo(path, Buffer.byteLength(text) + BYTE_ORDER_MARK)).startsWith(
    text.replace(/^\ufeff/, ""),
  );
}

function checkWritable(path: string): void {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error("it is a folder");
    if (!existsSync(dirname(path))) throw new Error("there is no such folder");
    if (stats) accessSync(path, constants.W_OK);
    if (!isStream(path)) accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** A file to be written. It never throws, so the work goes on to its report: it complains, and sets the exit status. */
export class Output {
  readonly path: string;
  isBegun = false;
  private readonly mayReplace: (version: string) => boolean;
  private draft: Draft | undefined;
  private discard = (): void => {};
  private failed = false;

  constructor(path: string, mayReplace: (version: string) => boolean) {
    this.path = path;
    this.mayReplace = mayReplace;
  }

  /** Adds to a draft, which `finish` puts in place. */
  add(text: string): void {
    this.isBegun = true;
    this.attempt(() => {
      if (!this.draft && isStream(this.path)) return appendFileSync(this.path, text);
      if (!this.draft) {
        this.draft = new Draft(this.path);
        this.discard = cleanUpLater(() => this.draft?.discard());
      }
      this.draft.add(text);
    });
  }

  /** True if the file now holds the result. */
  finish(ending: Ending = "whole"): boolean {
    let kept = this.path;
    this.attempt(() => {
      const { draft } = this;
      if (!draft) return;
      const version = versionOf(this.path);
      if (version === null || (ending === "whole" && this.mayReplace(version))) draft.commit();
      else if (!draft.equals(this.path)) kept = keepBeside(draft, this.path);
    });
    this.discard();
    if (kept === this.path) return !this.failed;
    if (ending === "partial") complain(`${this.path} is kept as it was. What was done so far is in ${kept}.`);
    else {
      complain(`${this.path} holds something else, so the result is in ${kept}. --force replaces a file.`);
      process.exitCode = 2;
    }
    return false;
  }

  write(text: string): boolean {
    this.add(text);
    return this.finish();
  }

  private attempt(work: () => void): void {
    if (this.failed) return;
    try {
      work();
    } catch (error) {
      this.failed = true;
      this.discard();
      complain(`Cannot write ${this.path}: ${causeOf(error)}.`);
      process.exitCode = 1;
    }
  }
}

/** Puts a result in marks-2.csv or the like, and gives that path. */
function keepBeside(draft: Draft, path: string): string {
  const { dir, name, ext } = parse(path);
  for (let copy = 2; ; copy++) {
    const other = format({ dir, name: `${name}-${copy}`, ext });
    if (!existsSync(other)) draft.commit(other);
    else if (!draft.equals(other)) continue;
    return other;
  }
}

const named = new WeakMap<Call, Set<string>>();

/**
 * Gets files ready before the work begins. Where some exist, a person is asked once. A script cannot be asked, and may
 * be about to get the same result again: it is refused now only if a file lacks the result's known `opening`.
 */
export async function outputsAt(call: Call, paths: readonly string[], opening = ""): Promise<Output[]> {
  const taken = named.get(call) ?? new Set();
  named.set(call, taken);
  for (const path of paths) {
    checkWritable(path);
    if (taken.has(resolve(path)))
      throw new WrongCall(`${path} is named twice. Each result needs a file of its own.`);
    if (!isStream(path)) taken.add(resolve(path));
  }
  if (call.has("force")) return paths.map((path) => new Output(path, () => true));
  const versions = paths.map(versionOf);
  const existing = paths.filter((_path, at) => versions[at] !== null);
  const [first = ""] = existing;
  const some =
    existing.length > 1
      ? `${first} and ${count(existing.length - 1, "more file")} already exist`
      : `${first} already exists`;
  const them = existing.length > 1 ? "them" : "it";
  const refusal = new WrongCall(`${some}. Pick another name, or replace ${them} with --force.`);
  if (existing.length === 0 || !onTerminal()) {
    if (existing.some((path) => !startsWith(path, opening))) throw refusal;
    return paths.map((path) => new Output(path, () => false));
  }
  if (!(await askYesOrNo(standardInput(), `${some}. Replace ${them}?`, false).finally(releaseInput)))
    throw refusal;
  // A yes is for a file as it is now, and not for what is typed into it while the work goes on.
  return paths.map((path, at) => new Output(path, (version) => version === versions[at]));
}

/** The file that a flag names, if it is given. */
export async function outputFor(call: Call, flag: string, opening = ""): Promise<Output | null> {
  const path = call.text(flag);
  return path === undefined ? null : ((await outputsAt(call, [path], opening))[0] ?? null);
}

/** Writes text that took no time to make. True if the file now holds it. */
export async function writeOutput(call: Call, path: string, text: string): Promise<boolean> {
  checkWritable(path);
  const bytes = Buffer.from(text);
  if (versionOf(path) !== null && readUpTo(path, bytes.length).equals(bytes)) return true;
  const [output] = await outputsAt(call, [path], text);
  return output?.write(text) ?? false;
}
