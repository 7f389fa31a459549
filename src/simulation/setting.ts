import { coachFor, objectionTo } from "../coach/coaches.ts";
import type { Coach } from "../engine/coach.ts";
import type { Edition, TableSource } from "../engine/edition.ts";
import { orThrow } from "../engine/refusal.ts";
import { readTable } from "../node/tables.ts";
import { type TimeLimits, timeLimits } from "./limits.ts";

/** What every game of a run has in common. */
export interface Setting {
  readonly edition: Edition;
  /** The first seed. */
  readonly seed: string;
  readonly limits: TimeLimits;
  /** The coach's table, if a bot or a review needs it. It is read or solved once, and handed to each worker. */
  readonly table?: Uint8Array | undefined;
  readonly coach?: Coach;
}

export async function settingFor(edition: Edition, seed: string, needsCoach: boolean): Promise<Setting> {
  const limits = timeLimits();
  if (!needsCoach) return { edition, seed, limits };
  let reading: Promise<Uint8Array> | undefined;
  function readOnce(): Promise<Uint8Array> {
    reading ??= readTable(edition);
    return reading;
  }
  const coach = orThrow(await coachFor(edition, readOnce));
  const table = await (edition.loadSolver ? readOnce() : reading);
  return { edition, seed, limits, table, coach };
}

/** False under a rules file that is too large to solve. */
export async function hasCoach(edition: Edition): Promise<boolean> {
  return (await objectionTo(edition)) === null;
}

export function tablesOf({ table }: Pick<Setting, "table">): TableSource {
  return async () => table ?? new Uint8Array();
}
