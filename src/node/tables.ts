import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";

// The package ships one copy of the tables, which the browser app shares. The source reads the originals.
const FOLDER = import.meta.url.endsWith(".ts") ? "../../tables/" : "../web/tables/";

export async function readTable(name: string): Promise<Uint8Array> {
  return gunzipSync(await readFile(new URL(`${FOLDER}${name}.bin`, import.meta.url)));
}
