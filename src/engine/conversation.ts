import { cardText, NO_CARD } from "./card.ts";
import { completions, helpText } from "./command-help.ts";
import { COMMON_COMMANDS, type Command } from "./commands.ts";
import type { Outcome } from "./edition.ts";
import { type Match, NO_HINTS } from "./match.ts";
import type { Passage } from "./passage.ts";
import { GameLeft, type Port, type Question } from "./port.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import type { Session } from "./session.ts";
import { candidates, firstWord, LINE_TOO_LONG, LONGEST_LINE, tidy } from "./typed-input.ts";
import type { Manual } from "./voice.ts";

/** A game played line by line through a port. Each game has a subclass, with its own flow. */
export abstract class Conversation<Game extends Match = Match> {
  protected readonly session: Session<Game>;
  protected readonly match: Game;
  protected readonly port: Port;
  protected readonly manual: Manual;

  constructor(session: Session<Game>, port: Port, manual: Manual) {
    this.session = session;
    this.match = session.match;
    this.port = port;
    this.manual = manual;
  }

  /** Plays from where the game stands until it ends or the player leaves. Null when they left. */
  async hold(): Promise<Outcome | null> {
    try {
      await this.flow();
    } catch (error) {
      if (!(error instanceof GameLeft)) throw error;
    }
    return this.match.outcome;
  }

  /** Asks the question at hand once, and gives the parsed move without making it. For a puzzle. */
  askForMove(): Promise<unknown> {
    return this.ask({ ...this.question(), suggestion: undefined, notes: [] }, (typed) =>
      this.match.read(typed),
    );
  }

  /** From the welcome to the verdict. */
  protected abstract flow(): Promise<void>;

  /** What the game asks in this position. */
  protected abstract question(): Question;

  /** The names that may follow a command. */
  protected namesFor(_command: Command): readonly string[] {
    return [];
  }

  /** The answer to one of the game's own commands that is not a move, or null for a move. */
  protected look(_command: Command): Passage | null {
    return null;
  }

  /** True of a line that is a move, though it could be taken for a command. */
  protected meansMove(_typed: string): boolean {
    return false;
  }

  /** The one input loop: asks until `read` takes a line, and answers commands that are not moves on the way. */
  protected async ask<Answer>(
    question: Question,
    read: (typed: string) => Answer | Refusal,
  ): Promise<Answer> {
    const { edition, marks } = this.match;
    const asked = marks.unaided ? { ...question, suggestion: undefined } : question;
    const complete = (typed: string): string[] =>
      completions(typed, edition.commands, (command) => this.namesFor(command));
    for (;;) {
      const typed = await this.port.read(asked, complete);
      if (typed === null) throw new GameLeft();
      if (typed.length > LONGEST_LINE) {
        this.port.refuse(LINE_TOO_LONG);
      } else if (this.meansMove(typed) || !(await this.answerCommand(typed))) {
        const answer = read(typed);
        if (!isRefusal(answer)) return answer;
        this.port.refuse(answer.refusal);
      }
    }
  }

  /** Asks for a move and makes it. */
  protected async takeTurn(): Promise<void> {
    await this.submit(await this.ask(this.question(), (typed) => this.match.read(typed)));
  }

  /** Makes a parsed move, after a warning if it deserves one, and tells what it did. */
  protected async submit(action: unknown): Promise<void> {
    const proposal = this.session.proposalOf(action);
    if (proposal.warning) {
      const sure = await this.port.confirm(proposal.warning);
      if (sure === null) throw new GameLeft();
      if (!sure) return;
    }
    const step = this.session.play(proposal);
    if (isRefusal(step)) return this.port.refuse(step.refusal);
    this.port.moved(step.events);
    this.port.say(this.match.edition.voice.narrate(step.events, step.after));
  }

  private async showCard(): Promise<void> {
    const card = await this.match.edition.loadCard?.();
    if (card) this.port.reply(cardText(card));
    else this.port.refuse(NO_CARD.refusal);
  }

  /** False when the line is for the rules to judge. */
  private async answerCommand(typed: string): Promise<boolean> {
    const { port, match } = this;
    const { commands, voice } = match.edition;
    const [word, rest] = firstWord(tidy(typed));
    const [command, rival] = candidates(word, commands);
    if (!command || rival) return false;
    const own = this.look(command);
    if (!own && !COMMON_COMMANDS.includes(command)) return false;
    if (rest !== "" && command.name !== "help") port.refuse(`"${command.name}" takes nothing after it.`);
    else if (own) port.reply(own);
    else if (command.name === "exit") throw new GameLeft();
    else if (command.name === "hint" && match.marks.unaided) port.refuse(NO_HINTS.refusal);
    else if (command.name === "hint") await port.hint(() => this.session.noteHint());
    else if (command.name === "card") await this.showCard();
    else if (command.name === "rules") port.reply(this.manual.rules());
    else if (command.name === "status") port.reply(this.manual.status(match.view));
    else port.reply(helpText(voice.answers, commands));
    return true;
  }
}
