import { Conversation } from "./conversation.ts";
import { GAP, line } from "./passage.ts";
import { movesInWords } from "./plain.ts";
import type { Question } from "./port.ts";
import { isRefusal } from "./refusal.ts";
import { tidy } from "./typed-input.ts";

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
    port.say([GAP, ...manual.status(match.view), ...voice.verdict(match.view, match.outcome)]);
  }

  protected question(): Question {
    const { legalMoves: moves, prompt, edition } = this.match;
    const scored = prompt?.points
      ? [line(`Scored so far: ${edition.voice.scale.level(prompt.points)}.`, "quiet")]
      : [];
    const suggestion = moves.length === 1 ? moves[0] : undefined;
    return { notes: scored, text: `Your move (${movesInWords(moves)})?`, suggestion };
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
