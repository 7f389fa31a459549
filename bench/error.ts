import { asBot, loadCoach } from "../src/coach/coaches.ts";
import { editionTitle } from "../src/engine/edition.ts";
import { HAMMURABI, HAMMURABI_1978, MERCHANT } from "../src/games/hammurabi/editions.ts";
import { SCRAP, SPRINT } from "../src/games/scrap/editions.ts";
import { readTable } from "../src/node/tables.ts";
import { gamesOf, meanInReviews } from "./games.ts";
import type { Finding } from "./measure.ts";

export async function error(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [edition, games, most] of [
    [HAMMURABI, 1000, 0.03],
    [HAMMURABI_1978, 600, 0.03],
    [MERCHANT, 1500, 0.03],
    [SCRAP, 40, 1],
    [SPRINT, 300, 40],
  ] as const) {
    const coach = await loadCoach(edition, readTable);
    findings.push([`${editionTitle(edition)}: the table's tolerance`, `${coach.tolerance}`]);
    for (const [who, bot] of [
      [edition.plainBot, undefined],
      ["the coach", asBot(edition, coach)],
    ] as const) {
      const { mean, margin, text } = meanInReviews("luck", gamesOf(edition, "error", games, bot), coach);
      findings.push([
        `Mean luck in ${games} games of ${who}`,
        text,
        `within ${most}, beyond sampling`,
        Math.abs(mean) <= most + margin,
      ]);
    }
  }
  return findings;
}
