import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isRefusal, type Refusal, refuse } from "../../../engine/refusal.ts";
import { capitalised, grouped } from "../../../engine/wording.ts";
import { Commit } from "../../../web/parts/commit.tsx";
import type { Play } from "../../../web/parts/screen.ts";
import { fullRations, largestAnswer } from "../answers.ts";
import type { HammurabiView, QuestionId } from "../city.ts";
import { forcedAnswers } from "../forced.ts";
import { QUESTIONS } from "../questions.ts";
import type { Rules } from "../rules.ts";
import { range } from "../units.ts";
import {
  type Amount,
  type Answer,
  type Draft,
  draftOf,
  isLand,
  readAnswer,
  type Suggestion,
  typedDraft,
} from "./draft.ts";
import { Stakes } from "./stakes.tsx";

interface AnswerFormProps {
  readonly rules: Rules;
  readonly city: HammurabiView;
  readonly asked: QuestionId;
  readonly draft: Draft;
  /** Null when there is no card, or suggestions are off. */
  readonly suggestion: Suggestion | null;
  /** Whether the rest of the year may be shown. */
  readonly foresee: boolean;
  /** What the draft says, if it says one thing and the rules would accept that. */
  readonly accepted: Answer | null;
  onDraft(draft: Draft): void;
  readonly play: Play;
}

export function questionOf(asked: QuestionId): string {
  return asked === "buy" ? "How many acres shall you sell or buy?" : QUESTIONS[asked];
}

/** "sell 58", or "trade none". */
function inWords(id: QuestionId, amount: number): string {
  if (amount > 0) return `${id} ${grouped(amount)}`;
  return isLand(id) ? "trade none" : `${id} none`;
}

const SELL_OR_BUY = refuse(
  "Sell or buy? Press one of the buttons, or type - to sell or + to buy before the number.",
);

/** Land runs from the most sold, below 0, to the most bought. */
function Slider({ rules, city, asked, accepted, onDraft }: AnswerFormProps): VNode {
  const mostSold = isLand(asked) ? largestAnswer(rules, "sell", city) : 0;
  const most = asked === "sell" ? 0 : largestAnswer(rules, asked, city);
  const slideTo = (value: number): void =>
    onDraft(draftOf({ id: value < 0 ? "sell" : asked, amount: Math.abs(value) }));
  return (
    <div class="slider">
      <input
        type="range"
        aria-label={`Slider: ${questionOf(asked)}`}
        aria-valuetext={accepted ? inWords(accepted.id, accepted.amount) : undefined}
        min={-mostSold}
        max={most}
        value={accepted ? accepted.amount * (accepted.id === "sell" ? -1 : 1) : 0}
        onInput={(event) => slideTo(Number(event.currentTarget.value))}
      />
      {isLand(asked) && <small>← sell up to {grouped(mostSold)}</small>}
      {asked === "buy" && <small>buy up to {grouped(most)} →</small>}
    </div>
  );
}

/** The question at hand. It is one form for them all, so the focus stays where the player put it. */
export function AnswerForm(props: AnswerFormProps): VNode {
  const { rules, city, asked, draft, suggestion, foresee, onDraft, play } = props;
  const most = (id: QuestionId): number => largestAnswer(rules, id, city);
  const land = isLand(asked);
  // Each thing that the draft may mean gets its own stakes and its own button.
  const meanings = (draft.id ? [draft.id] : (["sell", "buy"] as const)).map((id) => ({
    id,
    answer: readAnswer(rules, asked, city, id, draft.typed),
  }));
  const refusals = meanings.map(({ answer }) => answer).filter(isRefusal);
  const refusal = refusals.length === meanings.length ? refusals[0] : undefined;
  // An empty field, or a sign alone, is a number still being typed.
  const foreseen = /[^\s+−-]/.test(draft.typed) ? refusal?.refusal : null;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // Typing then replaces the suggestion, and Enter takes it. The first comes late, when the card has loaded.
    const isOffered = !suggestion || draft.typed === grouped(suggestion.amount);
    if (isOffered && document.activeElement === field.current) field.current?.select();
  }, [asked, city.year, !suggestion]);

  function give(event: Event, answer: Answer | Refusal): void {
    event.preventDefault();
    if (isRefusal(answer)) play(answer);
    else {
      const { id, amount } = answer;
      // The rules ask about selling only once nothing has been bought.
      play([...(id === asked ? [] : [0]), amount, ...forcedAnswers(rules, id, city, amount)].map(String));
    }
  }

  /** A button that fills in the field. One that would repeat the suggestion is left out. */
  const shortcut = (name: string, to: Amount): VNode | false =>
    (to === suggestion || to.amount !== suggestion?.amount) && (
      <button type="button" onClick={() => onDraft(draftOf(to))}>
        {name}
        {name !== "None" && `: ${land ? inWords(to.id, to.amount) : grouped(to.amount)}`}
      </button>
    );
  return (
    <form class="card stack answer-form" onSubmit={(event) => give(event, refusal ?? SELL_OR_BUY)}>
      <div class="stack" data-result>
        <h2>
          <label for="amount">{questionOf(asked)}</label>
        </h2>
        <Slider {...props} />
        <Commit
          foreseen={foreseen}
          stakes={
            !refusal && (
              <div id="stakes">
                {meanings.map(({ id, answer }) => (
                  <p key={id}>
                    {!draft.id && <b>{capitalised(id)}: </b>}
                    {isRefusal(answer) ? (
                      `${grouped(most(id))} at most.`
                    ) : (
                      <Stakes rules={rules} city={city} answer={answer} foresee={foresee} brief={!draft.id} />
                    )}
                  </p>
                ))}
              </div>
            )
          }
        >
          <div class="answer">
            <input
              id="amount"
              ref={field}
              inputMode="numeric"
              autocomplete="off"
              aria-describedby="stakes"
              aria-invalid={!!foreseen}
              data-focus
              value={draft.typed}
              onInput={(event) => onDraft(typedDraft(asked, event.currentTarget.value))}
              onFocus={(event) => event.currentTarget.select()}
            />
            {meanings.map(({ id, answer }, index) => (
              <button
                key={index}
                // Enter presses the first submit button. With none, it submits the form, which asks which is meant.
                type={draft.id ? "submit" : "button"}
                class="primary"
                data-focus
                onClick={(event) => give(event, answer)}
              >
                {capitalised(
                  !isRefusal(answer) && (land || answer.amount === 0) ? inWords(id, answer.amount) : id,
                )}
              </button>
            ))}
          </div>
        </Commit>
      </div>
      {suggestion?.remark && <p class="quiet">{suggestion.remark}</p>}
      <div class="tools spread">
        {asked === "feed"
          ? shortcut("Full rations", { id: asked, amount: fullRations(rules, city) })
          : shortcut("None", { id: asked, amount: 0 })}
        {asked === "plant" && shortcut("Most", { id: asked, amount: most(asked) })}
        {suggestion && shortcut("Suggested", suggestion)}
      </div>
      {land && <p class="quiet">An acre costs {range(rules.lowestPrice, rules.highestPrice)} in any year.</p>}
    </form>
  );
}
