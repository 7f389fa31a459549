import { played, steadyBot } from "../scripts/played.ts";
import { asBot, loadCoach } from "../src/coach/coaches.ts";
import { weighSteps } from "../src/coach/weigh.ts";
import { type Bot, type Edition, editionTitle } from "../src/engine/edition.ts";
import { HAMMURABI, HAMMURABI_1978 } from "../src/games/hammurabi/editions.ts";
import { SCRAP } from "../src/games/scrap/editions.ts";
import { readTable } from "../src/node/tables.ts";
import { Moments } from "../src/simulation/interval.ts";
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
    luck.add([...weighSteps(match, coach)].reduce((sum, move) => sum + move.luck, 0));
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
  return findings;
}
