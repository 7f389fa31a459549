// Makes one folder of what a student handed in. That is done at their turn, so a class's archives are never all unpacked at once.
import { copyFileSync, mkdirSync, statSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { causeOf } from "../../node/errors.ts";
import { BOUNDS } from "../bounds.ts";
import { filesIn, isFolder, javaFile, throwIfDiskIsFull, whereCommandRuns } from "./files.ts";
import type { Part } from "./submissions.ts";
import { Allowance, isZip, unzip } from "./zip.ts";

const DEEPEST_ZIP = 3;
const NO_PROGRAM = /\.(zip|pdf|txt|md|html|docx?|odt|png|jpe?g)$/i;

export interface Gathered {
  readonly folder: string;
  readonly notes: readonly string[];
}

/** Each file's name in the folder to be, and where it is now. Of two uploads under one name, the later counts. */
function layOut(parts: readonly Part[], notes: string[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const { path, ownName } of parts.toSorted((a, b) => b.order - a.order)) {
    for (const file of isFolder(path) ? filesIn(path) : [""]) {
      const name = file || (/^\.*$/.test(ownName) ? basename(path) : ownName);
      if (!files.has(name)) files.set(name, join(path, file));
      else if (
        !isZip(name) &&
        javaFile(join(path, file))?.publicClass !== javaFile(files.get(name) ?? "")?.publicClass
      )
        files.set(posix.join(basename(path), file), join(path, file));
      else notes.push(`${posix.join(basename(path), file)} was passed over for a later ${name}.`);
    }
  }
  return files;
}

function holdsProgram(files: ReadonlyMap<string, string>, run: string | undefined): boolean {
  if (run !== undefined) return [...files.keys()].some((name) => !NO_PROGRAM.test(name));
  return [...files.values()].map(javaFile).some((java) => java?.isGame || java?.hasMain);
}

function copy(files: ReadonlyMap<string, string>, folder: string, allowance: Allowance): Refusal | null {
  try {
    for (const path of files.values()) allowance.take(statSync(path).size);
    mkdirSync(folder);
    for (const [name, path] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      copyFileSync(path, join(folder, name));
    }
    return null;
  } catch (error) {
    throwIfDiskIsFull(error);
    return refuse(`What was handed in cannot be read: ${causeOf(error)}.`);
  }
}

/** A folder that needs nothing is used where it lies. Anything else is made in `scratch`. */
export async function gather(
  parts: readonly Part[],
  scratch: string,
  run: string | undefined,
): Promise<Gathered | Refusal> {
  const notes: string[] = [];
  const allowance = new Allowance({ files: BOUNDS.files, megabytes: BOUNDS.folderMegabytes });
  let files = layOut(parts, notes);
  let folder = parts.length === 1 && parts[0] && isFolder(parts[0].path) ? parts[0].path : null;
  for (let depth = 1; ; depth++) {
    const zips = [...files].filter(([name]) => isZip(name));
    if (zips.length === 0) break;
    if (holdsProgram(files, run)) {
      notes.push(...zips.map(([name]) => `${name} was not unpacked, since a program lies outside it.`));
      break;
    }
    if (depth > DEEPEST_ZIP) return refuse(`Its zips lie more than ${DEEPEST_ZIP} deep in each other.`);
    const into = join(scratch, `unpacked-${depth}`);
    mkdirSync(into);
    for (const [name, path] of zips) {
      const refusal = await unzip(
        path,
        zips.length > 1 ? join(into, name.replace(/\.zip$/i, "_zip")) : into,
        allowance,
      );
      if (refusal) return refuse(`${name} ${refusal.refusal}`);
    }
    files = new Map(filesIn(into).map((name) => [name, join(into, name)]));
    folder = into;
  }
  if (folder === null) {
    folder = join(scratch, "files");
    const refusal = copy(files, folder, allowance);
    if (refusal) return refusal;
  }
  const within = run === undefined ? null : whereCommandRuns(run, [...files.keys()]);
  return { folder: within ? join(folder, within) : folder, notes };
}
