// What a game's coach must know. src/coach makes hints, reviews and puzzles of it, for any game.
import type { Player } from "./player.ts";
import type { GameEvent, Prompt, Step } from "./terms.ts";

export interface Advice<Action = unknown> {
  readonly action: Action;
  /** The expected final score after this move and best play from there. */
  readonly value: number;
}

/** A legal move, and the position in which it was made. */
export interface Choice<View = object, Action = unknown, Asked = Prompt> {
  readonly view: View;
  readonly prompt: Asked;
  readonly action: Action;
}

/** What a move got wrong. */
export interface Blame<Action = unknown> {
  /** One of the edition's `kinds`: the decision that caused the loss or, if there was none, the one made. */
  readonly kind: string;
  /** The better move of that kind. It need not be the coach's very next move, which may be of another kind. */
  readonly better: Action;
  /** When one move got several kinds wrong: the part of its cost that is due to each. They add up to 1. */
  readonly shares?: Readonly<Record<string, number>>;
}

/** How a review opens: a few sentences, and the same as labelled figures. */
export interface Summary {
  readonly headline: string;
  readonly figures: readonly (readonly [label: string, value: string])[];
}

/**
 * A solved game. It sees views alone, so equal views get equal advice. A game need give only `best` and `worth`:
 * `coachWith` in plain-coach.ts adds the rest.
 */
export interface Coach<View = object, Event = GameEvent, Action = unknown, Asked = Prompt> {
  /** The solver's error, in the game's score: a smaller cost is no mistake. 0 for an exact solution. */
  readonly tolerance: number;
  best(view: View, prompt: Asked): Advice<Action>;
  /** The expected final score after a legal move, and best play from there. */
  worth(view: View, prompt: Asked, action: Action): number;
  /** For a hint: one plain sentence of why, drawn from the position, then anything else that must be told. */
  explain(view: View, prompt: Asked, advice: Advice<Action>): string[];
  /**
   * The coach's own move in words that can follow "to", where `voice.describeMove` would tell only the start of it:
   * "buy no land, and sell 803 acres". Null where it tells all.
   */
  describeAdvice?(view: View, prompt: Asked, action: Action): string | null;
  /** Asked of every move of a game and of many bots' games, so it is quick, and makes no sentences. */
  blame(choice: Choice<View, Action, Asked>): Blame<Action>;
  /**
   * The move in words that can follow "chose to", where what cost is something that it left undone: "send 3 robots
   * without buying anything first". It does not give the better move away.
   */
  describeChoice?(choice: Choice<View, Action, Asked>): string;
  /** Why `blame`'s better move beats the one made: whole sentences, true of this position, with its figures. */
  why(choice: Choice<View, Action, Asked>, player: Player): string;
  /** Advice for the next game, drawn from this game's moves of one kind that cost something, costliest first. */
  ruleOfThumb(
    kind: string,
    choices: readonly (Choice<View, Action, Asked> & { readonly cost: number })[],
    player: Player,
  ): string;
  /**
   * The part of a roll of the dice that mattered, and why, in words that can follow "Year 3: " and take a
   * full stop. `luck` is what the roll gave (above 0) or took.
   */
  describeLuck(step: Step<View, Event, Action, Asked>, luck: number, player: Player): string;
  /**
   * For a move that can still be taken back, such as a route: the move that would settle it, such as landing.
   * A puzzle grades the two as one answer. `view` is the position after `action`.
   */
  settle?(view: View, action: Action): Action | null;
  /**
   * What chance added in these moves from the `opening`: at each draw, a value of its outcome less the mean of that
   * value under the true odds. Only a coach that is not exact needs it.
   */
  luckCorrection?(steps: Iterable<Step<View, Event, Action, Asked>>, opening: View): number;
  /** For a game whose score is won or lost whole, where "expected, skill and luck" would read as nonsense. */
  summarise?(end: View, weakMoves: number, player: Player): Summary;
}

/** Works out a coach's table on the user's machine. */
export interface Solver {
  /** Changes whenever the table would: with the figures of the rules, the grid or the table's layout. */
  readonly key: string;
  /** Why these rules cannot be solved, known at once. Null when they can. */
  readonly objection: string | null;
  /** Takes seconds, so it belongs on a worker. `onProgress` hears often what share is done, from 0 to 1. */
  solve(onProgress: (share: number) => void): Uint8Array;
}
