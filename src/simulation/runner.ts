import type { Outcomes } from "./batch.ts";
import type { Failure } from "./failure.ts";

/** Some games for one bot. `outcomes` starts at game `from`. */
export interface Assignment {
  readonly botIndex: number;
  readonly from: number;
  readonly to: number;
  readonly outcomes: Outcomes;
  readonly keepMoves: boolean;
}

export interface Played {
  /** The first failure, which ends the assignment. It is a value, so that the earliest of a run can be picked. */
  readonly failure: Failure | null;
  /** For each game before any failure, if they were wanted. */
  readonly moves: readonly (readonly string[])[];
}

/** One bot on one worker. There are two kinds: a function on a thread, and a program. */
export interface Runner {
  play(assignment: Assignment): Promise<Played>;
  /** The memory in use, for a bot that has a process of its own. */
  megabytes?(): number;
  /** Ends the bot once it has played all its games. It may then turn out to have failed the last. */
  finish?(): Promise<Failure | null>;
  close?(): Promise<void>;
}
