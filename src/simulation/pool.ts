import type { Batch } from "./batch.ts";
import type { Lane } from "./lane.ts";

/** Long enough that messages cost nothing, and short enough for progress and Ctrl-C. */
const BATCH_MILLISECONDS = 50;
const BATCHES_A_LANE = 4;

/**
 * Plays `games` games over the lanes, and yields the batches in order. Order makes every result, and the first
 * failure, the same for any number of lanes. Only a few batches are ever in hand, so memory stays flat.
 */
export async function* batchesOf(
  lanes: readonly Lane[],
  games: number,
  signal?: AbortSignal,
): AsyncGenerator<Batch> {
  const queue: Promise<Batch | Error>[] = [];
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
        queue.push(lane.play({ from: next, to }));
        next = to;
      }
      const oldest = queue.shift();
      if (!oldest) return;
      const batch = await new Promise<Batch | Error | null>((resolve) => {
        wake = () => resolve(null);
        oldest.then(resolve);
      });
      if (batch instanceof Error) throw batch;
      if (!batch) return;
      const played = batch.to - batch.from;
      size = Math.ceil(Math.min(8 * played, (played * BATCH_MILLISECONDS) / batch.milliseconds));
      yield batch;
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
    await Promise.all(lanes.map((lane) => lane.close()));
  }
}
