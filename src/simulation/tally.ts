import type { Edition } from "../engine/edition.ts";
import { nthSeed } from "../engine/seeds.ts";
import { LuckTally } from "./adjustment.ts";
import type { Batch, Outcomes } from "./batch.ts";
import type { Lesson } from "./costs.ts";
import { differenceRange, type Estimate, Moments, type Range, scoreRange } from "./interval.ts";

export interface BotReport extends Estimate {
  bot: string;
  /** Games by verdict. */
  verdicts: Record<string, number>;
  /** Games by score, lowest first. */
  histogram: { score: number; games: number }[];
  /** The first game with the highest score, and the first with the lowest. Null when none was played. */
  best: { seed: string; score: number } | null;
  worst: { seed: string; score: number } | null;
  /** This bot's score less the first bot's, seed by seed. Null for the first bot. */
  difference: (Estimate & Pick<BotReport, "adjusted">) | null;
  /** Only when asked for: the same mean with the luck taken out, or null where there is no coach. */
  adjusted?: Estimate | null;
  /** Only with a review: what each kind of decision costs it, the costliest first. */
  lessons?: Lesson[];
}

/**
 * One bot's results so far, in memory that does not grow with the number of games.
 * @internal
 */
export class Tally {
  private readonly botIndex: number;
  private readonly lead = new Moments();
  private readonly luck = new LuckTally();
  private readonly luckOfLead = new LuckTally();
  private readonly byScore = new Map<number, { score: number; games: number; firstGame: number }>();
  private readonly byVerdict: number[] = [];

  /** `botIndex` is the bot's place among those that play. */
  constructor(botIndex: number) {
    this.botIndex = botIndex;
  }

  add({ from, to, outcomes, measured }: Batch): void {
    const { scores, verdicts } = outcomes[this.botIndex] as Outcomes;
    const firstScores = (outcomes[0] as Outcomes).scores;
    for (let game = from, index = 0; game < to; game++, index++) {
      const score = scores[index] ?? 0;
      const verdict = verdicts[index] ?? 0;
      this.lead.add(score - (firstScores[index] ?? 0));
      const luck = measured[this.botIndex]?.[index]?.luck;
      if (luck !== undefined) {
        this.luck.add(score, luck);
        this.luckOfLead.add(score - (firstScores[index] ?? 0), luck - (measured[0]?.[index]?.luck ?? 0));
      }
      this.byVerdict[verdict] = (this.byVerdict[verdict] ?? 0) + 1;
      const bar = this.byScore.get(score);
      if (bar) bar.games++;
      else this.byScore.set(score, { score, games: 1, firstGame: game });
    }
  }

  private rangeIn({ topScore }: Edition): Range {
    return scoreRange(topScore, this.byScore.keys());
  }

  /** `first` is the first bot's tally. */
  report(bot: string, edition: Edition, firstSeed: string, first: Tally, adjust: boolean): BotReport {
    const range = this.rangeIn(edition);
    const bars = [...this.byScore.values()].sort((a, b) => a.score - b.score);
    const [worst = null, best = null] = [bars[0], bars.at(-1)].map(
      (bar) => bar && { seed: nthSeed(firstSeed, bar.firstGame), score: bar.score },
    );
    const scores = new Moments();
    for (const { score, games } of bars) scores.add(score, games);
    const leadRange = differenceRange(range, first.rangeIn(edition));
    const adjusted = (luck: LuckTally, within: Range): Pick<BotReport, "adjusted"> =>
      adjust ? { adjusted: luck.isEmpty ? null : luck.adjustment(within).estimate } : {};
    return {
      bot,
      ...scores.estimate(range),
      ...adjusted(this.luck, range),
      verdicts: Object.fromEntries(
        edition.verdicts.map((verdict, index) => [verdict, this.byVerdict[index] ?? 0]),
      ),
      histogram: bars.map(({ score, games }) => ({ score, games })),
      best,
      worst,
      difference:
        this.botIndex > 0
          ? { ...this.lead.estimate(leadRange), ...adjusted(this.luckOfLead, leadRange) }
          : null,
    };
  }
}
