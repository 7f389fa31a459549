// `npm run solve` writes the coach's tables again, and `npm run solve -- scrap-sprint` only that one.
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Edition } from "../src/engine/edition.ts";
import { tableFile } from "../src/engine/edition.ts";
import { PRESETS } from "../src/games/index.ts";

/** What the solver of a game with tables exports: the table on the fine grid, which takes too long for users. */
interface SolverModule {
  shippedTable(edition: Edition): Uint8Array;
}

const wanted = process.argv.slice(2);
const editions = PRESETS.editions.filter(
  (edition) =>
    edition.loadSolver && (wanted.length === 0 || wanted.some((name) => tableFile(edition).startsWith(name))),
);
if (editions.length === 0) throw new Error(`No table's name begins with ${wanted.join(" or ")}.`);
for (const edition of editions) {
  const { shippedTable }: SolverModule = await import(`../src/games/${edition.game}/coach/solver/solver.ts`);
  const file = `tables/${tableFile(edition)}`;
  const zipped = gzipSync(shippedTable(edition), { level: 9 });
  writeFileSync(new URL(`../${file}`, import.meta.url), zipped);
  console.log(`${file}: ${zipped.length} bytes`);
}
