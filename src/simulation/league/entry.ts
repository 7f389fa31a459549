import { grouped } from "../../engine/wording.ts";
import { type Runner, sharedNumbers } from "../batch.ts";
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
const MOST_MEGABYTES = 1000;
/** An entry that stays just within the limit for each move must not hold up the league for days. */
const SECONDS_OF_GRACE = 60;
const SECONDS_A_GAME = 5;

/** How one entry fared. */
export interface EntryResult {
  readonly source: BotSource;
  /** For each game. A failed one has 0. */
  readonly scores: Int32Array;
  failures: number;
  firstFailure: Failure | null;
  forfeit: Fault | null;
}

function runnerFor(setting: Setting, source: BotSource, launch: Launch | null): Runner {
  if (launch) return new ProgramRunner(setting, launch, { column: 0, showLog: false });
  return source.kind === "module"
    ? new HostedRunner(setting, source)
    : new ThreadRunner(setting, [{ source, column: 0 }]);
}

/** Plays all of one entry's games, whatever it does. Null if the signal ended that. `onGames` hears of each stretch. */
export async function playEntry(
  setting: Setting,
  source: BotSource,
  games: number,
  signal: AbortSignal,
  onGames: (games: number) => void,
): Promise<EntryResult | null> {
  const scores = sharedNumbers(games);
  const verdicts = sharedNumbers(games);
  const entry: EntryResult = { source, scores, failures: 0, firstFailure: null, forfeit: null };
  const launch = isProgram(source) ? await prepare(source) : null;
  if (isFault(launch)) {
    onGames(games);
    return { ...entry, forfeit: launch };
  }
  let runner = runnerFor(setting, source, launch);
  let [next, size, hangs] = [0, 1, 0];
  let giveUp = (): void => {};
  const stopWatching = watchdog(
    () => "playing",
    (seconds) => {
      if (source.kind !== "built-in" && seconds > SECONDS_OF_GRACE + SECONDS_A_GAME * next)
        entry.forfeit ??= fault("hang", `is too slow: it takes over ${SECONDS_A_GAME} seconds a game.`);
      if (seconds >= 1 && Number.isInteger(2 * seconds) && (runner.megabytes?.() ?? 0) > MOST_MEGABYTES)
        entry.forfeit ??= fault("crash", `used over ${grouped(MOST_MEGABYTES)} MB of memory.`);
      if (entry.forfeit || signal.aborted) giveUp();
    },
  );
  try {
    while (next < games && !entry.forfeit && !signal.aborted) {
      const [from, to] = [next, Math.min(games, next + size)];
      const batch = { from, to, scores: scores.subarray(from, to), verdicts: verdicts.subarray(from, to) };
      const result = await new Promise<Awaited<ReturnType<Runner["play"]>> | null>((resolve, reject) => {
        giveUp = () => resolve(null);
        runner.play(batch).then(resolve, reject);
      });
      if (result === null) break;
      if (!isFault(result)) {
        size = nextBatchSize(batch, result);
        next = to;
      } else if (result.kind === "start") {
        entry.forfeit = result;
      } else {
        // A thread that ends between two batches blames the last game that it played.
        const game = Math.max(from, result.game);
        scores[game] = 0;
        entry.failures++;
        entry.firstFailure ??= { ...result, game };
        if (result.kind === "hang" && ++hangs === MOST_HANGS)
          entry.forfeit = { ...result, reason: `keeps hanging. For the third time it ${result.reason}` };
        // A program starts itself again. A thread cannot.
        if (!launch && result.moves === null && !entry.forfeit) {
          await runner.close();
          runner = runnerFor(setting, source, launch);
        }
        size = Math.min(size, 2 * (game + 1 - from));
        next = game + 1;
      }
      onGames(next - from);
    }
  } finally {
    stopWatching();
    await runner.close();
    launch?.remove?.();
  }
  if (entry.forfeit) onGames(games - next);
  return entry.forfeit || next === games ? entry : null;
}
