import { played } from "../scripts/played.ts";
import { asBot, loadCoach } from "../src/coach/coaches.ts";
import type { Bot } from "../src/engine/edition.ts";
import { stepsOf } from "../src/engine/replay.ts";
import { careful } from "../src/games/scrap/bots.ts";
import { SCRAP } from "../src/games/scrap/editions.ts";
import { CYCLE_DAYS, type ScrapView } from "../src/games/scrap/state.ts";
import { ITEMS, SITES } from "../src/games/scrap/world.ts";
import { readTable } from "../src/node/tables.ts";
import { Moments } from "../src/simulation/tally.ts";

/** How one bot fared. Shares run from 0 to 1. */
export interface Showing {
  meanDays: number;
  /** Half the width of the mean's 95% interval. */
  margin: number;
  medianDays: number;
  /** The share of games that met the first quota. */
  firstQuota: number;
  /** Each site's share of the days spent salvaging. */
  sites: Record<string, number>;
  /** The share of games in which each item was bought. */
  items: Record<string, number>;
}

export interface ScrapBalance {
  games: number;
  coach: Showing;
  careful: Showing;
  /** The coach's mean over `careful`'s. */
  ratio: number;
}

function shares(
  of: readonly { name: string }[],
  seen: readonly string[],
  total: number,
): Record<string, number> {
  return Object.fromEntries(
    of.map(({ name }) => [name, seen.filter((other) => other === name).length / total]),
  );
}

function showingOf(bot: Bot<ScrapView>, games: number): Showing {
  const scores: number[] = [];
  const landings: string[] = [];
  const purchases: string[] = [];
  for (let game = 0; game < games; game++) {
    const match = played(SCRAP, `balance-${game}`, bot);
    for (const event of stepsOf(match).flatMap(({ events }) => events)) {
      if (event.type === "landed" && SITES.some(({ name }) => name === event.location))
        landings.push(event.location);
      if (event.type === "bought") purchases.push(event.item);
    }
    scores.push(match.view.day);
  }
  const days = new Moments();
  for (const score of scores) days.add(score);
  const { meanScore, standardError } = days.estimate();
  return {
    meanDays: meanScore,
    margin: 1.96 * standardError,
    medianDays: scores.toSorted((a, b) => a - b)[Math.floor(games / 2)] ?? 0,
    firstQuota: scores.filter((score) => score > CYCLE_DAYS).length / games,
    sites: shares(SITES, landings, landings.length),
    items: shares(ITEMS, purchases, games),
  };
}

/** Plays the coach and `careful` through the real game, on the same seeds. */
export async function scrapBalance(games: number): Promise<ScrapBalance> {
  const coach = showingOf(asBot(SCRAP, await loadCoach(SCRAP, readTable)), games);
  const plain = showingOf(careful, games);
  return { games, coach, careful: plain, ratio: coach.meanDays / plain.meanDays };
}
