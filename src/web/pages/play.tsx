import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { type Link, numberIn, startLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal } from "../../engine/refusal.ts";
import type { SavedGame } from "../../history/saved-game.ts";
import { Refused } from "../parts/commit.tsx";
import { Ending } from "../parts/ending.tsx";
import { Labels } from "../parts/labels.tsx";
import { BadLink, Page, Trouble } from "../parts/page.tsx";
import { Primer, RulesButton } from "../parts/rules.tsx";
import { ShareButton } from "../parts/share.tsx";
import { catalog } from "../shell/catalog.ts";
import { later } from "../shell/later.ts";
import { startOf } from "../shell/routes.ts";
import { fetchScreens, hasScreen, screenOf } from "../shell/screens.ts";
import { useSignal } from "../shell/signal.ts";
import { dayName, useToday } from "../shell/today.ts";
import { openGame } from "../storage/history.ts";
import { usePlay } from "./use-play.tsx";
import { useSavedSession } from "./use-saved-session.ts";

const LONGEST_NAME = 16;

/** A rules file's long name is cut short, or it would push the controls off a phone's screen. */
function Heading({ edition }: { edition: Edition }): VNode {
  const letters = [...edition.rules];
  const name =
    letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : edition.rules;
  return (
    <>
      {edition.title}
      {editionTitle(edition) !== edition.title && <small> ({name})</small>}
    </>
  );
}

function Game({ game }: { game: SavedGame }): VNode {
  const session = useSavedSession(game);
  const { steps, play, dialog } = usePlay(session);
  const { match } = session;
  const { edition, outcome, marks } = match;
  const parts = useSignal(later);
  const today = useToday();
  const { Table } = screenOf(edition);
  const tools = (
    <>
      <RulesButton edition={edition} />
      {!outcome && <ShareButton match={match} />}
    </>
  );
  return (
    <Page
      title={editionTitle(edition)}
      heading={<Heading edition={edition} />}
      game={edition.game}
      subtitle={<Labels match={match} />}
      tools={tools}
    >
      {marks.daily && marks.daily < today && (
        <div class="notice">
          <p>This is the challenge of {dayName(marks.daily)}. Today has a fresh one.</p>
          <a class="button" href={startLink("daily", edition)}>
            Play today's
          </a>
        </div>
      )}
      <Table match={match} steps={steps} play={outcome ? null : play}>
        <Refused />
        {outcome ? (
          <Ending match={match} outcome={outcome} />
        ) : (
          parts &&
          !isRefusal(parts) && (
            <parts.HintBox match={match} play={play} onAssisted={() => session.noteHint()} />
          )
        )}
        {isRefusal(parts) && <p class="quiet">{parts.refusal}</p>}
      </Table>
      {dialog}
    </Page>
  );
}

function OpenGame({ start, attempt }: { start: Match; attempt: number }): VNode | null {
  const [game] = useState(() => openGame(start, attempt));
  const [screen, setScreen] = useState(hasScreen(start.edition) ? "here" : "coming");
  useLayoutEffect(() => {
    fetchScreens(start.edition).then(
      () => setScreen("here"),
      () => setScreen("failed"),
    );
  }, []);
  if (screen === "coming") return null;
  if (screen === "failed")
    return <Trouble title="This game could not be fetched" reason="Check the connection, and reload." />;
  if (isRefusal(game)) return <Trouble title="This saved game cannot be opened" reason={game.refusal} />;
  return (
    <>
      <Game game={game} />
      <Primer edition={start.edition} />
    </>
  );
}

export function PlayPage({ link }: { link: Link }): VNode {
  const [start] = useState(() => startOf(link, catalog.value));
  return isRefusal(start) ? (
    <BadLink {...start} />
  ) : (
    <OpenGame start={start} attempt={numberIn(link, "try") ?? 0} />
  );
}
