import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { solve } from "../src/games/scrap/coach/solver.ts";
import { TABLE_NAME } from "../src/games/scrap/coach/table.ts";

const file = `tables/${TABLE_NAME}.bin`;
const zipped = gzipSync(Buffer.concat(solve()), { level: 9 });
writeFileSync(new URL(`../${file}`, import.meta.url), zipped);
console.log(`Wrote ${file}: ${zipped.length} bytes.`);
