import { grouped } from "../../engine/wording.ts";
import type { Batch } from "../batch.ts";
import { type BotFault, type Failure, fault, tookOver } from "../failure.ts";
import type { Job } from "../job.ts";
import type { Thread } from "../modules/thread.ts";
import type { BotSource } from "../players.ts";
import { schedule } from "../scheduler.ts";
import type { Setting } from "../setting.ts";

const MOST_HANGS = 3;
/** A program that crashes in this many games before its first move is not going to start. */
const MOST_FALSE_STARTS = 3;
const MOST_MEGABYTES = 1000;
/** An entry that stays just within the limit for each move must not hold up the league for days. */
const SECONDS_OF_GRACE = 60;

/** One entry of a league, and how it fares. */
export class Entry {
  readonly source: BotSource;
  /** For each game. A failed one has 0, or the edition's `forfeitScore`. */
  readonly scores: Float64Array;
  /** What chance added to each game, as far as it got. A failed game keeps its luck, or failing could shed it. */
  readonly lucks: Float32Array;
  readonly failedGames: number[] = [];
  firstFailure: Failure | null = null;
  forfeit: BotFault | null = null;
  private recorded = 0;
  private hangs = 0;
  private falseStarts = 0;

  constructor(source: BotSource, games: number) {
    this.source = source;
    this.scores = new Float64Array(games);
    this.lucks = new Float32Array(games);
  }

  get failures(): number {
    return this.failedGames.length;
  }

  get finished(): boolean {
    return this.forfeit !== null || this.recorded === this.scores.length;
  }

  /** Plays all its games, whatever the bot does, unless the signal ends that. `onGames` hears of each stretch. */
  async play(
    { setting, league }: Pick<Job, "setting" | "league">,
    thread: Thread,
    signal: AbortSignal,
    onGames: (games: number) => void,
  ): Promise<void> {
    const stop = new AbortController();
    const failure = await schedule(
      {
        setting,
        bots: [this.source],
        games: this.scores.length,
        measures: setting.coach ? ["luck"] : [],
        league,
        signal: stop.signal,
        onBatch: (batch) => {
          this.record(batch);
          onGames(batch.to - batch.from);
        },
        tolerate: (failure) => this.count(failure),
        onTick: (seconds, megabytes) => {
          this.forfeit ??= this.overLimit(setting, seconds, megabytes);
          if (this.forfeit || signal.aborted) stop.abort();
        },
      },
      [thread],
    );
    // A crash on a last line is known only after its game was recorded.
    for (const game of this.failedGames) this.scores[game] = setting.edition.forfeitScore?.() ?? 0;
    this.forfeit ??= failure;
    if (this.forfeit) onGames(this.scores.length - this.recorded);
  }

  private record({ from, to, outcomes, measured }: Batch): void {
    for (const { scores } of outcomes) this.scores.set(scores, from);
    for (const [index, { luck = 0 }] of measured[0]?.entries() ?? []) this.lucks[from + index] = luck;
    this.recorded = to;
  }

  /** False when the failure costs it more than the game. */
  private count(failure: Failure): boolean {
    const { kind, game, moves } = failure;
    if (kind === "start" || kind === "machine" || moves === null) return false;
    this.failedGames.push(game);
    this.firstFailure ??= failure;
    if (kind === "hang") this.hangs++;
    if (kind === "crash" && moves.length === 0 && game === this.falseStarts) this.falseStarts++;
    if (this.hangs === MOST_HANGS)
      this.forfeit = { ...failure, reason: `keeps hanging. For the third time it ${failure.reason}` };
    if (this.falseStarts === Math.min(MOST_FALSE_STARTS, this.scores.length))
      this.forfeit = { ...failure, reason: `never made a move. It ${failure.reason}` };
    return this.forfeit === null;
  }

  private overLimit({ limits }: Setting, seconds: number, megabytes: () => number): BotFault | null {
    if (this.source.kind === "built-in") return null;
    const secondsAGame = limits.secondsAMove;
    if (
      seconds >
      SECONDS_OF_GRACE + secondsAGame * Math.max(this.recorded, (this.failedGames.at(-1) ?? -1) + 1)
    )
      return fault("hang", `is too slow: it ${tookOver(secondsAGame, "a game")}.`);
    // Twice a second is enough for a look through all the system's processes.
    const tooLarge = seconds > 0 && Number.isInteger(2 * seconds) && megabytes() > MOST_MEGABYTES;
    return tooLarge ? fault("crash", `used over ${grouped(MOST_MEGABYTES)} MB of memory.`) : null;
  }
}
