import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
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
import type { Answers } from "../coach/jobs.ts";
import { Curve } from "../parts/curve.tsx";
import { Findings, HiddenAnswer } from "../parts/findings.tsx";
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
    <a class="button" href={link ?? undefined} aria-disabled={!link}>
      Watch the coach's game
    </a>
  );
}

function Summary({ match, story }: { match: Match; story: Story }): VNode {
  const player = otherPlayer(match);
  // The coach is not measured against itself.
  const compared = player !== THE_COACH;
  useEffect(() => announce(`${story.headline} ${compared ? story.grade : ""}`), []);
  return (
    <section class="card summary">
      <div class="stack">
        <p class="headline">{story.headline}</p>
        {compared && <p>{story.grade}</p>}
      </div>
      <Figures of={story.figures} />
      <p class="quiet">
        {compared && story.coachsGame} {story.caveat}
      </p>
      {compared && <CoachsGame match={match} />}
    </section>
  );
}

/** The choice made in the position on show. */
function Choice({ cursor: { match, at, position }, review, story }: { cursor: Cursor } & Answers["review"]) {
  const { edition, view, prompt, outcome } = position;
  const { describeMove, scale, verdict } = edition.voice;
  const decision = review.decisions[at];
  if (!prompt || !decision) return outcome && <Prose passage={verdict(view, outcome)} />;
  const { moment, before, cost, mistake, why } = decision;
  const shownCost = mistake && cost >= scale.step / 2;
  return (
    <div class="prose">
      <p class="heading">
        {moment}, with {scale.level(before)} expected.
      </p>
      <p>
        {capitalised(playerNamed(otherPlayer(match)).name)} chose to{" "}
        {describeMove(view, prompt, match.actions[at])}
        {shownCost && `, which cost ${review.exact ? "" : "about "}${scale.change(cost)}`}.
      </p>
      {shownCost && (
        <HiddenAnswer key={at}>
          It was better to {story.betterMoves[at]}. {why}
        </HiddenAnswer>
      )}
    </div>
  );
}

function Reviewed({ match, at, ...told }: { match: Match; at: number | null } & Answers["review"]): VNode {
  const { story } = told;
  const cursor = useCursor("review", match, at ?? story.mistakes[0]?.index ?? 0);
  return (
    <>
      <Summary match={match} story={story} />
      <Findings story={story} cursor={cursor} player={otherPlayer(match)} />
      <Viewer cursor={cursor}>
        <Card title="The expected result">
          <Curve story={story} cursor={cursor} />
          <Stepper cursor={cursor} />
          <div class="caption" aria-live="polite">
            <Choice cursor={cursor} {...told} />
          </div>
          <TryAgain cursor={cursor} />
        </Card>
      </Viewer>
    </>
  );
}

function FinishedGame({ match, at }: { match: Match; at: number | null }): VNode {
  const [answer, askAgain] = useAnswer(() => askCoach("review", match, otherPlayer(match)));
  return answer && !isRefusal(answer) ? (
    <Reviewed match={match} at={at} {...answer} />
  ) : (
    <Waiting
      edition={match.edition}
      doing="The coach is going through the game…"
      failure={answer}
      askAgain={askAgain}
    />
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
