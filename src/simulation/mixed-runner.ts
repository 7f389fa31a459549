import { nthSeed } from "../engine/seeds.ts";
import type { Batch, Played, Runner } from "./batch.ts";
import type { GameCosts } from "./costs.ts";
import { type Failure, isFault } from "./failure.ts";
import type { ThreadRunner } from "./thread-runner.ts";

export interface Reviewed extends Played {
  /** In the order of a batch's `scores`. */
  readonly costs?: readonly GameCosts[];
}

/**
 * One core's share of a run that has programs or a review. Each part plays its own bots' games of a batch in turn,
 * and then the reviewer weighs them all.
 */
export class MixedRunner {
  private readonly seed: string;
  private readonly parts: readonly Runner[];
  private readonly reviewer: ThreadRunner | null;
  private last: Promise<Reviewed | Failure> | null = null;

  /** `reviewer` is one of the parts. */
  constructor(seed: string, parts: readonly Runner[], reviewer: ThreadRunner | null) {
    this.seed = seed;
    this.parts = parts;
    this.reviewer = reviewer;
  }

  play(batch: Batch): Promise<Reviewed | Failure> {
    const next = (): Promise<Reviewed | Failure> =>
      this.playNow({ ...batch, keepMoves: this.reviewer !== null });
    this.last = this.last?.then((result) => (isFault(result) ? result : next())) ?? next();
    return this.last;
  }

  async close(): Promise<void> {
    await Promise.all(this.parts.map((part) => part.close()));
  }

  private async playNow(batch: Batch): Promise<Reviewed | Failure> {
    const began = performance.now();
    const moves: string[][] = [];
    const failures: Failure[] = [];
    for (const part of this.parts) {
      const result = await part.play(batch);
      if (!isFault(result)) Object.assign(moves, result.moves);
      else if (result.game === batch.from) return result;
      else failures.push(result);
    }
    const [earliest] = failures.sort((a, b) => a.game - b.game);
    if (earliest) return earliest;
    const bots = batch.scores.length / (batch.to - batch.from);
    const costs = await this.reviewer?.review(
      moves.map((moves, entry) => ({
        seed: nthSeed(this.seed, batch.from + Math.floor(entry / bots)),
        moves,
      })),
    );
    return isFault(costs)
      ? costs
      : { milliseconds: performance.now() - began, moves: [], ...(costs && { costs }) };
  }
}
