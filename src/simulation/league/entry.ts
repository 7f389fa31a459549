import { grouped } from "../../engine/wording.ts";
import { type Batch, type Played, type Runner, sharedNumbers } from "../batch.ts";
import { type Failure, type Fault, fault, isFault } from "../failure.ts";
import { type Launch, prepare } from "../launch.ts";
import { type BotSource, isProgram } from "../players.ts";
import { nextBatchSize } from "../pool.ts";
import { ProgramRunner } from "../program-runner.ts";
import type { Setting } from "../setting.ts";
import { ThreadRunner } from "../thread-runner.ts";
import { watchdog } from "../watchdog.ts";
import { HostedRunner } from "./hosted-runner.ts";

const MOST_HANGS = 3;
/** A program that crashes in this many games before its first move is not going to start. */
const MOST_FALSE_STARTS = 3;
const MOST_MEGABYTES = 1000;
/** An entry that stays just within the limit for each move must not hold up the league for days. */
const SECONDS_OF_GRACE = 60;
const SECONDS_A_GAME = 5;

/** One entry of a league, and how it fares. */
export class Entry {
  readonly source: BotSource;
  /** For each game. A failed one has 0. */
  readonly scores: Int32Array;
  failures = 0;
  firstFailure: Failure | null = null;
  forfeit: Fault | null = null;
  private played = 0;
  private hangs = 0;
  private falseStarts = 0;

  constructor(source: BotSource, games: number) {
    this.source = source;
    this.scores = sharedNumbers(games);
  }

  get finished(): boolean {
    return this.forfeit !== null || this.played === this.scores.length;
  }

  /** Plays all its games, whatever the bot does, unless the signal ends that. `onGames` hears of each stretch. */
  async play(setting: Setting, signal: AbortSignal, onGames: (games: number) => void): Promise<void> {
    const launch = isProgram(this.source) ? await prepare(this.source) : null;
    if (isFault(launch)) this.forfeit = launch;
    else
      await this.playGames(() => runnerFor(setting, this.source, launch), signal, onGames).finally(
        launch?.remove,
      );
    if (this.forfeit) onGames(this.scores.length - this.played);
  }

  private async playGames(
    newRunner: () => Runner,
    signal: AbortSignal,
    onGames: (games: number) => void,
  ): Promise<void> {
    const verdicts = sharedNumbers(this.scores.length);
    let runner = newRunner();
    let size = 1;
    let stopWaiting = (): void => {};
    const stopWatching = watchdog(
      () => "playing",
      (seconds) => {
        this.forfeit ??= this.overLimit(runner, seconds);
        if (this.forfeit || signal.aborted) stopWaiting();
      },
    );
    try {
      while (!this.finished && !signal.aborted) {
        const [from, to] = [this.played, Math.min(this.scores.length, this.played + size)];
        const batch: Batch = {
          from,
          to,
          scores: this.scores.subarray(from, to),
          verdicts: verdicts.subarray(from, to),
        };
        const result = await new Promise<Played | Failure | null>((resolve, reject) => {
          stopWaiting = () => resolve(null);
          runner.play(batch).then(resolve, reject);
        });
        if (result === null) return;
        if (isFault(result)) {
          this.count(result);
          // A thread that was lost cannot start itself again, as a program does.
          if (result.moves === null && !this.finished) runner = await runner.close().then(newRunner);
        } else {
          size = nextBatchSize(batch, result);
          this.played = to;
        }
        onGames(this.played - from);
      }
    } finally {
      stopWatching();
      await runner.close();
    }
  }

  private count(failure: Failure): void {
    if (failure.kind === "start") {
      this.forfeit = failure;
      return;
    }
    // A thread that ends between two batches blames the last game that it played.
    const game = Math.max(this.played, failure.game);
    this.scores[game] = 0;
    this.played = game + 1;
    this.failures++;
    this.firstFailure ??= { ...failure, game };
    if (failure.kind === "hang") this.hangs++;
    if (failure.kind === "crash" && failure.moves?.length === 0 && game === this.falseStarts)
      this.falseStarts++;
    if (this.hangs === MOST_HANGS)
      this.forfeit = { ...failure, reason: `keeps hanging. For the third time it ${failure.reason}` };
    if (this.falseStarts === Math.min(MOST_FALSE_STARTS, this.scores.length))
      this.forfeit = { ...failure, reason: `never made a move. It ${failure.reason}` };
  }

  private overLimit(runner: Runner, seconds: number): Fault | null {
    if (this.source.kind !== "built-in" && seconds > SECONDS_OF_GRACE + SECONDS_A_GAME * this.played)
      return fault("hang", `is too slow: it takes over ${SECONDS_A_GAME} seconds a game.`);
    // Twice a second is enough for a look through all the system's processes.
    const megabytes = seconds > 0 && Number.isInteger(2 * seconds) ? (runner.megabytes?.() ?? 0) : 0;
    return megabytes > MOST_MEGABYTES
      ? fault("crash", `used over ${grouped(MOST_MEGABYTES)} MB of memory.`)
      : null;
  }
}

function runnerFor(setting: Setting, source: BotSource, launch: Launch | null): Runner {
  if (launch) return new ProgramRunner(setting, launch, { column: 0, showLog: false });
  if (source.kind === "module") return new HostedRunner(setting, source);
  return new ThreadRunner(setting, [{ source, column: 0 }]);
}
