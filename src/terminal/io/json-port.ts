import type { PuzzleGrade } from "../../coach/answer.ts";
import type { GameEvent } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import type { Passage } from "../../engine/passage.ts";
import type { Port } from "../../engine/port.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { advise } from "../../node/advise.ts";
import type { Input } from "../../node/io/input.ts";
import { PLAIN, render } from "../../node/io/render.ts";
import { showJson } from "../../node/io/screen.ts";
import { jsonLine } from "../../node/json-line.ts";

interface Answer {
  events?: readonly GameEvent[];
  refusal?: string;
  text?: string;
  source?: string;
  grade?: PuzzleGrade;
  hint?: { move: string; value: number };
}

/** A game for scripts: one JSON object at the start, and one for each line read. */
export class JsonPort implements Port {
  private readonly match: Match;
  private readonly input: Input;

  constructor(match: Match, input: Input) {
    this.match = match;
    this.input = input;
  }

  send({ events, refusal, ...more }: Answer): void {
    showJson({ ...jsonLine(this.match, events, refusal), ...more });
  }

  read(): Promise<string | null> {
    return this.input.read("");
  }

  async confirm(): Promise<boolean> {
    return true;
  }

  /** Scripts read the view and the events instead. */
  say(): void {}

  refuse(refusal: string): void {
    this.send({ refusal });
  }

  reply(passage: Passage): void {
    this.send({ text: plainText(passage) });
  }

  async hint(noteHint: () => void): Promise<void> {
    const advice = await advise(this.match);
    if (!isRefusal(advice)) noteHint();
    if (isRefusal(advice)) this.send(advice);
    else
      this.send({ text: plainText(advice.text), hint: { move: advice.hint.move, value: advice.hint.value } });
  }

  moved(events: readonly GameEvent[]): void {
    this.send({ events });
  }
}

function plainText(passage: Passage): string {
  return render(passage, PLAIN).join("\n");
}
