import type { Edition } from "../engine/edition.ts";
import { nthSeed } from "../engine/seeds.ts";
import type { Batch } from "./batch.ts";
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
  difference: Estimate | null;
  /** Only with a review: what each kind of decision costs it, the costliest first. */
  lessons?: Lesson[];
}

/**
 * One bot's results so far, in memory that does not grow with the number of games.
 * @internal
 */
export class Tally {
  private readonly column: number;
  private readonly lead = new Moments();
  private readonly byScore = new Map<number, { score: number; games: number; firstGame: number }>();
  private readonly byVerdict: number[] = [];

  /** `column` is the bot's place among those that play. */
  constructor(column: number) {
    this.column = column;
  }

  add({ from, to, scores, verdicts }: Batch): void {
    const bots = scores.length / (to - from);
    for (let game = from, row = 0; game < to; game++, row += bots) {
      const score = scores[row + this.column] ?? 0;
      const verdict = verdicts[row + this.column] ?? 0;
      this.lead.add(score - (scores[row] ?? 0));
      this.byVerdict[verdict] = (this.byVerdict[verdict] ?? 0) + 1;
      const bar = this.byScore.get(score);
      if (bar) bar.games++;
      else this.byScore.set(score, { score, games: 1, firstGame: game });
    }
  }

  private rangeIn({ topScore }: Edition): Range {
    return scoreRange(
      topScore,
      [...this.byScore.keys()].reduce((best, score) => Math.max(best, score), 0),
    );
  }

  /** `first` is the first bot's tally. */
  report(bot: string, edition: Edition, firstSeed: string, first: Tally): BotReport {
    const range = this.rangeIn(edition);
    const bars = [...this.byScore.values()].sort((a, b) => a.score - b.score);
    const [worst = null, best = null] = [bars[0], bars.at(-1)].map(
      (bar) => bar && { seed: nthSeed(firstSeed, bar.firstGame), score: bar.score },
    );
    const scores = new Moments();
    for (const { score, games } of bars) scores.add(score, games);
    return {
      bot,
      ...scores.estimate(range),
      verdicts: Object.fromEntries(
        edition.verdicts.map((verdict, index) => [verdict, this.byVerdict[index] ?? 0]),
      ),
      histogram: bars.map(({ score, games }) => ({ score, games })),
      best,
      worst,
      difference: this.column > 0 ? this.lead.estimate(differenceRange(range, first.rangeIn(edition))) : null,
    };
  }
}
