import type { TargetedSubmitEvent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { capitalised, grouped } from "../../../engine/wording.ts";
import { largestAnswer } from "../../../games/hammurabi/answers.ts";
import type { HammurabiView, QuestionId } from "../../../games/hammurabi/city.ts";
import { forcedAnswers } from "../../../games/hammurabi/forced.ts";
import { QUESTIONS } from "../../../games/hammurabi/questions.ts";
import type { Rules } from "../../../games/hammurabi/rules.ts";
import { range } from "../../../games/hammurabi/units.ts";
import { Commit } from "../../parts/commit.tsx";
import type { Play } from "../screen.ts";
import { Account } from "./account.tsx";
import { type Answer, type Draft, draftOf, isLand } from "./draft.ts";
import { Stakes } from "./stakes.tsx";

interface AnswerFormProps {
  readonly rules: Rules;
  readonly city: HammurabiView;
  readonly asked: QuestionId;
  readonly draft: Draft;
  /** Null when suggestions are off. */
  readonly suggestion: Draft | null;
  readonly answer: Answer | Refusal;
  onDraft(draft: Draft): void;
  readonly play: Play;
}

export function questionOf(asked: QuestionId): string {
  return asked === "buy" ? "How many acres shall you sell or buy?" : QUESTIONS[asked];
}

function deed({ id, amount }: Pick<Answer, "id" | "amount">): string {
  if (amount > 0) return `${id} ${grouped(amount)}`;
  return isLand(id) ? "trade none" : `${id} none`;
}

/** A trade needs its direction, and any other answer only its number. */
function inBrief({ id, typed }: Draft): string {
  return isLand(id) ? deed({ id, amount: Number(typed) }) : grouped(Number(typed));
}

/** The question at hand. It is one form for them all, so the focus stays where the player put it. */
export function AnswerForm({
  rules,
  city,
  asked,
  draft,
  suggestion,
  answer,
  onDraft,
  play,
}: AnswerFormProps): VNode {
  const most = (id: QuestionId): number => largestAnswer(rules, id, city);
  const accepted = isRefusal(answer) ? null : answer;
  const forced = accepted ? forcedAnswers(rules, accepted.id, city, accepted.amount) : [];
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // Typing then replaces the suggestion, and Enter takes it.
    if (document.activeElement === field.current) field.current?.select();
  }, [asked, city.year]);

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isRefusal(answer)) play(answer);
    // The rules ask about selling only once nothing has been bought.
    else play([...(answer.id === asked ? [] : [0]), answer.amount, ...forced].map(String));
  }

  /** On the slider, land runs from the most sold, below 0, to the most bought. */
  function slideTo(value: number): void {
    const id = value < 0 ? "sell" : value > 0 ? asked : draft.id;
    onDraft({ id, typed: String(Math.abs(value)) });
  }

  const shortcut = (label: string, to: Draft): VNode => (
    <button type="button" onClick={() => onDraft(to)}>
      {label}
    </button>
  );
  return (
    <form class="card stack answer-form" onSubmit={submit}>
      <h2>
        <label for="amount">{questionOf(asked)}</label>
      </h2>
      <input
        type="range"
        aria-label={`Slider: ${questionOf(asked)}`}
        aria-valuetext={accepted ? deed(accepted) : undefined}
        min={isLand(asked) ? -most("sell") : 0}
        max={asked === "sell" ? 0 : most(asked)}
        value={accepted ? accepted.amount * (accepted.id === "sell" ? -1 : 1) : 0}
        onInput={(event) => slideTo(Number(event.currentTarget.value))}
      />
      <Commit
        foreseen={isRefusal(answer) && draft.typed !== "" ? answer.refusal : null}
        stakes={
          accepted && (
            <Stakes
              rules={rules}
              city={city}
              answer={accepted}
              foresee={suggestion !== null || asked === "plant"}
              endsYear={forced.length === (isLand(asked) ? 2 : 1)}
            />
          )
        }
      >
        <div class="answer">
          {asked === "buy" && (
            <select
              aria-label="Sell or buy"
              value={draft.id}
              onInput={(event) =>
                onDraft({ ...draft, id: event.currentTarget.value === "buy" ? "buy" : "sell" })
              }
            >
              <option value="sell">Sell</option>
              <option value="buy">Buy</option>
            </select>
          )}
          <input
            key="amount"
            id="amount"
            ref={field}
            inputMode="numeric"
            autocomplete="off"
            aria-describedby="stakes"
            aria-invalid={!accepted && draft.typed !== ""}
            data-focus
            value={draft.typed}
            onInput={(event) => onDraft(draftOf(asked, draft.id, event.currentTarget.value))}
            onFocus={(event) => event.currentTarget.select()}
          />
          <button key="submit" type="submit" class="primary">
            {capitalised(accepted?.amount === 0 ? deed(accepted) : draft.id)}
          </button>
        </div>
      </Commit>
      <div class="tools spread">
        {shortcut("None", { ...draft, typed: "0" })}
        {shortcut(`Most: ${grouped(most(draft.id))}`, { ...draft, typed: String(most(draft.id)) })}
        {suggestion && shortcut(`Suggested: ${inBrief(suggestion)}`, suggestion)}
      </div>
      {isLand(asked) && (
        <p class="quiet">
          An acre costs {city.price} now, and {range(rules.lowestPrice, rules.highestPrice)} in any year.
        </p>
      )}
      {accepted && (suggestion || asked === "plant") && (
        <Account rules={rules} city={city} answer={accepted} />
      )}
    </form>
  );
}
