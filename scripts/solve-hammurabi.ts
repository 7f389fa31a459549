import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { pack } from "../src/games/hammurabi/coach/packing.ts";
import { solve } from "../src/games/hammurabi/coach/solver.ts";
import { HAMMURABI, HAMMURABI_1978 } from "../src/games/hammurabi/editions.ts";

for (const { game, rules, laws } of [HAMMURABI, HAMMURABI_1978]) {
  const file = `tables/${game}-${rules}.bin`;
  const zipped = gzipSync(pack(solve(laws)), { level: 9 });
  writeFileSync(new URL(`../${file}`, import.meta.url), zipped);
  console.log(`${file}: ${zipped.length} bytes`);
}
