import type { Passage } from "./passage.ts";
import type { GameEvent, Outcome, Prompt } from "./terms.ts";

/** How a game's score is written. */
export interface Scale {
  /** Estimates are shown to the nearest multiple of this. */
  readonly step: number;
  /** Scores in one bar of a histogram, such as "4 stars" or "32 days". */
  score(score: number): string;
  /** An expected score, such as "3.87 stars". */
  level(value: number): string;
  /** What best play does at a `level`, such as "averages 3.87 stars". */
  prospect(level: string): string;
  /** The size of a difference between expected scores, such as "0.25 stars". */
  change(size: number): string;
  /** A finished game, such as "4 stars (revered)". */
  result(outcome: Outcome): string;
}

/** The longer texts, which a player asks for. */
export interface Manual<View = object> {
  rules(): Passage;
  /** The whole position in words. */
  status(view: View): Passage;
}

/** The sentences that every front end needs from every game. */
export interface Voice<View = object, Event = GameEvent, Action = unknown, Asked = Prompt> {
  /** The game in a few lines, for a first play. */
  readonly primer: readonly string[];
  /** What a move looks like: the first line of `help`. */
  readonly answers: string;
  readonly scale: Scale;
  /** The types of event in which chance has a hand. */
  readonly chanceEvents: readonly string[];
  /** The position, for a game without a manual, a conversation or a screen of its own. */
  position?(view: View): Passage;
  /** What one move did. `view` is the position after it. */
  narrate(events: readonly Event[], view: View): Passage;
  verdict(view: View, outcome: Outcome): Passage;
  /** Why a move must or may well lose the game, or null. */
  warning(view: View, prompt: Asked, action: Action): string | null;
  /** Where the game stands, such as "Year 3". */
  moment(view: View): string;
  /** A move in words that can follow "to", such as "sell 40 acres". */
  describeMove(view: View, prompt: Asked, action: Action): string;
  /** True of a move that only prepares the next, such as a route. An answer of several moves is told without it. */
  prepares?(action: Action): boolean;
  /** The result in one line that gives nothing of the seed away. */
  shareLine(view: View, outcome: Outcome): string;
}
