import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const solution = (name: string): string =>
  fileURLToPath(new URL(`solutions/${name}`, import.meta.url));

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export const PLAIN: string = readFileSync(solution("plain/Hammurabi.java"), "utf8");

/** The plain solution, with each first piece of text replaced by the one after it. */
export function changed(...pieces: string[]): string {
  let text = PLAIN;
  for (let at = 0; at < pieces.length; at += 2) {
    const [from = "", to = ""] = pieces.slice(at);
    if (text.split(from).length !== 2) throw new Error(`The plain solution does not say ${from} just once.`);
    text = text.replace(from, () => to);
  }
  return text;
}
