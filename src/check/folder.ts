import { copyFile, mkdir, readdir, stat, symlink } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { grouped } from "../engine/wording.ts";
import { BOUNDS } from "./bounds.ts";

/** Installed libraries are large, and a program only reads them. */
const LIBRARIES = /^(node_modules|\.?venv)$/;
const SKIPPED = /^(\.(git|hg|svn|idea|gradle)|__MACOSX|\._.*)$/;

/**
 * Copies a solution, so that whatever it writes while it runs lands in the copy. Gives the paths of its
 * files, from the folder and with forward slashes.
 */
export async function copySolution(folder: string, copy: string): Promise<string[]> {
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
        // A link is followed to a file, but not to a folder, where it could lead in a circle.
        const target = await stat(join(folder, path)).catch(() => null);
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
  return files.sort();
}
