import type { Card } from "./card.ts";
import type { Coach, Solver } from "./coach.ts";
import type { Command } from "./commands.ts";
import type { Marks } from "./marks.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import type { GameEvent, Move, Outcome, Prompt, RuleSet } from "./terms.ts";
import { LINE_TOO_LONG, LONGEST_LINE } from "./typed-input.ts";
import type { Voice } from "./voice.ts";

/**
 * One game under one set of rules: all that the engine and the front ends know of it.
 *
 * An `Action` is a move that has been parsed: plain data, which only the game itself looks into.
 * `Asked` narrows the prompt, for a game with several questions.
 */
export interface Edition<
  View extends object = object,
  Event extends GameEvent = GameEvent,
  Action = unknown,
  Asked extends Prompt = Prompt,
> extends RuleSet {
  readonly game: string;
  readonly title: string;
  readonly tagline: string;
  /** Worst first. */
  readonly verdicts: readonly string[];
  /** The highest score there can be, or null when there is no such limit. */
  readonly topScore: number | null;
  /** For a game whose scores may be negative: what a bot scores that fails, which is otherwise 0. */
  forfeitScore?(): number;
  /** The kinds of decision by which a review adds up costs, such as "food". */
  readonly kinds: readonly string[];
  /** The game's own commands, then the common ones. */
  readonly commands: readonly Command[];
  readonly voice: Voice<View, Event, Action, Asked>;
  /** `random`, and the plain bot. Written as methods, so that an edition of any game is an `Edition`. */
  readonly bots: Readonly<
    Record<string, { bot(view: View, prompt: Asked, random: () => number): Move }["bot"]>
  >;
  /** The name of the bot that plays sensibly and no more. */
  readonly plainBot: string;
  start(seed: string): Match<View, Event, Action, Asked>;
  /** A move as saves spell it. */
  spell(action: Action): string;
  /** Rejects if the table was not made for these rules. */
  loadCoach(tables: TableSource): Promise<Coach<View, Event, Action, Asked>>;
  /** Absent for rules without a strategy card, such as those of a file. */
  loadCard?(): Promise<Card<View, Action, Asked>>;
  /** Absent when the coach needs no table. */
  loadSolver?(): Promise<Solver>;
}

/** Gives an edition's table, unzipped: the one shipped for a preset, or one solved for a rules file. */
export type TableSource = (edition: Edition) => Promise<Uint8Array>;

/** Whoever holds a match's conversation with its player. */
export interface Host {
  hold(): Promise<Outcome | null>;
}

/** What came of a move: its events, or the reason why nothing happened. */
export interface Turn<Event = GameEvent> {
  refusal: string | null;
  events: Event[];
}

const GAME_OVER = refuse("The game is over.");

/** @internal */
export const NO_HINTS: Refusal = refuse("Hints are turned off here.");

/** One game being played: its rules and its moves so far. */
export abstract class Match<
  View extends object = object,
  Event extends GameEvent = GameEvent,
  Action = unknown,
  Asked extends Prompt = Prompt,
> {
  /** @internal */
  readonly edition: Edition<View, Event, Action, Asked>;
  readonly seed: string;
  /** @internal */
  marks: Marks = { daily: null, practice: false, assisted: false, savedAt: null };
  /**
   * The accepted moves, parsed.
   * @internal
   */
  readonly actions: Action[] = [];
  private ending: Outcome | null = null;
  private connected: Host | null = null;

  /** @internal */
  constructor(edition: Edition<View, Event, Action, Asked>, seed: string) {
    this.edition = edition;
    this.seed = seed;
  }

  get game(): string {
    return this.edition.game;
  }

  get rules(): string {
    return this.edition.rules;
  }

  /** What the player may know, as a fresh copy. */
  abstract get view(): View;

  /** What the game waits for, or null once it is over. */
  abstract get prompt(): Asked | null;

  /** Null until the end. */
  get outcome(): Outcome | null {
    return this.ending && { verdict: this.ending.verdict, score: this.ending.score };
  }

  /** The accepted moves, as saves spell them. */
  get moves(): string[] {
    return this.actions.map((action) => this.edition.spell(action));
  }

  /** The moves that would be accepted now, as saves spell them. None once the game is over. */
  get legalMoves(): string[] {
    return this.ending ? [] : this.legalActions().map((action) => this.edition.spell(action));
  }

  /**
   * Why the seed and moves no longer make this game, as when a subclass has its own rule. Null while they do.
   * @internal
   */
  get customised(): string | null {
    return null;
  }

  /** Makes one move. A refused move changes nothing. */
  play(move: Move): Turn<Event> {
    const action = this.read(move);
    const result = isRefusal(action) ? action : this.apply(action);
    const made = Array.isArray(result);
    return { refusal: made ? null : result.refusal, events: made ? result : [] };
  }

  /** Plays from where the game stands until it ends or the player leaves. Null when they left. */
  async playGame(): Promise<Outcome | null> {
    return this.conversation.hold();
  }

  /**
   * Parses a move for this position, and changes nothing.
   * @internal
   */
  read(move: Move): Action | Refusal {
    if (this.ending) return GAME_OVER;
    if (typeof move === "number") return this.parse(move);
    // A bot or a plain JavaScript caller can hand over anything.
    if (typeof move !== "string") return refuse("A move must be text or a number.");
    return move.length > LONGEST_LINE ? refuse(LINE_TOO_LONG) : this.parse(move);
  }

  /**
   * Makes a move that was read, or advised, in this very position.
   * @internal
   */
  apply(action: Action): Event[] | Refusal {
    const result = this.carryOut(action);
    if (Array.isArray(result)) this.actions.push(action);
    return result;
  }

  /**
   * Puts a new match at a position of any game under its rules. What the view does not tell is drawn from its own luck.
   * @internal
   */
  standAt(_view: View, _prompt: Asked): void {
    throw new Error(`${this.edition.title} cannot copy a position.`);
  }

  /** @internal */
  connect(conversation: Host): void {
    this.connected = conversation;
  }

  /**
   * What `legalMoves` spells, while the game is not over.
   * @internal
   */
  abstract legalActions(): Action[];

  /**
   * The only place where a move's text is looked at. It refuses whatever the rules do not allow now.
   * @internal
   */
  protected abstract parse(move: Move): Action | Refusal;

  /**
   * Gives what the move did. It refuses only where a part that users can replace has the last word.
   * @internal
   */
  protected abstract carryOut(action: Action): Event[] | Refusal;

  /** @internal */
  protected get conversation(): Host {
    if (!this.connected) throw new Error("This game has nobody to speak to.");
    return this.connected;
  }

  /** @internal */
  protected get over(): boolean {
    return this.ending !== null;
  }

  /** @internal */
  protected end(outcome: Outcome | null): void {
    this.ending = outcome;
  }
}
