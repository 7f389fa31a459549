import { type Batch, type Outcomes, partOf } from "./batch.ts";
import { type Failure, STOPPED } from "./failure.ts";
import type { Job } from "./job.ts";
import type { Thread } from "./modules/thread.ts";
import type { Launch } from "./programs/launch.ts";
import { ProgramRunner } from "./programs/runner.ts";
import type { Runner } from "./runner.ts";

/** For each game of a batch. */
type Moves = (readonly string[])[];

/** One worker's share of a job. The bots play each batch in turn, and then the lane's thread measures the games. */
export class Lane {
  /** How many batches it has in hand. */
  backlog = 0;
  private readonly job: Job;
  private readonly thread: Thread;
  private readonly runners: readonly Runner[];
  private lastPlay: Promise<unknown> = Promise.resolve();
  private failure: Failure | null = null;

  /** `launches` has one for each bot that runs as a program, and null for each of the others. */
  constructor(job: Job, thread: Thread, launches: readonly (Launch | null)[]) {
    this.job = job;
    this.thread = thread;
    this.runners = job.bots.map((bot, botIndex) => {
      const launch = launches[botIndex];
      return launch ? new ProgramRunner(job, launch) : thread.runnerFor(bot, job.onMove);
    });
  }

  get megabytes(): number {
    return this.runners.reduce((sum, runner) => sum + (runner.megabytes?.() ?? 0), 0);
  }

  /** Fills in the batch. Gives the milliseconds of work that it took, or the failure that ends the job. */
  async play(batch: Batch): Promise<number | Failure> {
    const { measures = [] } = this.job;
    this.backlog++;
    try {
      // Only the playing waits its turn, so a program gets on with the next batch while this one is measured.
      const playing = this.lastPlay.then(() => this.playAll(batch));
      this.lastPlay = playing;
      const played = await playing;
      if ("reason" in played) return played;
      let { milliseconds } = played;
      for (const games of measures.length > 0 ? played.moves : []) {
        const result = await this.thread.measure(measures, batch.from, games);
        if ("reason" in result) return result;
        batch.measured.push(result.measured);
        milliseconds += result.milliseconds;
      }
      return milliseconds;
    } finally {
      this.backlog--;
    }
  }

  /** Once all its batches are played. */
  async finish(): Promise<Failure[]> {
    const failures = await Promise.all(this.runners.map((runner) => runner.finish?.()));
    return failures.flatMap((failure) => failure ?? []);
  }

  async close(): Promise<void> {
    this.failure ??= { ...STOPPED, botIndex: 0, game: 0, moves: null };
    await Promise.all(this.runners.map((runner) => runner.close?.()));
  }

  private async playAll(batch: Batch): Promise<{ moves: Moves[]; milliseconds: number } | Failure> {
    if (this.failure) return this.failure;
    const began = performance.now();
    const moves: Moves[] = [];
    for (const botIndex of this.runners.keys()) moves.push(await this.playBot(botIndex, batch));
    return this.failure ?? { moves, milliseconds: performance.now() - began };
  }

  private async playBot(botIndex: number, batch: Batch): Promise<Moves> {
    const { measures = [], tolerate } = this.job;
    const runner = this.runners[botIndex] as Runner;
    const whole = batch.outcomes[botIndex] as Outcomes;
    // Once one bot has failed, all that matters is whether another does so in an earlier game.
    const to = this.failure?.game ?? batch.to;
    const moves: Moves = [];
    for (let from = batch.from; from < to; ) {
      const outcomes = partOf(whole, from - batch.from);
      const played = await runner.play({ botIndex, from, to, outcomes, keepMoves: measures.length > 0 });
      for (const game of played.moves) moves.push(game);
      const { failure } = played;
      if (!failure) break;
      // A runner gives a failure in an earlier game only when that has not been tolerated.
      if (this.failure || failure.game < from || !tolerate?.(failure)) {
        if (!this.failure || failure.game < this.failure.game) this.failure = failure;
        break;
      }
      outcomes.scores[failure.game - from] = this.job.setting.edition.forfeitScore?.() ?? 0;
      outcomes.verdicts[failure.game - from] = 0;
      moves.push(failure.moves ?? []);
      from = failure.game + 1;
    }
    return moves;
  }
}
