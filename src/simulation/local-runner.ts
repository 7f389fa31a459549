import { setImmediate } from "node:timers/promises";
import type { Bot } from "../engine/edition.ts";
import { FunctionBot, PULSE, playBatch, type Runner } from "./batch.ts";
import { type Failure, isFault, STOPPED } from "./failure.ts";
import type { Setting } from "./setting.ts";

/** This thread, for bots that are functions and so cannot be sent to a worker. */
export function localRunner(
  { edition, seed }: Setting,
  functions: readonly { bot: Bot; column: number }[],
): Runner {
  const pulse = new Int32Array(PULSE.length);
  const bots = functions.map(({ bot, column }) => new FunctionBot(bot, column, pulse));
  let ending: Failure | null = null;
  return {
    async play(batch) {
      await setImmediate();
      const result = ending ?? playBatch(edition, bots, seed, batch, pulse);
      if (isFault(result)) ending = result;
      return result;
    },
    async close() {
      ending = { ...STOPPED, column: 0, game: 0, moves: null };
    },
  };
}
