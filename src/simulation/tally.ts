import type { Edition } from "../engine/edition.ts";
import { nthSeed } from "../engine/seeds.ts";
import type { Batch } from "./batch.ts";

/** A mean with its 95% interval, by the normal approximation. */
export interface Estimate {
  meanScore: number;
  standardError: number;
  interval: [low: number, high: number];
}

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
}

/**
 * Running sums. For whole scores they are exact, so the order of the games makes no difference.
 * @internal
 */
export class Moments {
  private count = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  estimate(): Estimate {
    const { count, sum, squares } = this;
    const meanScore = count > 0 ? sum / count : 0;
    const standardError =
      count > 1 ? Math.sqrt(Math.max(0, squares - sum * meanScore) / (count - 1) / count) : 0;
    return {
      meanScore,
      standardError,
      interval: [meanScore - 1.96 * standardError, meanScore + 1.96 * standardError],
    };
  }
}

/** One bot's results so far, in memory that does not grow with the number of games. */
export class Tally {
  private readonly column: number;
  private readonly scores = new Moments();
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
      this.scores.add(score);
      this.lead.add(score - (scores[row] ?? 0));
      this.byVerdict[verdict] = (this.byVerdict[verdict] ?? 0) + 1;
      const bar = this.byScore.get(score);
      if (bar) bar.games++;
      else this.byScore.set(score, { score, games: 1, firstGame: game });
    }
  }

  report(bot: string, edition: Edition, firstSeed: string): BotReport {
    const bars = [...this.byScore.values()].sort((a, b) => a.score - b.score);
    const [worst = null, best = null] = [bars[0], bars.at(-1)].map(
      (bar) => bar && { seed: nthSeed(firstSeed, bar.firstGame), score: bar.score },
    );
    return {
      bot,
      ...this.scores.estimate(),
      verdicts: Object.fromEntries(
        edition.verdicts.map((verdict, index) => [verdict, this.byVerdict[index] ?? 0]),
      ),
      histogram: bars.map(({ score, games }) => ({ score, games })),
      best,
      worst,
      difference: this.column > 0 ? this.lead.estimate() : null,
    };
  }
}
