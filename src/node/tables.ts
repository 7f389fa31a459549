import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { tableFile } from "../engine/coach.ts";
import type { Edition } from "../engine/edition.ts";

// The package ships one copy of the tables, which the browser app shares. The source reads the originals.
const FOLDER = import.meta.url.endsWith(".ts") ? "../../tables/" : "../web/tables/";

export async function readTable(edition: Edition): Promise<Uint8Array> {
  return gunzipSync(await readFile(new URL(`${FOLDER}${tableFile(edition)}`, import.meta.url)));
}
