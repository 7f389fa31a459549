import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { editionTitle } from "../../engine/edition.ts";
import { gameLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { line, type Passage } from "../../engine/passage.ts";
import { capitalised, grouped } from "../../engine/wording.ts";
import { bringIntoView } from "../parts/commit.tsx";
import { Labels } from "../parts/labels.tsx";
import { Page } from "../parts/page.tsx";
import { Prose } from "../parts/prose.tsx";
import { RulesButton } from "../parts/rules.tsx";
import { ShareButton } from "../parts/share.tsx";
import { Card } from "../parts/stage.tsx";
import { type Cursor, Stepper, TryAgain, useCursor, Viewer } from "../parts/viewer.tsx";

/** How long a move stays on show while a replay runs, in milliseconds. One that met with chance has more to read. */
const PACE = { plain: 800, chance: 2000 };

/** The move that led to the position on show. */
function account({ match, at, steps }: Cursor): Passage {
  const step = steps.at(-1);
  if (!step) return [line("The opening position.")];
  const { outcome, edition } = match;
  const { voice } = edition;
  const { view, prompt, action, events, after } = step;
  const closing = (): Passage =>
    outcome ? voice.verdict(after, outcome) : [line("The game stops here, unfinished.")];
  return [
    line(`${voice.moment(view)}. ${capitalised(voice.describeMove(view, prompt, action))}.`, "heading"),
    ...voice.narrate(events, after),
    ...(at === match.actions.length ? closing() : []),
  ];
}

/** Steps through the game by itself. */
function RunButton({ cursor: { match, at, steps, goTo } }: { cursor: Cursor }): VNode {
  const [running, setRunning] = useState(false);
  const atEnd = at === match.actions.length;
  useEffect(() => {
    if (atEnd) setRunning(false);
    if (!running || atEnd) return;
    const { chanceEvents } = match.edition.voice;
    const metChance = steps.at(-1)?.events.some(({ type }) => chanceEvents.includes(type));
    const timer = setTimeout(() => goTo(at + 1), metChance ? PACE.chance : PACE.plain);
    return () => clearTimeout(timer);
  }, [running, at]);
  function toggle(): void {
    if (!running) {
      goTo(atEnd ? 0 : at + 1);
      bringIntoView(document.querySelector(".caption"));
    }
    setRunning(!running && match.actions.length > 0);
  }
  return (
    <button type="button" onClick={toggle}>
      {running ? "Pause" : "Watch it play"}
    </button>
  );
}

export function ReplayPage({ match, at }: { match: Match; at: number | null }): VNode {
  const cursor = useCursor("replay", match, at ?? 0);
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
        <Card title={`Move ${grouped(cursor.at)} of ${grouped(match.actions.length)}`}>
          <Stepper cursor={cursor} />
          <RunButton cursor={cursor} />
          <div class="caption" aria-live="polite">
            <Prose passage={account(cursor)} />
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
