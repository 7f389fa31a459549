import type { TargetedSubmitEvent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { capitalised, grouped } from "../../../engine/wording.ts";
import { stewardsAnswer } from "../../../games/hammurabi/bots.ts";
import type { QuestionId } from "../../../games/hammurabi/city.ts";
import type { HammurabiEdition } from "../../../games/hammurabi/hammurabi.ts";
import { largest } from "../../../games/hammurabi/laws.ts";
import { QUESTIONS, questionFor } from "../../../games/hammurabi/questions.ts";
import { Prose } from "../../parts/prose.tsx";
import type { Play } from "../screen.ts";
import { Account } from "./account.tsx";
import type { Plan, Reign } from "./plan.ts";

interface DecreeProps {
  readonly match: Reign;
  readonly id: QuestionId;
  readonly typed: string;
  readonly plan: Plan | Refusal;
  onType(typed: string): void;
  readonly play: Play;
}

/** The question at hand. It is one form for all four, so the focus stays where the player put it. */
export function Decree({ match, id, typed, plan, onType, play }: DecreeProps): VNode {
  const { laws } = match.edition as HammurabiEdition;
  const { view } = match;
  const question = questionFor(laws, id, view);
  const most = largest(laws, id, view);
  const advice = stewardsAnswer(laws, id, view);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // Typing then replaces the suggestion, and Enter takes it.
    if (document.activeElement === field.current) field.current?.select();
  }, [id]);

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    play(typed);
  }

  const shortcut = (label: string, amount: number): VNode => (
    <button type="button" onClick={() => onType(String(amount))}>
      {label}
    </button>
  );
  return (
    <form class="card stack decree" onSubmit={submit}>
      <ol class="order" aria-label="This year's questions">
        {Object.keys(QUESTIONS).map((name) => (
          <li key={name} aria-current={name === id ? "step" : undefined}>
            {capitalised(name)}
          </li>
        ))}
      </ol>
      <h2>
        <label for="amount">{question.text}</label>
      </h2>
      <input
        type="range"
        aria-label={`Slider: ${question.text}`}
        max={most}
        value={isRefusal(plan) ? undefined : plan.answer}
        onInput={(event) => onType(event.currentTarget.value)}
      />
      <div class="answer">
        <input
          id="amount"
          ref={field}
          inputMode="numeric"
          autocomplete="off"
          aria-describedby="figures"
          aria-invalid={isRefusal(plan)}
          required
          data-focus
          value={typed}
          onInput={(event) => onType(event.currentTarget.value)}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="submit" class="primary">
          {!isRefusal(plan) && plan.answer === 0 ? `${capitalised(id)} none` : capitalised(id)}
        </button>
      </div>
      <div class="tools spread">
        {shortcut("None", 0)}
        {shortcut(`Steward: ${grouped(advice)}`, advice)}
        {shortcut(`Most: ${grouped(most)}`, most)}
      </div>
      {isRefusal(plan) ? (
        typed.trim() !== "" && <p class="refusal">{plan.refusal}</p>
      ) : (
        <Account plan={plan} laws={laws} last={id === "plant"} />
      )}
      <div id="figures">
        <Prose passage={question.notes} />
      </div>
    </form>
  );
}
