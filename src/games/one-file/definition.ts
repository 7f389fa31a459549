import type { Move } from "../../engine/edition.ts";

/** One thing that a move, or the opening deal, may lead to. */
export interface ChanceOutcome<State extends object = object> {
  /** From 0 to 1. The chances of one list add up to 1. */
  readonly chance: number;
  readonly state: State;
  /** Added to the score. */
  readonly points?: number | undefined;
  /** What happened, in a few words, such as "the die shows 4". */
  readonly text?: string | undefined;
}

/** A one-player game of chance. `State` is a position: plain data, and all that the player knows. */
export interface GameDefinition<State extends object = object, Choice extends Move = Move> {
  readonly name: string;
  /** A position or, where chance moves first, a list of outcomes. */
  readonly start: State | readonly ChanceOutcome<State>[];
  /** None means that the game is over. */
  moves(state: State): readonly Choice[];
  outcomes(state: State, move: Choice): readonly ChanceOutcome<State>[];
  /** Added to the score at the end. A higher total is better. */
  score?(state: State): number;
  /** The rules, for the player. The first sentence also stands under the game's name. */
  readonly description?: string;
  /** A position in words. Its first line also names the position in a review. */
  describe?(state: State): string;
}
