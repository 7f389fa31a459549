import type { Passage } from "./passage.ts";
import type { GameEvent } from "./terms.ts";

export interface Question {
  /** Figures that help with the answer, shown first. */
  readonly notes: Passage;
  readonly text: string;
  /** What Enter alone answers, on a terminal. */
  readonly suggestion?: string | undefined;
  /** Why, where the suggestion would surprise. It is shown only with the suggestion. */
  readonly suggestedBecause?: string | undefined;
  /** Set when no other answer is possible. A person is then not asked, but a file of answers is, to stay in step. */
  readonly onlyAnswer?: string | undefined;
}

/** How a game speaks and listens. Each line read is followed by one of `refuse`, `reply`, `hint` or `moved`. */
export interface Port {
  /** The next line, or null when there will be no more. `complete` gives what Tab may make of a line. */
  read(question: Question, complete: (typed: string) => string[]): Promise<string | null>;
  /** Shows a warning. True to go ahead, false to think again, and null when the input has ended. */
  confirm(warning: string): Promise<boolean | null>;
  /** Narration: welcomes, reports and verdicts. */
  say(passage: Passage): void;
  refuse(reason: string): void;
  /** The answer to a command that is not a move. */
  reply(passage: Passage): void;
  /** Asks the coach. `noteHint` is called before any advice is shown, and not if there is none. */
  hint(noteHint: () => void): Promise<void>;
  /** Called once a move is made and stored, before it is narrated. */
  moved(events: readonly GameEvent[]): void;
}

/** Ends a question that will get no answer: the player left, or the input ended. */
export class GameLeft extends Error {
  override readonly name = "GameLeft";

  constructor() {
    super("The player left before answering.");
  }
}
