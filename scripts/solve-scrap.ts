import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Bot } from "../src/engine/edition.ts";
import { careful } from "../src/games/scrap/bots.ts";
import { loadCoach } from "../src/games/scrap/coach/coach.ts";
import { errorsIn } from "../src/games/scrap/coach/error.ts";
import { solve } from "../src/games/scrap/coach/solver.ts";
import { readDawns, TABLE_NAME } from "../src/games/scrap/coach/table.ts";
import type { ScrapView } from "../src/games/scrap/state.ts";

const file = `tables/${TABLE_NAME}.bin`;
const table = Buffer.concat(solve());
const zipped = gzipSync(table, { level: 9 });
writeFileSync(new URL(`../${file}`, import.meta.url), zipped);
console.log(`Wrote ${file}: ${zipped.length} bytes.`);

function reportError(name: string, bot: Bot<ScrapView>, games: number): void {
  const errors = errorsIn(readDawns(table), bot, games);
  const at = (share: number): string => errors[Math.floor(share * (errors.length - 1))]?.toFixed(3) ?? "none";
  console.log(
    `Error in days over ${errors.length} of ${name}'s dawns: median ${at(0.5)}, 99th percentile ${at(0.99)}, largest ${at(1)}.`,
  );
}

const coach = await loadCoach(async () => table);
reportError("the coach", (view, prompt) => coach.best(view, prompt).move, 100);
reportError("careful", careful, 20);
