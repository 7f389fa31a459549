// A position from a recorded game, asked as a puzzle: from a review, from a replay, or as one's own mistake.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { positionAt, puzzleId } from "../../coach/puzzle-position.ts";
import { editionTitle } from "../../engine/edition.ts";
import { DAMAGED_LINK, gameLink, playLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { Refused } from "../parts/commit.tsx";
import { Labels } from "../parts/labels.tsx";
import { BadLink, Page } from "../parts/page.tsx";
import { Puzzle, useTry } from "../parts/puzzle.tsx";
import { RulesButton } from "../parts/rules.tsx";
import { AskBeforeSpoiling } from "../parts/spoiler-question.tsx";
import { screenOf } from "../shell/screens.ts";
import { playOn } from "../storage/history.ts";
import { notePuzzleTry } from "../storage/progress.ts";

interface Props {
  readonly match: Match;
  readonly at: number | null;
}

/** Stores the try as practice, and goes on with it. Back then leads past the try, to where it was begun. */
function goOn(answered: Match, { marks }: Match): void {
  answered.marks = { ...marks };
  location.replace(playLink(answered, playOn(answered)));
}

function GoOn({ answered, match }: { answered: Match; match: Match }): null {
  useLayoutEffect(() => goOn(answered, match), []);
  return null;
}

function PlayOnButton(props: { answered: Match; match: Match }): VNode {
  const [wanted, setWanted] = useState(false);
  return wanted ? (
    <AskBeforeSpoiling seeded={props.match}>
      <GoOn {...props} />
    </AskBeforeSpoiling>
  ) : (
    <button type="button" onClick={() => setWanted(true)}>
      Play on, as practice
    </button>
  );
}

/** A grade would be a hint that no mark records, so in an unfinished game the first move simply plays on. */
function Ungraded({ match, position }: { match: Match; position: Match }): VNode {
  const { before, answer, answered, play, dialog } = useTry(position);
  const { Table } = screenOf(match.edition);
  const moved = answer.length > 0;
  useLayoutEffect(() => void (moved && goOn(answered, match)), [moved]);
  return (
    <>
      <p class="task">
        This game is not finished, so the coach keeps quiet. Your move starts a practice game.
      </p>
      <Table match={position} steps={before} play={moved ? null : play}>
        <Refused />
      </Table>
      {dialog}
    </>
  );
}

function TryAt({ match, at, own }: Props & { own: boolean }): VNode {
  const position = useMemo(() => positionAt(match, at ?? 0), [match, at]);
  if (at === null || position.outcome) return <BadLink {...DAMAGED_LINK} />;
  const { edition } = match;
  const next = (answered: Match | null): VNode => (
    <>
      <a class="button primary" href={own ? "#/mistakes" : gameLink("review", match, at)}>
        {own ? "Next puzzle" : "To the review"}
      </a>
      {answered && <PlayOnButton answered={answered} match={match} />}
    </>
  );
  return (
    <Page
      title={`${own ? "Your own puzzle" : "Try again"}: ${editionTitle(edition)}`}
      game={edition.game}
      subtitle={<Labels match={match} />}
      tools={<RulesButton edition={edition} />}
    >
      {match.outcome ? (
        <Puzzle
          position={position}
          onGraded={(solved) => own && notePuzzleTry(puzzleId(match, at), solved)}
          next={next}
        />
      ) : (
        <AskBeforeSpoiling seeded={match}>
          <Ungraded match={match} position={position} />
        </AskBeforeSpoiling>
      )}
    </Page>
  );
}

export const TryAgainPage = (props: Props): VNode => <TryAt {...props} own={false} />;
export const OwnPuzzlePage = (props: Props): VNode => <TryAt {...props} own />;
