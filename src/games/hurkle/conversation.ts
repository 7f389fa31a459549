import { Conversation } from "../../engine/conversation.ts";
import { GAP, line } from "../../engine/passage.ts";
import type { Question } from "../../engine/port.ts";
import type { Hurkle } from "./hurkle.ts";
import { guessesLeft, huntSoFar } from "./voice.ts";

export class HurkleConversation extends Conversation<Hurkle> {
  protected async flow(): Promise<void> {
    const { match, port } = this;
    if (match.actions.length === 0) port.say([...match.board.primer.map((text) => line(text)), GAP]);
    port.say(huntSoFar(match.board, match.view));
    while (!match.outcome) await this.takeTurn();
    port.say([GAP, ...match.edition.voice.verdict(match.view, match.outcome)]);
  }

  protected question(): Question {
    return { notes: [line(guessesLeft(this.match.view), "quiet")], text: this.match.board.question };
  }
}
