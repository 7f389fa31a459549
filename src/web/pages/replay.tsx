import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { editionTitle } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { line, type Passage } from "../../engine/passage.ts";
import { type Step, stepsOf } from "../../engine/replay.ts";
import { capitalised } from "../../engine/wording.ts";
import { Labels } from "../parts/labels.tsx";
import { Page } from "../parts/page.tsx";
import { Prose } from "../parts/prose.tsx";
import { RulesButton } from "../parts/rules.tsx";
import { ShareButton } from "../parts/share.tsx";
import { Card } from "../parts/stage.tsx";
import { Stepper, TryAgain, useCursor, Viewer } from "../parts/viewer.tsx";
import { gameLink } from "../shell/links.ts";

/** The move that led to the position on show. */
function account({ edition: { voice }, outcome }: Match, step: Step | undefined, last: boolean): Passage {
  if (!step) return [line("The opening position.")];
  const { view, prompt, action: move, events, after } = step;
  const closing = outcome ? voice.verdict(after, outcome) : [line("The game stops here, unfinished.")];
  return [
    line(`${voice.moment(view)}. ${capitalised(voice.describeMove(view, prompt, move))}.`, "heading"),
    ...voice.narrate(events, after),
    ...(last ? closing : []),
  ];
}

export function ReplayPage({ match, at }: { match: Match; at: number | null }): VNode {
  const cursor = useCursor("replay", match, at ?? 0);
  const steps = useMemo(() => stepsOf(match), [match]);
  const { edition } = match;
  const tools = (
    <>
      <RulesButton edition={edition} />
      <ShareButton match={match} />
    </>
  );
  return (
    <Page
      title={`Replay of ${editionTitle(edition)}`}
      game={edition.game}
      subtitle={<Labels match={match} />}
      tools={tools}
    >
      <Viewer cursor={cursor}>
        <Card title={`Move ${cursor.at} of ${steps.length}`}>
          <Stepper cursor={cursor} />
          <div class="caption" aria-live="polite">
            <Prose passage={account(match, steps[cursor.at - 1], cursor.at === steps.length)} />
          </div>
          <TryAgain cursor={cursor} />
          {match.outcome && (
            <a class="button" href={gameLink("review", match)}>
              Was it skill or luck?
            </a>
          )}
        </Card>
      </Viewer>
    </Page>
  );
}
