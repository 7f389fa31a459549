import { lstatSync } from "node:fs";
import { copyFile, mkdir, readdir, realpath, stat, symlink } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { grouped } from "../engine/wording.ts";
import type { Confinement } from "../node/programs/confinement.ts";
import { isWithin } from "../node/programs/installations.ts";
import { BOUNDS } from "./bounds.ts";

/** Installed libraries are large, and a program only reads them. */
const LIBRARIES = /^(node_modules|\.?venv)$/;
const SKIPPED = /^(\.(git|hg|svn|idea|gradle)|__MACOSX|\._.*)$/;

/** Where a solution runs. */
export interface Place {
  readonly cwd: string;
  readonly confinement: Confinement | undefined;
}

export interface Copy {
  readonly files: readonly string[];
  /** What a confined solution may see. */
  readonly confinement: Confinement;
}

/**
 * Copies a solution, so that whatever it writes while it runs lands in the copy. Paths are from the folder,
 * with forward slashes.
 */
export async function copySolution(folder: string, copy: string): Promise<Copy> {
  const root = await realpath(folder);
  const files: string[] = [];
  const links: string[] = [];
  const folders = [""];
  let bytes = 0;
  for (const within of folders) {
    for (const entry of await readdir(join(folder, within), { withFileTypes: true })) {
      const path = within + entry.name;
      if (SKIPPED.test(entry.name)) continue;
      if (LIBRARIES.test(entry.name)) links.push(path);
      else if (entry.isDirectory()) folders.push(`${path}/`);
      else {
        // A link is followed only to a file of the solution's own: not to a classmate's, and not in a circle.
        const real = await realpath(join(folder, path)).catch(() => "");
        const target = real !== "" && isWithin(root, real) ? await stat(real) : null;
        if (!target?.isFile()) continue;
        bytes += target.size;
        files.push(path);
      }
      if (files.length + folders.length > BOUNDS.files || bytes > BOUNDS.folderMegabytes * 2 ** 20)
        throw new Error(
          `it holds over ${grouped(BOUNDS.files)} files or ${BOUNDS.folderMegabytes} MB. Name the solution's own folder`,
        );
    }
  }
  for (const path of [...files, ...links]) await mkdir(dirname(join(copy, path)), { recursive: true });
  for (const path of files) await copyFile(join(folder, path), join(copy, path));
  for (const path of links) await symlink(resolve(folder, path), join(copy, path), "junction");
  // Libraries that are themselves a link could lead anywhere, such as to a classmate's work.
  const readable = links.map((path) => resolve(folder, path)).filter((path) => lstatSync(path).isDirectory());
  return { files: files.sort(), confinement: { readable, writable: [copy] } };
}
