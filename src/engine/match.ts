import { COMMON_COMMANDS, type Command, completions, helpText } from "./commands.ts";
import type { Edition, GameEvent, Move, Outcome, Prompt } from "./edition.ts";
import type { Passage } from "./passage.ts";
import { GameLeft, type Port, type Question } from "./port.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { candidates, firstWord, LINE_TOO_LONG, LONGEST_LINE, tidy } from "./words.ts";

/** What came of a move: its events, or the reason why nothing happened. */
export interface Turn<Event = GameEvent> {
  refusal: string | null;
  events: Event[];
}

/** What is kept with a game besides its seed and moves. None of it affects play. */
export interface Marks {
  /** The local date, as 2026-03-29, when this is that day's challenge. */
  daily: string | null;
  /** The seed was played before. */
  practice: boolean;
  /** A hint was given. */
  assisted: boolean;
  /** When it was last saved, in ISO 8601. */
  savedAt: string | null;
}

const GAME_OVER = refuse("The game is over.");

/** A bot or a plain JavaScript caller can hand over anything. */
function malformed(move: unknown): Refusal | null {
  if (typeof move === "number") return null;
  if (typeof move !== "string") return refuse("A move must be text or a number.");
  return move.length > LONGEST_LINE ? refuse(LINE_TOO_LONG) : null;
}

/** One game being played. `play` is the rules; `playGame` is the conversation that a port holds with them. */
export abstract class Match<View extends object = object, Event extends GameEvent = GameEvent> {
  /** @internal */
  readonly edition: Edition<View, Event>;
  readonly seed: string;
  /** @internal */
  marks: Marks = { daily: null, practice: false, assisted: false, savedAt: null };
  private readonly played: Move[] = [];
  private ending: Outcome | null = null;
  private connected: Port | null = null;

  /** @internal */
  constructor(edition: Edition<View, Event>, seed: string) {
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
  abstract get prompt(): Prompt | null;

  /** Null until the end. */
  get outcome(): Outcome | null {
    return this.ending && { verdict: this.ending.verdict, score: this.ending.score };
  }

  /** The accepted moves, as saves spell them. */
  get moves(): string[] {
    return this.played.map(String);
  }

  /**
   * True when the world is no longer the edition's, so that seed and moves do not make the game.
   * @internal
   */
  get customised(): boolean {
    return false;
  }

  /** Makes one move. A refused move changes nothing. */
  play(move: Move): Turn<Event> {
    const result = this.ending ? GAME_OVER : (malformed(move) ?? this.attempt(move));
    const made = Array.isArray(result);
    return { refusal: made ? null : result.refusal, events: made ? result : [] };
  }

  /** Plays from where the game stands until it ends or the player leaves. Null when they left. */
  async playGame(): Promise<Outcome | null> {
    try {
      await this.converse();
    } catch (error) {
      if (!(error instanceof GameLeft)) throw error;
    }
    return this.outcome;
  }

  /** @internal */
  connect(port: Port): void {
    this.connected = port;
  }

  /**
   * Whole lines that Tab may make of what was typed.
   * @internal
   */
  complete(typed: string): string[] {
    return completions(typed, this.edition.commands, (command) => this.namesFor(command));
  }

  /**
   * Carries out a move and records it, or refuses it.
   * @internal
   */
  protected abstract attempt(move: Move): Event[] | Refusal;

  /**
   * The game's own flow, from the welcome to the verdict.
   * @internal
   */
  protected abstract converse(): Promise<void>;

  /**
   * The names that may follow a command.
   * @internal
   */
  protected namesFor(_command: Command): readonly string[] {
    return [];
  }

  /**
   * The answer to one of the game's own commands that is not a move, or null for a move.
   * @internal
   */
  protected look(_command: Command): Passage | null {
    return null;
  }

  /** @internal */
  protected get port(): Port {
    if (!this.connected) throw new Error("This game has no port to speak through.");
    return this.connected;
  }

  /** @internal */
  protected get over(): boolean {
    return this.ending !== null;
  }

  /** @internal */
  protected record(move: Move): void {
    this.played.push(move);
  }

  /** @internal */
  protected end(outcome: Outcome): void {
    this.ending = outcome;
  }

  /**
   * The one input loop: asks until `read` takes a line, and answers commands that are not moves on the way.
   * @internal
   */
  protected async ask<Answer>(
    question: Question,
    read: (typed: string) => Answer | Refusal,
  ): Promise<Answer> {
    for (;;) {
      const typed = await this.port.read(question);
      if (typed === null) throw new GameLeft();
      if (typed.length > LONGEST_LINE) {
        this.port.refuse(LINE_TOO_LONG);
      } else if (!(await this.answerCommand(typed))) {
        const answer = read(typed);
        if (!isRefusal(answer)) return answer;
        this.port.refuse(answer.refusal);
      }
    }
  }

  /**
   * Makes a move for the player at the port, after a warning if it deserves one, and tells what it did.
   * @internal
   */
  protected async submit(move: string): Promise<Turn<Event>> {
    const { voice } = this.edition;
    const prompt = this.prompt;
    const warning = prompt && voice.warning(this.view, prompt, move);
    if (warning) {
      const sure = await this.port.confirm(warning);
      if (sure === null) throw new GameLeft();
      if (!sure) return { refusal: null, events: [] };
    }
    const turn = this.play(move);
    if (turn.refusal === null) {
      await this.port.moved(turn.events);
      this.port.say(voice.narrate(turn.events, this.view));
    } else {
      this.port.refuse(turn.refusal);
    }
    return turn;
  }

  /** False when the line is for the rules to judge. */
  private async answerCommand(typed: string): Promise<boolean> {
    const { commands, voice } = this.edition;
    const [word, rest] = firstWord(tidy(typed));
    const [command, rival] = candidates(word, commands);
    if (!command || rival) return false;
    const own = this.look(command);
    if (!own && !COMMON_COMMANDS.includes(command)) return false;
    if (rest !== "" && command.name !== "help") this.port.refuse(`"${command.name}" takes nothing after it.`);
    else if (own) this.port.reply(own);
    else if (command.name === "exit") throw new GameLeft();
    else if (command.name === "hint") await this.port.hint();
    else if (command.name === "rules") this.port.reply(voice.rules());
    else if (command.name === "status") this.port.reply(voice.status(this.view));
    else this.port.reply(helpText(voice.answers, commands));
    return true;
  }
}
