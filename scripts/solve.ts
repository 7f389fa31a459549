// Writes the coach's tables again. Hurkle needs none.
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { pack } from "../src/games/hammurabi/coach/packing.ts";
import { solve as solveHammurabi } from "../src/games/hammurabi/coach/solver.ts";
import { HAMMURABI, HAMMURABI_1978 } from "../src/games/hammurabi/editions.ts";

function write(name: string, table: Uint8Array): void {
  const file = `tables/${name}.bin`;
  const zipped = gzipSync(table, { level: 9 });
  writeFileSync(new URL(`../${file}`, import.meta.url), zipped);
  console.log(`${file}: ${zipped.length} bytes`);
}

for (const { game, rules, laws } of [HAMMURABI, HAMMURABI_1978])
  write(`${game}-${rules}`, pack(solveHammurabi(laws)));
