// How well one game's rating orders players of known strength: the coach, with a share of its turns handed over.
import { asBot, loadCoach } from "../src/coach/coaches.ts";
import { type Grade, type Rated, rate } from "../src/coach/grade.ts";
import { totalCost, weighSteps } from "../src/coach/weigh.ts";
import { plainBotOf, playOut } from "../src/engine/bots.ts";
import type { Card } from "../src/engine/card.ts";
import type { Coach } from "../src/engine/coach.ts";
import { type Bot, type Edition, editionTitle } from "../src/engine/edition.ts";
import { orThrow } from "../src/engine/refusal.ts";
import { luckOf } from "../src/engine/seeds.ts";
import { findEdition } from "../src/games/index.ts";
import { intervalsOf } from "../src/history/ranking.ts";
import { meanOf } from "../src/history/stats.ts";
import { readTable } from "../src/node/tables.ts";
import { type Finding, percent, whole } from "./measure.ts";

/** The best player first. */
const SHARES_HANDED = [0, 0.15, 0.5, 1];
const SEEDS_FOR_A_CLASS = 5;

interface Played extends Rated {
  readonly cost: number;
  /** The ratings if luck had ended the game at each of the early ends. */
  readonly early: readonly number[];
}

const mean = (values: readonly number[]): number => meanOf(values) ?? 0;

function play(
  edition: Edition,
  coach: Coach,
  card: Card | undefined,
  seed: string,
  share: number,
  ends: readonly number[],
): Played {
  const { moment } = edition.voice;
  const luck = luckOf(`${seed} ${share}`, 0);
  const bots = new Map<string, Bot>();
  const match = playOut(edition, seed, (view, prompt, random) => {
    if (!bots.has(moment(view)))
      bots.set(moment(view), luck.fraction() < share ? plainBotOf(edition) : asBot(edition, coach));
    return (bots.get(moment(view)) as Bot)(view, prompt, random);
  });
  const steps = [...weighSteps(match, coach)];
  const early = ends.map((end) => {
    const opening = [...bots.keys()].slice(0, end);
    return rate({ match, coach, card, moves: steps.filter(({ view }) => opening.includes(moment(view))) })
      .rating;
  });
  return { ...rate({ match, coach, card, moves: steps }), cost: totalCost(steps), early };
}

/** For each seed, the share of its pairs of players that a measure puts in order. A tie counts as half. */
function ordered(seeds: readonly Played[][], lead: (better: Played, worse: Played) => number): number[] {
  return seeds.map((games) =>
    mean(
      games.flatMap((better, at) =>
        games.slice(at + 1).map((worse) => (1 + Math.sign(lead(better, worse))) / 2),
      ),
    ),
  );
}

function margin(values: readonly number[]): number {
  const middle = mean(values);
  return 1.96 * Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / values.length);
}

function spreadOf(games: readonly Played[]): string {
  const grades: Grade[] = ["excellent", "good", "fair", "weak", "poor", "unproven"];
  const shares = grades.map(
    (wanted) => [wanted, mean(games.map(({ grade }) => Number(grade === wanted)))] as const,
  );
  return shares.flatMap(([grade, share]) => (share > 0 ? `${percent(share)} ${grade}` : [])).join(", ");
}

/** How often the interval from a few seeds holds the player's mean rating over them all. */
function coverage(players: readonly Played[][]): number {
  const ratings = players.map((games) => games.map(({ rating }) => rating));
  const truths = ratings.map(mean);
  const classes = Array.from({ length: Math.floor((players[0]?.length ?? 0) / SEEDS_FOR_A_CLASS) }, (_, at) =>
    intervalsOf(ratings.map((own) => own.slice(at * SEEDS_FOR_A_CLASS, (at + 1) * SEEDS_FOR_A_CLASS))),
  );
  return mean(
    classes.flatMap((all) =>
      all.map(([low, high], at) => Number(low <= (truths[at] ?? 0) && (truths[at] ?? 0) <= high)),
    ),
  );
}

async function measure(
  game: string,
  rules: string,
  count: number,
  ends: readonly number[],
  toBeat?: number,
): Promise<Finding[]> {
  const edition = orThrow(findEdition(game, rules));
  const coach = await loadCoach(edition, readTable);
  const card = await edition.loadCard?.();
  const seeds = Array.from({ length: count }, (_, at) =>
    SHARES_HANDED.map((share) => play(edition, coach, card, `rated-${at}`, share, ends)),
  );
  const players = SHARES_HANDED.map((_, at) => seeds.map((games) => games[at] as Played));
  const byRating = ordered(seeds, (better, worse) => better.rating - worse.rating);
  const byCost = ordered(seeds, (better, worse) => Number((worse.cost - better.cost).toFixed(9)));
  const title = editionTitle(edition);
  const order = `${percent(mean(byRating))} ± ${percent(margin(byRating))}; by cost ${percent(mean(byCost))}`;
  const earlyEnds = ends.map((end, at): Finding => {
    const changes = players
      .slice(1)
      .map((games) => mean(games.map(({ early, rating }) => (early[at] ?? rating) - rating)));
    return [
      `${title}: an end ${game === "scrap" ? "on day" : "in year"} ${end} changes the mean rating at 15%, 50% and all`,
      changes.map((change) => change.toFixed(1)).join(", "),
      "no rise",
      changes.every((change) => change < 0.05),
    ];
  });
  return [
    [
      `${title}: pairs in order, ${whole(count)} seeds`,
      order,
      toBeat ? `over ${percent(toBeat)}` : undefined,
      toBeat ? mean(byRating) > toBeat : undefined,
    ],
    [`${title}: grades of the coach`, spreadOf(players[0] ?? [])],
    [`${title}: grades of ${edition.plainBot}`, spreadOf(players.at(-1) ?? [])],
    [
      `${title}: 95% intervals of ${SEEDS_FOR_A_CLASS} seeds that hold`,
      percent(coverage(players)),
      "at least 93%",
      coverage(players) >= 0.93,
    ],
    ...earlyEnds,
  ];
}

export async function rating(): Promise<Finding[]> {
  return [
    ...(await measure("scrap", "sprint", 600, [4], 0.94)),
    ...(await measure("scrap", "standard", 20, [4, 32])),
    ...(await measure("hammurabi", "merchant", 800, [4], 0.9)),
    ...(await measure("hammurabi", "standard", 120, [4])),
    ...(await measure("hammurabi", "1978", 60, [4])),
  ];
}
