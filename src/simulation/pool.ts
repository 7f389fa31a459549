import { type Batch, type Played, sharedNumbers } from "./batch.ts";
import { type Failure, isFault } from "./failure.ts";

/** Long enough that messages cost nothing, and short enough for progress and Ctrl-C. */
const BATCH_MILLISECONDS = 50;
const BATCHES_A_RUNNER = 4;
const LARGEST_BATCH = 20_000;

/** How many games the next batch should have, from what the last one took. */
export function nextBatchSize({ from, to }: Batch, { milliseconds }: Played): number {
  const played = to - from;
  return Math.ceil(Math.min(8 * played, (played * BATCH_MILLISECONDS) / milliseconds, LARGEST_BATCH));
}

/**
 * Plays `games` games over the runners, and yields the batches in order, up to the first failure. Order makes every
 * result, and that failure, the same for any number of runners. Only a few batches are ever in hand, and the memory
 * of each is used again once the next is asked for, so memory stays flat.
 */
export async function* batchesOf<Result extends Played>(
  runners: readonly { play(batch: Batch): Promise<Result | Failure> }[],
  games: number,
  bots: number,
  signal?: AbortSignal,
): AsyncGenerator<[Batch, Result | Failure]> {
  const queue: { batch: Batch; memory: Int32Array; done: Promise<Result | Failure> }[] = [];
  const loads = runners.map((runner) => ({ runner, backlog: 0 }));
  const spare: Int32Array[] = [];
  let next = 0;
  let size = 1;
  let wake = (): void => {};
  const onAbort = (): void => wake();
  signal?.addEventListener("abort", onAbort);
  try {
    while (!signal?.aborted) {
      while (next < games && queue.length < BATCHES_A_RUNNER * runners.length) {
        const idlest = loads.reduce((one, other) => (other.backlog < one.backlog ? other : one));
        // Batches shrink towards the end, so that the runners finish together.
        const to = next + Math.min(size, Math.ceil((games - next) / (2 * runners.length)));
        const memory = spare.pop() ?? sharedNumbers(2 * LARGEST_BATCH * bots);
        const entries = (to - next) * bots;
        const batch = {
          from: next,
          to,
          scores: memory.subarray(0, entries),
          verdicts: memory.subarray(entries, 2 * entries),
        };
        idlest.backlog++;
        queue.push({ batch, memory, done: idlest.runner.play(batch).finally(() => idlest.backlog--) });
        next = to;
      }
      const oldest = queue.shift();
      if (!oldest) return;
      const result = await new Promise<Result | Failure | null>((resolve, reject) => {
        wake = () => resolve(null);
        oldest.done.then(resolve, reject);
      });
      if (result === null) return;
      yield [oldest.batch, result];
      if (isFault(result)) return;
      size = nextBatchSize(oldest.batch, result);
      spare.push(oldest.memory);
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}
