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
  /** Runs modules as programs, in processes that never hold the seed. It is far slower than a thread. */
  readonly modulesApart?: boolean;
  /** Drops what programs log, but for the last lines of one that fails. */
  readonly quiet?: boolean;
  /** Ends the job early. */
  readonly signal?: AbortSignal | undefined;
  /** Sees each batch, in order. Its memory is used again afterwards. */
  onBatch?(batch: Batch): void;
  /** True lets the job go on, with a score of 0 for that game. Otherwise a failure ends it. */
  tolerate?(failure: Failure): boolean;
  /** Sees each move as saves spell it. A program is not asked for its next before this settles. */
  onMove?(move: string): Promise<void>;
  /** Called ten times a second. `megabytes` looks up the memory of the job's programs. */
  onTick?(seconds: number, megabytes: () => number): void;
}
