import type { Match } from "../../engine/match.ts";
import { line, type Passage } from "../../engine/passage.ts";
import { GameLeft, type Port, type Question } from "../../engine/port.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { tidy } from "../../engine/typed-input.ts";
import { advise } from "../advise.ts";
import { solvingOf } from "../prepare-coach.ts";
import { askYesOrNo, promptFor } from "./ask.ts";
import type { Input } from "./input.ts";
import { show } from "./screen.ts";

/** A game in words, line by line, so that screen readers, pipes and scrollback all work. */
export class TextPort implements Port {
  private readonly match: Match;
  private readonly input: Input;
  private noted: Question | null = null;

  constructor(match: Match, input: Input) {
    this.match = match;
    this.input = input;
  }

  async read(question: Question, complete: (typed: string) => string[]): Promise<string | null> {
    if (this.input.interactive && question.onlyAnswer !== undefined) return question.onlyAnswer;
    const suggestion = this.input.interactive ? question.suggestion : undefined;
    const because = suggestion !== undefined && question.suggestedBecause;
    if (question !== this.noted) show([...question.notes, ...(because ? [line(because, "quiet")] : [])]);
    this.noted = question;
    for (;;) {
      const typed = await this.input.read(promptFor(question.text, suggestion), complete);
      if (typed === null || !this.input.interactive || tidy(typed) !== "") return typed;
      if (suggestion !== undefined) return suggestion;
    }
  }

  async confirm(warning: string): Promise<boolean | null> {
    show([line(`Warning: ${warning}`, "warning")]);
    return this.input.interactive ? askYesOrNo(this.input, "Do it anyway?", false) : true;
  }

  say(passage: Passage): void {
    show(passage);
  }

  refuse(reason: string): void {
    show([line(reason, "bad")]);
  }

  reply(passage: Passage): void {
    show(passage);
  }

  async hint(noteHint: () => void): Promise<void> {
    const share = this.input.interactive ? await solvingOf(this.match) : null;
    if (share !== null) {
      const question = `The coach is still solving these rules (${Math.floor(100 * share)}% done). Wait for it?`;
      const waits = await askYesOrNo(this.input, question, true);
      if (waits === null) throw new GameLeft();
      if (!waits) return;
    }
    const advice = await advise(this.match);
    if (!isRefusal(advice)) noteHint();
    if (isRefusal(advice)) this.refuse(advice.refusal);
    else show(advice.text);
  }

  moved(): void {}
}
