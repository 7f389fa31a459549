import type { Batch } from "./batch.ts";
import type { Failure } from "./failure.ts";
import type { MeasureName } from "./measures.ts";
import type { BotSource, FunctionBot } from "./players.ts";
import type { Setting } from "./setting.ts";

/** What the scheduler is asked for: every bot plays the same games. */
export interface Job {
  readonly setting: Setting;
  readonly bots: readonly (BotSource | FunctionBot)[];
  readonly games: number;
  /** Worked out from each game, in parallel. They need a setting with a coach. */
  readonly measures?: readonly MeasureName[];
  /**
   * Set where the bots are other people's. Their logs are dropped unless `onMove` watches, and a module runs as a program, in a process that
   * never holds the seed. `files` are the real paths of all the league's entries.
   */
  readonly league?: { readonly confined: boolean; readonly files: readonly string[] } | undefined;
  /** Ends the job early. */
  readonly signal?: AbortSignal | undefined;
  /** Sees each batch, in order. Its memory is used again afterwards. */
  onBatch?(batch: Batch): void;
  /**
   * True lets the job go on, and otherwise a failure ends it. A crash on a game's last line comes late, when that
   * game's batch may have been seen with the score that it reached.
   */
  tolerate?(failure: Failure): boolean;
  /** Sees each move as saves spell it. A bot is not asked for its next before this settles, so a module runs as a program. */
  onMove?(move: string): Promise<void>;
  /** Called ten times a second. `megabytes` looks up the memory of the job's programs. */
  onTick?(seconds: number, megabytes: () => number): void;
}
