import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Decision } from "../../coach/review.ts";
import type { Remark } from "../../coach/story.ts";
import { editionTitle } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { line, type Passage } from "../../engine/passage.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { type Step, stepsOf } from "../../engine/replay.ts";
import { askCoach } from "../coach/ask.ts";
import type { Answers } from "../coach/worker.ts";
import { Curve } from "../parts/curve.tsx";
import { Labels } from "../parts/labels.tsx";
import { Page } from "../parts/page.tsx";
import { Prose } from "../parts/prose.tsx";
import { Card, Figures } from "../parts/stage.tsx";
import { type Cursor, Stepper, TryAgain, useCursor, Viewer } from "../parts/viewer.tsx";
import { startLink } from "../shell/links.ts";
import { announce } from "../shell/messages.tsx";

/** The choice made in the position on show. */
function weighing({ edition: { voice }, view, outcome }: Match, step?: Step, decision?: Decision): Passage {
  if (!step || !decision) return outcome ? voice.verdict(view, outcome) : [];
  const deed = (move: unknown): string => voice.describeMove(step.view, step.prompt, move);
  const { best, before, mistake } = decision;
  return [
    line(`${voice.moment(step.view)}, with ${voice.scale.level(before)} expected.`, "heading"),
    line(`You chose to ${deed(step.action)}.`),
    ...(mistake ? [line(`The coach's move is "${best}".`, "warning")] : []),
  ];
}

function Remarks({
  remarks,
  kind,
  cursor,
}: {
  remarks: readonly Remark[];
  kind: string;
  cursor: Cursor;
}): VNode {
  function show(index: number): void {
    cursor.goTo(index);
    // The caption lies just below the picture and the chart, so they come into sight with it.
    document.querySelector(".caption")?.scrollIntoView({ block: "nearest" });
  }
  return (
    <>
      {remarks.map(({ index, text }) => (
        <button
          key={index}
          type="button"
          class="remark"
          aria-current={index === cursor.at}
          onClick={() => show(index)}
        >
          <i class={`mark ${kind}`} />
          {text}
        </button>
      ))}
    </>
  );
}

function Findings({
  match,
  at,
  review,
  story,
}: { match: Match; at: number | null } & Answers["review"]): VNode {
  const cursor = useCursor("review", match, at ?? story.mistakes[0]?.index ?? 0);
  const steps = useMemo(() => stepsOf(match), [match]);
  const { scale } = match.edition.voice;
  const signed = (amount: number): string =>
    (amount < 0 ? "−" : amount > 0 ? "+" : "") + scale.change(Math.abs(amount));
  return (
    <>
      <section class="card summary">
        <p class="headline">{story.headline}</p>
        <Figures
          of={[
            ["Best play", scale.level(story.parts.expected)],
            ["Your choices", signed(story.parts.skill)],
            ["Luck", signed(story.parts.luck)],
            ["Result", scale.level(review.score)],
          ]}
        />
        <p class="quiet">
          {story.coachsGame} {story.caveat}
        </p>
      </section>
      <div class="findings">
        <Card title="The choices that mattered">
          <Remarks remarks={story.mistakes} kind="mistake" cursor={cursor} />
          {story.otherChoices && <p>{story.otherChoices}</p>}
        </Card>
        {story.turnsOfLuck.length > 0 && (
          <Card title="The biggest turns of luck">
            <Remarks remarks={story.turnsOfLuck} kind="luck" cursor={cursor} />
          </Card>
        )}
      </div>
      <Viewer cursor={cursor}>
        <Card title="The expected result">
          <Curve story={story} cursor={cursor} />
          <Stepper cursor={cursor} />
          <div class="caption" aria-live="polite">
            <Prose passage={weighing(match, steps[cursor.at], review.decisions[cursor.at])} />
          </div>
          <TryAgain cursor={cursor} />
        </Card>
      </Viewer>
    </>
  );
}

export function ReviewPage({ match, at }: { match: Match; at: number | null }): VNode {
  const [answer, setAnswer] = useState<Answers["review"] | Refusal | null>(null);
  const { edition } = match;
  useEffect(() => void askCoach("review", match).then(setAnswer), [match]);
  useEffect(() => {
    if (answer) announce(isRefusal(answer) ? answer.refusal : answer.story.headline);
  }, [answer]);
  const tools = (
    <a class="button" href={startLink("new", edition)}>
      New game
    </a>
  );
  return (
    <Page
      title={`Review of ${editionTitle(edition)}`}
      game={edition.game}
      subtitle={<Labels match={match} />}
      tools={tools}
    >
      {answer === null && <p class="card waiting">The coach is going through your game…</p>}
      {answer &&
        (isRefusal(answer) ? (
          <p class="refusal">{answer.refusal}</p>
        ) : (
          <Findings match={match} at={at} {...answer} />
        ))}
    </Page>
  );
}
