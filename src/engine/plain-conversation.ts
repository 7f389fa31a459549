import { Conversation } from "./conversation.ts";
import { GAP, line } from "./passage.ts";
import type { Question } from "./port.ts";
import { isRefusal } from "./refusal.ts";
import { tidy } from "./typed-input.ts";
import { listed } from "./wording.ts";

/** For a game without a conversation of its own: shows the position, lists the moves, and asks. */
export class PlainConversation extends Conversation {
  protected async flow(): Promise<void> {
    const { match, port, manual } = this;
    const { voice } = match.edition;
    if (match.actions.length === 0) port.say(voice.primer.map((text) => line(text)));
    while (!match.outcome) {
      port.say([GAP, ...manual.status(match.view)]);
      await this.takeTurn();
    }
    port.say([GAP, ...voice.verdict(match.view, match.outcome)]);
  }

  protected question(): Question {
    const moves = this.match.legalMoves;
    const suggestion = moves.length === 1 ? moves[0] : undefined;
    return { notes: [], text: `Your move (${listed(moves, "or")})?`, suggestion };
  }

  /** "r" is "roll" before it is "rules". A command that is spelled out yields only to a move of that very name. */
  protected override meansMove(typed: string): boolean {
    const { match } = this;
    const word = tidy(typed);
    if (match.legalMoves.some((move) => tidy(move) === word)) return true;
    const spelledOut = match.edition.commands.some(({ name, aliases = [] }) =>
      [name, ...aliases].includes(word),
    );
    return !spelledOut && !isRefusal(match.read(typed));
  }
}
