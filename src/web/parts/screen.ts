import type { ComponentChildren, VNode } from "preact";
import type { GameEvent } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import type { Passage } from "../../engine/passage.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { Step } from "../../engine/replay.ts";

/** Something to ask before a gesture is made. */
export interface Confirmation {
  readonly warning: string;
  /** What a yes does, in words that can follow "Yes, ". */
  readonly yes: string;
}

/**
 * Offers one gesture to the rules: a move as it would be typed, or several, which are made all or not at all.
 * The rules' warnings about any of them are asked first, unless the screen has a `question` of its own.
 * With null nothing is asked, as for the coach's move. A refusal is shown like one from the rules.
 */
export type Play = (gesture: string | readonly string[] | Refusal, question?: Confirmation | null) => void;

export interface TableProps<View extends object = object, Event extends GameEvent = GameEvent> {
  /** Only to be read: moves go through `play`. It is the same object from move to move, and `steps` is not. */
  readonly match: Match<View, Event>;
  /** The moves so far. */
  readonly steps: readonly Step<View, Event>[];
  /** Null when the game is over, or is only being looked at. */
  readonly play: Play | null;
  /** The shell's own panel, which goes beside the picture. */
  readonly children: ComponentChildren;
}

/** All that the shell knows of how a game looks, under any of its rules. */
export interface Screen<View extends object = object, Event extends GameEvent = GameEvent> {
  /** A position, with the means to play on from it. After a move, what it marks `data-result` is scrolled into view. */
  Table(props: TableProps<View, Event>): VNode;
  /** What is to be said after a move besides its narration, such as the report on a new year. */
  news?(step: Step<View, Event>, match: Match<View, Event>): Passage;
  /**
   * All the moves of the gesture that begins with a hint's move, where this screen makes several at once.
   * `hintAfter` gives the coach's move after that one.
   */
  gestureFrom?(
    match: Match<View, Event>,
    move: string,
    hintAfter: () => Promise<string[]>,
  ): Promise<string[]>;
}
