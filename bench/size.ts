import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const APP = new URL("../dist/web/", import.meta.url);

/**
 * The gzipped size of each file that a first visit needs before it can play: the page, and all that the page
 * names. Vite names every script that is imported at the start. The coach, its tables and the offline copy
 * come later.
 */
export function firstLoadFiles(): Map<string, number> {
  const page = readFileSync(new URL("index.html", APP), "utf8");
  const named = [...page.matchAll(/\b(?:src|href)="(?:\.\/)?([^"]+)"/g)].flatMap(([, path]) => path ?? []);
  return new Map(
    ["index.html", ...named].map((path) => [path, gzipSync(readFileSync(new URL(path, APP))).length]),
  );
}

/** The first load of the built browser app, in gzipped bytes. */
export function firstLoad(): number {
  return [...firstLoadFiles().values()].reduce((sum, bytes) => sum + bytes, 0);
}
