import { type Batch, sharedNumbers } from "./batch.ts";
import type { Lane } from "./lane.ts";

/** Long enough that messages cost nothing, and short enough for progress and Ctrl-C. */
const BATCH_MILLISECONDS = 50;
const BATCHES_A_LANE = 4;
const LARGEST_BATCH = 20_000;

/**
 * Plays `games` games over the lanes, and yields the batches in order. Order makes every result, and the first
 * failure, the same for any number of lanes. Only a few batches are ever in hand, and the memory of each is used
 * again once the next is asked for, so memory stays flat.
 */
export async function* batchesOf(
  lanes: readonly Lane[],
  games: number,
  bots: number,
  signal?: AbortSignal,
): AsyncGenerator<Batch> {
  const queue: { batch: Batch; memory: Int32Array; done: Promise<number | Error> }[] = [];
  const spare: Int32Array[] = [];
  let next = 0;
  let size = 1;
  let wake = (): void => {};
  const onAbort = (): void => wake();
  signal?.addEventListener("abort", onAbort);
  try {
    while (!signal?.aborted) {
      while (next < games && queue.length < BATCHES_A_LANE * lanes.length) {
        const lane = lanes.reduce((idlest, other) => (other.backlog < idlest.backlog ? other : idlest));
        // Batches shrink towards the end, so that the lanes finish together.
        const to = next + Math.min(size, Math.ceil((games - next) / (2 * lanes.length)));
        const memory = spare.pop() ?? sharedNumbers(2 * LARGEST_BATCH * bots);
        const entries = (to - next) * bots;
        const batch = {
          from: next,
          to,
          scores: memory.subarray(0, entries),
          verdicts: memory.subarray(entries, 2 * entries),
        };
        queue.push({ batch, memory, done: lane.play(batch) });
        next = to;
      }
      const oldest = queue.shift();
      if (!oldest) return;
      const milliseconds = await new Promise<number | Error | null>((resolve) => {
        wake = () => resolve(null);
        oldest.done.then(resolve);
      });
      if (milliseconds instanceof Error) throw milliseconds;
      if (milliseconds === null) return;
      const played = oldest.batch.to - oldest.batch.from;
      size = Math.ceil(Math.min(8 * played, (played * BATCH_MILLISECONDS) / milliseconds, LARGEST_BATCH));
      yield oldest.batch;
      spare.push(oldest.memory);
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
    await Promise.all(lanes.map((lane) => lane.close()));
  }
}
