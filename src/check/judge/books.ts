import type { Evidence } from "./evidence.ts";
import type { GrainLedger } from "./grain.ts";
import type { PeopleLedger } from "./people.ts";

/** What every check of a game reads. */
export interface Books {
  readonly evidence: Evidence;
  readonly grain: GrainLedger;
  readonly people: PeopleLedger;
}
