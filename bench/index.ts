// `npm run bench` measures everything, and `npm run bench -- start size` only those parts.
import { availableParallelism, cpus } from "node:os";
import { GAP, line, table } from "../src/engine/passage.ts";
import { GAMES } from "../src/games/index.ts";
import { causeOf } from "../src/node/errors.ts";
import { complain, show } from "../src/node/io/screen.ts";
import { adjusted } from "./adjusted.ts";
import { league, programs } from "./bots.ts";
import { cards } from "./cards.ts";
import { check } from "./check.ts";
import { coach } from "./coach.ts";
import { error } from "./error.ts";
import { longGame } from "./long-game.ts";
import type { Finding } from "./measure.ts";
import { oneFile } from "./one-file.ts";
import { rating } from "./rating.ts";
import { reviewPage } from "./review-page.ts";
import { scrapBalance } from "./scrap-balance.ts";
import { simulator } from "./simulator.ts";
import { firstLoad } from "./size.ts";
import { start } from "./start.ts";
import { teaching } from "./teaching.ts";
import { variedRules } from "./varied-rules.ts";

async function size(): Promise<Finding[]> {
  return GAMES.map(({ game, title }) => {
    const bytes = firstLoad(game);
    return [
      `A first visit to ${title}, gzipped`,
      `${(bytes / 1000).toFixed(1)} kB`,
      "at most 60 kB",
      bytes <= 60_000,
    ];
  });
}

const PARTS = new Map<string, () => Promise<Finding[]>>([
  ["start", start],
  ["size", size],
  ["long-game", longGame],
  ["simulator", simulator],
  ["coach", coach],
  ["review-page", reviewPage],
  ["programs", programs],
  ["league", league],
  ["adjusted", adjusted],
  ["check", check],
  ["one-file", oneFile],
  ["varied-rules", variedRules],
  ["rating", rating],
  ["error", error],
  ["balance", scrapBalance],
  ["cards", cards],
  ["teaching", teaching],
]);

show([
  line(
    `Node ${process.version} on ${process.platform}, ${availableParallelism()} cores of ${cpus()[0]?.model}`,
  ),
]);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : PARTS.keys()) {
  show([GAP, line(name, "heading")]);
  try {
    const measure = PARTS.get(name);
    if (!measure) throw new Error(`the parts are ${[...PARTS.keys()].join(", ")}.`);
    const findings = await measure();
    const rows = findings.map(([what, figure, target, met]) => [
      what,
      figure,
      target ? `${met ? "met" : "MISSED"}: ${target}` : "",
    ]);
    show([table([], "lll", rows)]);
    if (findings.some(([, , , met]) => met === false)) process.exitCode = 1;
  } catch (failure) {
    complain(`NOT MEASURED: ${causeOf(failure)}`);
    process.exitCode = 1;
  }
}
