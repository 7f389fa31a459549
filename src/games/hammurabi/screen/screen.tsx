import "./table.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Match } from "../../../engine/match.ts";
import { line, type Passage } from "../../../engine/passage.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import type { Step } from "../../../engine/replay.ts";
import { grouped } from "../../../engine/wording.ts";
import { Prose } from "../../../web/parts/prose.tsx";
import type { Screen, TableProps } from "../../../web/parts/screen.ts";
import { Figures, Fold, Stage } from "../../../web/parts/stage.tsx";
import { useCard } from "../../../web/parts/use-card.ts";
import type { HammurabiEvent, HammurabiView, LastYear } from "../city.ts";
import type { Hammurabi } from "../hammurabi.ts";
import { yearReport } from "../reports.ts";
import { acresEach, MOST_STARS } from "../verdict.ts";
import { Account } from "./account.tsx";
import { AnswerForm, questionOf } from "./answer-form.tsx";
import { City, type CityProps } from "./city.tsx";
import { type Answer, type Draft, draftOf, readAnswer, suggestionAt, typedDraft } from "./draft.ts";
import { ReignChart } from "./reign.tsx";
import { hungryAfter } from "./stakes.tsx";
import { Verdicts } from "./verdicts.tsx";

/** The city as it stands or, while an answer is being weighed, as that would leave it. */
function picture({ parameters: rules, view, outcome }: Hammurabi, answer: Answer | null): CityProps {
  const last = view.lastYear;
  const reaped = {
    planted: last.yield > 0 ? last.harvest / last.yield : 0,
    crop: last.yield / rules.bestYield,
  };
  if (!answer) {
    const mood = outcome?.score === 0 ? "uprising" : outcome?.score === MOST_STARS ? "festival" : undefined;
    return { rules, city: view, ...reaped, mood };
  }
  const fields = answer.id === "plant" ? { planted: answer.amount, crop: null } : reaped;
  return { rules, city: answer.after, ...fields, hungry: hungryAfter(rules, answer) };
}

/** The last year's report, at a glance. */
function Happenings({ last }: { last: LastYear }): VNode {
  const happenings = [
    [last.plagueDeaths, "bad", `Plague took ${grouped(last.plagueDeaths)}`],
    [last.starved, "bad", `${grouped(last.starved)} starved`],
    [last.harvest, "", `Harvest ${grouped(last.harvest)}, at ${last.yield} an acre`],
    [last.rats, "warning", `Rats ate ${grouped(last.rats)}`],
    [last.immigrants, "good", `${grouped(last.immigrants)} arrived`],
  ] as const;
  return (
    <ul class="happenings" aria-label="Last year">
      {happenings.map(
        ([amount, tone, text]) =>
          amount > 0 && (
            <li key={text} class={`tag ${tone}`}>
              {text}
            </li>
          ),
      )}
    </ul>
  );
}

function Table({ match: game, steps, play, children }: TableProps<HammurabiView, HammurabiEvent>): VNode {
  // The shell hands each screen the matches of its own game.
  const match = game as Hammurabi;
  const { parameters: rules, view, prompt, outcome } = match;
  const asked = play && prompt?.id;
  const [edited, setEdited] = useState<{ moves: number; draft: Draft } | null>(null);
  const moves = match.actions.length;
  const aided = !match.marks.unaided;
  const card = useCard(match.edition);
  const suggestion = asked && aided && card ? suggestionAt(rules, card, asked, view) : null;
  const foresee = aided || asked === "plant";
  const offered = asked && (suggestion ? draftOf(suggestion) : typedDraft(asked, ""));
  const draft = edited?.moves === moves ? edited.draft : offered;
  const answer = asked && draft?.id && readAnswer(rules, asked, view, draft.id, draft.typed);
  const accepted = answer && !isRefusal(answer) ? answer : null;
  const foreseen = foresee ? accepted : null;
  // The report speaks of the city as the year found it, not as this year's answers have left it.
  const reported = outcome ? view : (steps.find((step) => step.view.year === view.year)?.view ?? view);
  return (
    <Stage
      scene={
        <>
          <div class="picture">
            <City {...picture(match, accepted)} />
            <p class="plaque">
              Year {view.year} of {rules.years}
            </p>
          </div>
          <Happenings last={view.lastYear} />
          <Figures
            of={[
              ["People", grouped(view.population)],
              ["Bushels", grouped(view.grain)],
              ["Acres", grouped(view.acres)],
              ["Price", view.price],
              ["Toll", view.toll],
              ["Acres each", view.population > 0 ? acresEach(view.acres, view.population) : "–"],
            ]}
          />
        </>
      }
      panel={
        <>
          {asked && draft && (
            <AnswerForm
              rules={rules}
              city={view}
              asked={asked}
              draft={draft}
              suggestion={suggestion}
              foresee={foresee}
              accepted={accepted}
              play={play}
              onDraft={(next) => setEdited({ moves, draft: next })}
            />
          )}
          {children}
        </>
      }
      details={
        <>
          <Verdicts rules={rules} year={foreseen?.year ?? null} outcome={outcome} />
          {foreseen && <Account rules={rules} city={view} answer={foreseen} />}
          <ReignChart rules={rules} years={match.chronicle} />
          {outcome?.score !== 0 && (
            <Fold title="The year's report">
              <Prose passage={yearReport(rules, reported, outcome !== null)} />
            </Fold>
          )}
        </>
      }
    />
  );
}

function news(
  { events, after }: Step<HammurabiView, HammurabiEvent>,
  match: Match<HammurabiView, HammurabiEvent>,
): Passage {
  const { parameters, prompt, outcome } = match as Hammurabi;
  const newYear = events.some(({ type }) => type === "year-ended") && outcome?.score !== 0;
  return [
    ...(newYear ? yearReport(parameters, after, outcome !== null) : []),
    ...(prompt ? [line(questionOf(prompt.id))] : []),
  ];
}

export const SCREEN: Screen<HammurabiView, HammurabiEvent> = {
  Table,
  news,
  gestureFrom: async ({ prompt }, move, hintAfter) =>
    prompt?.id === "buy" && move === "0" ? [move, ...(await hintAfter())] : [move],
};
