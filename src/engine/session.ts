import type { Move } from "./edition.ts";
import type { Match } from "./match.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { type Step, stepsOf, takeStep } from "./replay.ts";

/** A move that the rules would accept, not yet made. */
export interface Proposal {
  readonly action: unknown;
  /** Why the player should be asked first, or null. */
  readonly warning: string | null;
}

/** All that happens around a move, for the terminal and the page alike: warn, play, record and store. */
export class Session<Game extends Match = Match> {
  readonly match: Game;
  private readonly store: () => void;
  private recorded: Step[] | null = null;

  /** `store` is called whenever there is something new to save, before the player is told of it. */
  constructor(match: Game, store: () => void = () => {}) {
    this.match = match;
    this.store = store;
  }

  /** Each move so far, with its events. Moves from before this session are replayed once, if this is asked for. */
  get steps(): readonly Step[] {
    this.recorded ??= stepsOf(this.match);
    return this.recorded;
  }

  /** Parses a move and weighs it, changing nothing. */
  propose(move: Move): Proposal | Refusal {
    const action = this.match.read(move);
    return isRefusal(action) ? action : this.proposalOf(action);
  }

  /** The same for a move that is already parsed. */
  proposalOf(action: unknown): Proposal {
    const { edition, view, prompt } = this.match;
    return { action, warning: prompt && edition.voice.warning(view, prompt, action) };
  }

  /** Makes a move that was proposed in this position, and stores the game. */
  play({ action }: Proposal): Step | Refusal {
    const step = takeStep(this.match, action, this.recorded?.at(-1)?.after);
    if (isRefusal(step)) return step;
    this.recorded?.push(step);
    this.store();
    return step;
  }

  /** Marks the game as assisted. To be called before a hint is shown. */
  noteHint(): void {
    this.match.marks.assisted = true;
    this.store();
  }
}
