import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Story } from "../../coach/story.ts";
import { editionTitle } from "../../engine/edition.ts";
import { gameLink, startLink } from "../../engine/links.ts";
import { fromSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { playerNamed, THE_COACH } from "../../engine/player.ts";
import { isRefusal, orThrow } from "../../engine/refusal.ts";
import { capitalised } from "../../engine/wording.ts";
import { CATALOG } from "../../games/catalog.ts";
import { askCoach } from "../coach/ask.ts";
import { bringIntoView } from "../parts/commit.tsx";
import { Curve } from "../parts/curve.tsx";
import { Costs, HiddenAnswer, Luck, NextTime, WorstMoment } from "../parts/findings.tsx";
import { Labels } from "../parts/labels.tsx";
import { Page } from "../parts/page.tsx";
import { Prose } from "../parts/prose.tsx";
import { Card, Figures } from "../parts/stage.tsx";
import { type Cursor, Stepper, TryAgain, useCursor, Viewer } from "../parts/viewer.tsx";
import { useAnswer, Waiting } from "../parts/waiting.tsx";
import { announce } from "../shell/messages.tsx";
import { otherPlayer } from "../storage/export.ts";

async function linkToCoachsGame(match: Match): Promise<string | null> {
  const save = await askCoach("coachsGame", match);
  if (isRefusal(save)) return null;
  // Marked, so that it counts for nobody who exports or imports it.
  const marked = { ...save, player: THE_COACH, practice: true, assisted: true };
  return gameLink("replay", orThrow(fromSave(marked, CATALOG)));
}

function CoachsGame({ match }: { match: Match }): VNode {
  const [link] = useAnswer(() => linkToCoachsGame(match));
  return (
    <a href={link ?? undefined} aria-disabled={!link}>
      Watch the coach's game
    </a>
  );
}

function Result({ match, story }: { match: Match; story: Story }): VNode {
  // The coach is not measured against itself.
  const compared = otherPlayer(match) !== THE_COACH;
  useEffect(
    () =>
      announce(
        `${story.nextTime?.rules.join(" ") ?? ""} ${story.headline} ${compared ? story.grade : ""}`.trim(),
      ),
    [],
  );
  return (
    <section class="card stack summary">
      <p class="headline">{story.headline}</p>
      {compared && <p>{story.grade}</p>}
      {compared && (
        <p class="quiet">
          {story.coachsGame} <CoachsGame match={match} />
        </p>
      )}
    </section>
  );
}

/** The choice made in the position on show. */
function Choice({ cursor: { match, at, position }, story }: { cursor: Cursor; story: Story }): VNode | null {
  const { edition, view, prompt, outcome } = position;
  const { describeMove, scale, verdict } = edition.voice;
  const point = story.curve.points[at];
  if (!prompt || !point) return outcome && <Prose passage={verdict(view, outcome)} />;
  const finding = story.findings.find(({ index }) => index === at);
  const name = capitalised(playerNamed(otherPlayer(match)).name);
  return (
    <div class="prose">
      <p class="heading">
        {point.moment}, with {scale.level(point.value)} expected.
      </p>
      <p>
        {finding
          ? capitalised(finding.fault.slice(`${point.moment}: `.length))
          : `${name} chose to ${describeMove(view, prompt, match.actions[at])}. ${story.excuses[at] ?? ""}`}
      </p>
      {finding && <HiddenAnswer key={at}>{finding.answer}</HiddenAnswer>}
    </div>
  );
}

function MoveByMove({ match, story, first }: { match: Match; story: Story; first: number }): VNode {
  const cursor = useCursor("review", match, first);
  // The caption lies just below the picture and the chart, so they come into sight with it.
  useEffect(() => bringIntoView(document.querySelector(".caption")), []);
  return (
    <Viewer cursor={cursor}>
      <Card title="The expected result">
        <Curve story={story} cursor={cursor} />
        <Stepper cursor={cursor} />
        <div class="caption" aria-live="polite">
          <Choice cursor={cursor} story={story} />
        </div>
        <TryAgain cursor={cursor} />
      </Card>
    </Viewer>
  );
}

function Reviewed({ match, at, story }: { match: Match; at: number | null; story: Story }): VNode {
  // Counted, so that asking for the same move twice goes back to it.
  const [asked, ask] = useState({ at, times: 0 });
  const show = (at: number | null): void => ask({ at, times: asked.times + 1 });
  const parts = { match, story, show };
  return (
    <>
      <div class="findings">
        <NextTime {...parts} player={otherPlayer(match)} />
        <Result match={match} story={story} />
        <WorstMoment {...parts} />
      </div>
      <Costs {...parts} />
      <Luck {...parts} />
      <button
        type="button"
        aria-expanded={asked.at !== null}
        onClick={() => show(asked.at === null ? (story.worst?.index ?? 0) : null)}
      >
        Move by move
      </button>
      {asked.at !== null && <MoveByMove key={asked.times} match={match} story={story} first={asked.at} />}
      {story.caveat && <p class="quiet">{story.caveat}</p>}
    </>
  );
}

/** Fills in as the coach goes on: its table is loaded, the moves are weighed, and games are simulated for the lesson. */
function FinishedGame({ match, at }: { match: Match; at: number | null }): VNode {
  const [figures, setFigures] = useState<Story["figures"] | null>(null);
  const [story, askAgain] = useAnswer(async () => {
    const first = await askCoach("firstFigures", match, otherPlayer(match));
    if (isRefusal(first)) return first;
    setFigures(first);
    const summary = await askCoach("summary", match, otherPlayer(match));
    if (isRefusal(summary)) return summary;
    setFigures(summary.figures);
    return askCoach("review", match, otherPlayer(match));
  });
  return (
    <div class="stack review">
      {figures && (
        <div class="card parts" aria-busy={figures.some(([, figure]) => figure === "…")}>
          <Figures of={figures} />
        </div>
      )}
      {story && !isRefusal(story) ? (
        <Reviewed match={match} at={at} story={story} />
      ) : (
        <Waiting
          edition={match.edition}
          doing="The coach is going through the game…"
          failure={story}
          askAgain={askAgain}
        />
      )}
    </div>
  );
}

export function ReviewPage({ match, at }: { match: Match; at: number | null }): VNode {
  const { edition } = match;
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
      {match.outcome ? (
        <FinishedGame match={match} at={at} />
      ) : (
        <p class="refusal" role="alert">
          This game is not finished, so it has no review yet.{" "}
          <a href={gameLink("replay", match)}>Replay it</a>
        </p>
      )}
    </Page>
  );
}
