// How much of the gap from the plain bot to the coach each card closes, on seeds that no search for a card has seen.
import { cardBot } from "../src/coach/cards.ts";
import { asBot, loadCoach } from "../src/coach/coaches.ts";
import { luckCorrectionOf } from "../src/coach/luck-correction.ts";
import { plainBotOf, playOut } from "../src/engine/bots.ts";
import type { CardRule } from "../src/engine/card.ts";
import type { Bot, Edition } from "../src/engine/edition.ts";
import { HAMMURABI, HAMMURABI_1978, MERCHANT } from "../src/games/hammurabi/editions.ts";
import { SCRAP, SPRINT } from "../src/games/scrap/editions.ts";
import { readTable } from "../src/node/tables.ts";
import { meanOf, scoreOf } from "./games.ts";
import { type Finding, percent } from "./measure.ts";

/** The coach plays slowly, so it plays fewer games than the others, and has its luck taken out. */
const SETS: readonly [edition: Edition, target: number, games: number, coachsGames: number][] = [
  [HAMMURABI, 0.85, 100_000, 500],
  [HAMMURABI_1978, 0.85, 100_000, 500],
  [MERCHANT, 0.95, 200_000, 2000],
  [SCRAP, 0.85, 15_000, 250],
  [SPRINT, 0.9, 150_000, 2000],
];

async function sharesOf(
  edition: Edition,
  target: number,
  games: number,
  coachsGames: number,
): Promise<Finding[]> {
  const card = await edition.loadCard?.();
  if (!card) throw new Error(`${edition.title}, ${edition.rules}, has no card.`);
  const coach = await loadCoach(edition, readTable);
  const played = (bot: Bot, count: number, measure = scoreOf): number[] =>
    Array.from({ length: count }, (_, game) => measure(playOut(edition, `unseen-${game}`, bot)));
  const best = meanOf(
    played(asBot(edition, coach), coachsGames, (match) => scoreOf(match) - luckCorrectionOf(match, coach)),
  );
  const plain = played(plainBotOf(edition), games);
  const [top, bottom] = [best.mean, meanOf(plain).mean];
  const { level } = edition.voice.scale;

  function measure(rules: readonly CardRule[]): [share: number, figure: string] {
    const scores = played(cardBot(edition, rules), games);
    const { mean } = meanOf(scores);
    const share = (mean - bottom) / (top - bottom);
    // The interval of a ratio, by the delta method.
    const paired = meanOf(scores.map((score, game) => score - (1 - share) * (plain[game] as number)));
    const margin = Math.hypot(paired.margin, share * best.margin) / (top - bottom);
    return [share, `${percent(share)} +/- ${percent(margin)}, ${level(mean)}`];
  }

  const [share, figure] = measure(card.rules);
  const humane = card.humane && measure(card.humane.rules)[1];
  return [
    [
      `${edition.title}, ${edition.rules}: from ${level(bottom)} to ${level(top)}`,
      figure,
      `at least ${100 * target}% of the gap`,
      share >= target,
    ],
    ...(humane ? [["The same, feeding everyone", humane] as const] : []),
  ];
}

export async function cards(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const set of SETS) findings.push(...(await sharesOf(...set)));
  return findings;
}
