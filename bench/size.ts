import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const APP = new URL("../dist/web/", import.meta.url);
const read = (path: string): Buffer => readFileSync(new URL(path, APP));

/** Vite's list of what it built, by source file. */
type Manifest = Record<string, { file: string; css?: string[]; imports?: string[] }>;

/** The files that a first visit needs before it can play a game: the page, all that it names, and the game's screen. */
export function firstLoadFiles(game: string): Set<string> {
  const manifest: Manifest = JSON.parse(read("files.json").toString());
  const broughtBy = (source: string): string[] => {
    const { file = source, css = [], imports = [] } = manifest[source] ?? {};
    return [file, ...css, ...imports.flatMap(broughtBy)];
  };
  const page = read("index.html").toString();
  const named = [...page.matchAll(/\b(?:src|href)="(?:\.\/)?([^"]+)"/g)].flatMap(([, path]) => path ?? []);
  return new Set(["index.html", ...named, ...broughtBy(`../games/${game}/screen/screen.tsx`)]);
}

/** In gzipped bytes. */
export function firstLoad(game: string): number {
  return [...firstLoadFiles(game)].reduce((sum, path) => sum + gzipSync(read(path)).length, 0);
}
