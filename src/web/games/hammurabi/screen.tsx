import "./hammurabi.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { line, type Passage } from "../../../engine/passage.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import type { Step } from "../../../engine/replay.ts";
import { grouped } from "../../../engine/wording.ts";
import { stewardsAnswer } from "../../../games/hammurabi/bots.ts";
import type { HammurabiEvent, HammurabiView, LastYear, QuestionId } from "../../../games/hammurabi/city.ts";
import type { HammurabiEdition } from "../../../games/hammurabi/hammurabi.ts";
import { TERM, unfed } from "../../../games/hammurabi/laws.ts";
import { QUESTIONS } from "../../../games/hammurabi/questions.ts";
import { standing, thresholds, yearReport } from "../../../games/hammurabi/reports.ts";
import { acresEach, DEPOSED, judge, RANKS } from "../../../games/hammurabi/verdict.ts";
import { Grid, Prose } from "../../parts/prose.tsx";
import { Card, Figures, Stage } from "../../parts/stage.tsx";
import type { Screen, TableProps } from "../screen.ts";
import { City, type CityProps, Cover } from "./city.tsx";
import { Decree } from "./decree.tsx";
import { type Plan, planYear, type Reign } from "./plan.ts";
import { ReignChart } from "./reign.tsx";

const deposed = ({ outcome }: Reign): boolean => outcome?.verdict === DEPOSED.verdict;

/** The city as it stands or, while an answer is being weighed, as that would leave it. */
function picture(match: Reign, plan: Plan | null): CityProps {
  const { view, prompt, outcome } = match;
  const { laws } = match.edition as HammurabiEdition;
  const last = view.lastYear;
  const reaped = {
    planted: last.yield > 0 ? last.harvest / last.yield : 0,
    crop: last.yield / laws.bestYield,
  };
  if (!plan) {
    const mood = deposed(match)
      ? "uprising"
      : outcome?.verdict === RANKS[0]?.verdict
        ? "festival"
        : undefined;
    return { city: view, ...reaped, mood };
  }
  const hungry = unfed(view.population, plan.city.fed);
  if (prompt?.id === "plant") return { city: plan.city, planted: plan.planted.acres, crop: null, hungry };
  if (prompt?.id === "feed") return { city: { ...view, grain: view.grain - plan.answer }, ...reaped, hungry };
  const gained = prompt?.id === "buy" ? plan.answer : -plan.answer;
  return {
    city: { ...view, acres: view.acres + gained, grain: view.grain - gained * view.price },
    ...reaped,
    hungry,
  };
}

/** The last year's report, at a glance. */
function Tidings({ last }: { last: LastYear }): VNode {
  const tidings = [
    [last.plagueDeaths, "bad", `Plague took ${last.plagueDeaths}`],
    [last.starved, "bad", `${last.starved} starved`],
    [last.yield, "", `Harvest ${grouped(last.harvest)}, at ${last.yield} an acre`],
    [last.rats, "warning", `Rats ate ${grouped(last.rats)}`],
    [last.immigrants, "good", `${last.immigrants} arrived`],
  ] as const;
  return (
    <ul class="tidings" aria-label="Last year">
      {tidings.map(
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

function Table({ match, steps, play, children }: TableProps<HammurabiView, HammurabiEvent>): VNode {
  const { view, prompt, outcome } = match;
  const { laws } = match.edition as HammurabiEdition;
  const id = play && (prompt?.id as QuestionId);
  const [draft, setDraft] = useState({ turn: -1, typed: "" });
  const typed = draft.turn === steps.length || !id ? draft.typed : String(stewardsAnswer(laws, id, view));
  const plan = id && planYear(match, typed);
  const years = steps.flatMap(({ events }) => events.filter((event) => event.type === "year-ended"));
  const rank = deposed(match) ? DEPOSED : judge(view.toll, view.acres, view.population);
  // The report speaks of the city as the year found it, not as this year's answers have left it.
  const reported = outcome ? view : (steps.find((step) => step.view.year === view.year)?.view ?? view);
  return (
    <Stage
      scene={
        <>
          <div class="picture">
            <City {...picture(match, isRefusal(plan) ? null : plan)} />
            <p class="plaque">
              Year {view.year} of {TERM}
            </p>
          </div>
          <Tidings last={view.lastYear} />
          <Figures
            of={[
              ["People", grouped(view.population)],
              ["Bushels", grouped(view.grain)],
              ["Acres", grouped(view.acres)],
              ["Land price", view.price],
              ["Toll", view.toll],
              ["Acres each", acresEach(view.acres, view.population)],
            ]}
          />
        </>
      }
      panel={
        <>
          {id && plan && (
            <Decree
              match={match}
              id={id}
              typed={typed}
              plan={plan}
              play={play}
              onType={(text) => setDraft({ turn: steps.length, typed: text })}
            />
          )}
          {children}
        </>
      }
      details={
        <>
          <Card title={outcome ? "The verdicts" : `As things stand: ${rank.verdict}`}>
            <Grid table={thresholds()} marked={RANKS.findIndex(({ score }) => score === rank.score)} />
            <p class="quiet">{standing(view)}</p>
          </Card>
          <ReignChart years={years} />
          {!deposed(match) && (
            <details class="card" open>
              <summary>The steward's report</summary>
              <Prose passage={yearReport(reported, outcome !== null)} />
            </details>
          )}
        </>
      }
    />
  );
}

function news({ events, after }: Step<HammurabiView, HammurabiEvent>, match: Reign): Passage {
  const newYear = events.some(({ type }) => type === "year-ended") && !deposed(match);
  return [
    ...(newYear ? yearReport(after, match.outcome !== null) : []),
    ...(match.prompt ? [line(QUESTIONS[match.prompt.id as QuestionId])] : []),
  ];
}

export const HAMMURABI_SCREEN: Screen<HammurabiView, HammurabiEvent> = { Cover, Table, news };
