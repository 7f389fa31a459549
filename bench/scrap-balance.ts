import { asBot, loadCoach } from "../src/coach/coaches.ts";
import { plainBotOf, playOut } from "../src/engine/bots.ts";
import type { Bot, TableSource } from "../src/engine/edition.ts";
import { stepsOf } from "../src/engine/replay.ts";
import type { ScrapEdition } from "../src/games/scrap/actions.ts";
import { SCRAP, SPRINT } from "../src/games/scrap/editions.ts";
import { HOME } from "../src/games/scrap/rules.ts";
import { readTable } from "../src/node/tables.ts";
import { Moments } from "../src/simulation/interval.ts";
import { type Finding, percent } from "./measure.ts";

/** How one bot fared. Shares run from 0 to 1. */
interface Showing {
  mean: number;
  /** Half the width of the mean's 95% interval. */
  margin: number;
  median: number;
  /** The share of games that met the first quota, and of those that met the last of a fixed term. */
  firstQuota: number;
  retired: number;
  /** The moves in a game that are a tap of their own in the browser. */
  taps: number;
  /** Each site's share of the days spent salvaging. */
  sites: [name: string, share: number][];
  /** The share of games in which each item was bought. */
  items: [name: string, share: number][];
}

function shares(of: readonly { name: string }[], seen: readonly string[], total: number): [string, number][] {
  return of.map(({ name }) => [name, seen.filter((other) => other === name).length / total]);
}

function showingOf(edition: ScrapEdition, bot: Bot, games: number): Showing {
  const { sites, items, quotaDays } = edition.parameters;
  const [scores, landings, purchases]: [number[], string[], string[]] = [[], [], []];
  const moments = new Moments();
  let [firstQuota, retired, taps] = [0, 0, 0];
  for (let game = 0; game < games; game++) {
    const match = playOut(edition, `balance-${game}`, bot);
    for (const event of stepsOf(match).flatMap(({ events }) => events)) {
      if (event.type === "landed" && event.location !== HOME.name) landings.push(event.location);
      if (event.type === "bought") purchases.push(event.item);
      if (["landed", "bought", "expedition"].includes(event.type)) taps++;
      if (event.type === "left" && event.location !== HOME.name) taps++;
    }
    const { score, verdict } = match.outcome as { score: number; verdict: string };
    scores.push(score);
    moments.add(score);
    if (match.view.day > quotaDays) firstQuota++;
    if (verdict === "retired") retired++;
  }
  const { meanScore, standardError } = moments.estimate();
  return {
    mean: meanScore,
    margin: 1.96 * standardError,
    median: scores.toSorted((a, b) => a - b)[games >> 1] as number,
    firstQuota: firstQuota / games,
    retired: retired / games,
    taps: taps / games,
    sites: shares(sites, landings, landings.length),
    items: shares(items, purchases, games),
  };
}

function within(what: string, value: number, least: number, most: number, unit: string): Finding {
  return [what, `${value.toFixed(1)}${unit}`, `${least} to ${most}${unit}`, value >= least && value <= most];
}

/** Plays the coach and `careful` through the real game, on the same seeds. */
async function balanceOf(edition: ScrapEdition, tables: TableSource, games: number): Promise<Finding[]> {
  const coach = showingOf(edition, asBot(edition, await loadCoach(edition, tables)), games);
  const careful = showingOf(edition, plainBotOf(edition), games);
  const { level } = edition.voice.scale;
  const ratio = coach.mean / careful.mean;
  const length: Finding[] =
    edition.parameters.days === null
      ? [
          within("careful's mean", careful.mean, 32, 35, " days"),
          within("The coach's median game", coach.median, 40, 64, " days"),
        ]
      : [
          [
            "Games played to the last day's end",
            `coach ${percent(coach.retired)}, careful ${percent(careful.retired)}`,
          ],
          ["Taps in a game", `coach ${coach.taps.toFixed(0)}, careful ${careful.taps.toFixed(0)}`],
        ];
  return [
    [`Scrap, ${edition.rules}: coach`, `${level(coach.mean)} +/- ${level(coach.margin)}`],
    [`Scrap, ${edition.rules}: careful`, `${level(careful.mean)} +/- ${level(careful.margin)}`],
    ["The coach against careful", `${ratio.toFixed(2)}x`, "at least 1.5x", ratio >= 1.5],
    within("careful meets the first quota", 100 * careful.firstQuota, 95, 100, "%"),
    ...length,
    ...coach.sites.map(([site, share]) =>
      within(`The coach's salvage days at ${site}`, 100 * share, 2, 40, "%"),
    ),
    ...coach.items.map(([item, share]) => within(`Its games with ${item}`, 100 * share, 10, 100, "%")),
  ];
}

export async function scrapBalance(): Promise<Finding[]> {
  return [...(await balanceOf(SCRAP, readTable, 600)), ...(await balanceOf(SPRINT, readTable, 2000))];
}
