import type { ComponentChildren, VNode } from "preact";
import type { GameEvent } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import type { Passage } from "../../engine/passage.ts";
import type { Step } from "../../engine/replay.ts";

/** Offers a move, as it would be typed, to the rules. */
export type Play = (move: string) => void;

export interface TableProps<View extends object = object, Event extends GameEvent = GameEvent> {
  /** Only to be read: moves go through `play`. */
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
  /** A picture that stands for the game. */
  Cover(): VNode;
  /** A position, with the means to play on from it. */
  Table(props: TableProps<View, Event>): VNode;
  /** What is to be said after a move besides its narration, such as the report on a new year. */
  news?(step: Step<View, Event>, match: Match<View, Event>): Passage;
}
