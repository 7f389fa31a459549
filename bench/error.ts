import { played, steadyBot } from "../scripts/played.ts";
import { asBot, loadCoach } from "../src/coach/coaches.ts";
import { weigh } from "../src/coach/review.ts";
import { type Bot, type Edition, editionTitle } from "../src/engine/edition.ts";
import { HAMMURABI, HAMMURABI_1978 } from "../src/games/hammurabi/editions.ts";
import { errorsIn } from "../src/games/scrap/coach/error.ts";
import { readDawns } from "../src/games/scrap/coach/table.ts";
import { SCRAP } from "../src/games/scrap/editions.ts";
import { readTable } from "../src/node/tables.ts";
import { Moments } from "../src/simulation/tally.ts";
import type { Finding } from "./measure.ts";

/** An exact solver would find no luck on average, whoever played. */
async function meanLuck(
  edition: Edition,
  who: string,
  bot: Bot,
  games: number,
  most: number,
): Promise<Finding> {
  const coach = await loadCoach(edition, readTable);
  const luck = new Moments();
  for (let game = 0; game < games; game++) {
    const match = played(edition, `error-${game}`, bot);
    luck.add(weigh(match, coach, match.outcome?.score ?? 0).reduce((sum, move) => sum + move.luck, 0));
  }
  const { meanScore: mean, standardError } = luck.estimate();
  return [
    `${editionTitle(edition)}: mean luck in ${games} games of ${who}`,
    `${mean.toFixed(3)} +/- ${(1.96 * standardError).toFixed(3)}`,
    `within ${most}, beyond sampling`,
    Math.abs(mean) <= most + 1.96 * standardError,
  ];
}

export async function error(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [edition, steady, games, most] of [
    [HAMMURABI, "steward", 5000, 0.03],
    [HAMMURABI_1978, "steward", 5000, 0.03],
    [SCRAP, "careful", 500, 1],
  ] as const) {
    const coach = asBot(edition, await loadCoach(edition, readTable));
    findings.push(
      await meanLuck(edition, steady, steadyBot(edition), games, most),
      await meanLuck(edition, "the coach", coach, games, most),
    );
  }
  const coach = asBot(SCRAP, await loadCoach(SCRAP, readTable));
  const matches = Array.from({ length: 100 }, (_, game) => played(SCRAP, `error-${game}`, coach));
  const errors = errorsIn(readDawns(await readTable(SCRAP)), matches);
  const at = (share: number): string | undefined =>
    errors[Math.floor(share * (errors.length - 1))]?.toFixed(3);
  return [
    ...findings,
    [
      `Scrap: the table's error at ${errors.length} dawns`,
      `median ${at(0.5)}, 99th percentile ${at(0.99)}, largest ${at(1)}`,
    ],
  ];
}
