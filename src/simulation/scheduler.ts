// The one scheduler of bots' games: `simulate`, `league` and `play --bot` each hand it a job.
import { type Batch, type Outcomes, partOf, sharedOutcomes } from "./batch.ts";
import { type Failure, isFault } from "./failure.ts";
import type { Job } from "./job.ts";
import { Lane } from "./lane.ts";
import type { Thread } from "./modules/thread.ts";
import { type Launch, prepare } from "./programs/launch.ts";
import { watchdog } from "./watchdog.ts";

/** Long enough that messages cost nothing, and short enough for progress and Ctrl-C. */
const BATCH_MILLISECONDS = 50;
const BATCHES_A_LANE = 4;
const LARGEST_BATCH = 20_000;

/** How many games the next batch should have, from what the last one took. */
function nextBatchSize({ from, to }: Batch, milliseconds: number): number {
  const played = to - from;
  return Math.ceil(Math.min(8 * played, (played * BATCH_MILLISECONDS) / milliseconds, LARGEST_BATCH));
}

/**
 * Spreads the games over the lanes, and reports the batches in order. Order makes every result, and the failure that
 * ends a job, the same for any number of workers. Only a few batches are ever in hand, and the memory of each is used
 * again, so memory stays flat.
 */
async function playInOrder(job: Job, lanes: readonly Lane[]): Promise<Failure | null> {
  const { bots, games, signal } = job;
  const queue: { batch: Batch; memory: Outcomes[]; done: Promise<number | Failure> }[] = [];
  const spare: Outcomes[][] = [];
  let next = 0;
  let size = 1;
  let wake = (): void => {};
  const onAbort = (): void => wake();
  signal?.addEventListener("abort", onAbort);
  try {
    while (!signal?.aborted) {
      while (next < games && queue.length < BATCHES_A_LANE * lanes.length) {
        const idlest = lanes.reduce((one, other) => (other.backlog < one.backlog ? other : one));
        // Batches shrink towards the end, so that the lanes finish together.
        const count = Math.min(size, Math.ceil((games - next) / (2 * lanes.length)));
        const memory = spare.pop() ?? bots.map(() => sharedOutcomes(Math.min(games, LARGEST_BATCH)));
        const outcomes = memory.map((whole) => partOf(whole, 0, count));
        const batch = { from: next, to: next + count, outcomes, measured: [] };
        const done = idlest.play(batch);
        // An error of ours is thrown when the batch's turn comes, and not at all if the job ends first.
        done.catch(() => {});
        queue.push({ batch, memory, done });
        next = batch.to;
      }
      const oldest = queue.shift();
      if (!oldest) break;
      const result = await new Promise<number | Failure | null>((resolve, reject) => {
        wake = () => resolve(null);
        oldest.done.then(resolve, reject);
      });
      if (typeof result !== "number") return result;
      job.onBatch?.(oldest.batch);
      size = nextBatchSize(oldest.batch, result);
      spare.push(oldest.memory);
    }
    return null;
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}

/** Plays a job with one worker for each thread. Gives the failure that ended it, if one did. */
export async function schedule(job: Job, threads: readonly Thread[]): Promise<Failure | null> {
  const launches: (Launch | null)[] = [];
  let lanes: Lane[] = [];
  let stopWatching = (): void => {};
  try {
    for (const [botIndex, bot] of job.bots.entries()) {
      const launch = await prepare(bot, job);
      if (isFault(launch)) return { ...launch, botIndex, game: 0, moves: null };
      launches.push(launch);
    }
    lanes = threads.map((thread) => new Lane(job, thread, launches));
    const megabytes = (): number => lanes.reduce((sum, lane) => sum + lane.megabytes, 0);
    stopWatching = watchdog(
      () => "playing",
      (seconds) => job.onTick?.(seconds, megabytes),
    );
    const failure = await playInOrder(job, lanes);
    if (failure || job.signal?.aborted) return failure;
    const late = (await Promise.all(lanes.map((lane) => lane.finish()))).flat();
    return late.sort((a, b) => a.game - b.game)[0] ?? null;
  } finally {
    stopWatching();
    await Promise.all(lanes.map((lane) => lane.close()));
    for (const launch of launches) launch?.remove?.();
  }
}
