import type { Player } from "../../../../engine/player.ts";
import type { Planner } from "../solver/planner.ts";
import type { Kind, Slip } from "../solver/slips.ts";

/** A move that cost something, beside the better one. */
export interface Comparison extends Slip {
  readonly planner: Planner;
}

export interface Mistake {
  readonly kind: Kind;
  /** Whether a move that cost something, as a decision of this kind, is this mistake. The first that fits is told. */
  fits(comparison: Comparison): boolean;
  /** Why the better move is better, with the position's figures. */
  why(comparison: Comparison, player: Player): string;
  /** For the next game. It never names the better move, since a page keeps that back for another try. */
  advice(comparison: Comparison): string;
  /** The move, in words that can follow "on day 3, when ". */
  example(comparison: Comparison, player: Player): string;
}
