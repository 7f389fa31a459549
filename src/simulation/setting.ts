import type { Coach, TableSource } from "../engine/coach.ts";
import type { Edition } from "../engine/edition.ts";
import { readTable } from "../node/tables.ts";

/** What every game of a run has in common. */
export interface Setting {
  readonly edition: Edition;
  /** The first seed. */
  readonly seed: string;
  /** The coach's table, if a bot or a review needs it. It is read or solved once, and handed to each worker. */
  readonly table?: Uint8Array | undefined;
  readonly coach?: Coach;
}

export async function settingFor(edition: Edition, seed: string, needsCoach: boolean): Promise<Setting> {
  if (!needsCoach) return { edition, seed };
  let table: Uint8Array | undefined;
  const coach = await edition.loadCoach(async () => {
    table = await readTable(edition);
    return table;
  });
  return { edition, seed, table, coach };
}

export function tablesOf({ table }: Pick<Setting, "table">): TableSource {
  return async () => table ?? new Uint8Array();
}
