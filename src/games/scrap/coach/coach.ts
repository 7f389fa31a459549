import type { Coach, TableSource } from "../../../engine/edition.ts";
import type { ScrapView } from "../state.ts";
import { adviceFor, bestRouted, worthOf } from "./advice.ts";
import { Planner } from "./planner.ts";
import { reasonFor } from "./reasons.ts";
import { readDawns, TABLE_NAME } from "./table.ts";

/** In days. `npm run bench -- error` prints the errors that it covers. */
const TOLERANCE = 0.25;

export async function loadCoach(tables: TableSource): Promise<Coach<ScrapView>> {
  const planner = new Planner(readDawns(await tables(TABLE_NAME)));
  return {
    tolerance: TOLERANCE,
    best: (view) => adviceFor(planner, view),
    worth: (view, _prompt, move) => worthOf(planner, view, move),
    explain: (view, _prompt, advice) => [reasonFor(bestRouted(planner, view), advice)],
  };
}
