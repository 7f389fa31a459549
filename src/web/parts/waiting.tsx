import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Edition } from "../../engine/edition.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { Solving } from "./solving.tsx";

/** The answer to a question that is asked once, or null until it comes, and a way to ask again. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): [answer: Answer | null, askAgain: () => void] {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const askAgain = (): void => {
    setAnswer(null);
    ask().then(setAnswer);
  };
  useEffect(askAgain, []);
  return [answer, askAgain];
}

interface WaitingProps {
  readonly edition?: Edition;
  readonly doing: string;
  /** Null while the coach is still at work. */
  readonly failure: Refusal | null;
  askAgain(): void;
}

/** Stands in for an answer that has not come. */
export function Waiting({ edition, doing, failure, askAgain }: WaitingProps): VNode {
  return failure ? (
    <div class="stack">
      <p class="refusal" role="alert">
        {failure.refusal}
      </p>
      <div class="row">
        <button type="button" onClick={askAgain}>
          Ask again
        </button>
      </div>
    </div>
  ) : (
    <div class="card stack waiting">
      <p>{doing}</p>
      <Solving edition={edition} />
    </div>
  );
}
