// The pages on which a player learns: reviews, replays, puzzles, rules of one's own and comparisons.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Link, matchIn, numberIn } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { CATALOG } from "../../games/catalog.ts";
import { BadLink } from "../parts/page.tsx";
import { ComparePage } from "./compare.tsx";
import { OwnRulesPage } from "./own-rules.tsx";
import { PuzzlePage } from "./puzzle.tsx";
import { MistakesPage, PuzzlesPage } from "./puzzles.tsx";
import { ReplayPage } from "./replay.tsx";
import { ReviewPage } from "./review.tsx";
import { OwnPuzzlePage, TryAgainPage } from "./try-again.tsx";

type LinkedPage = (props: { link: Link }) => VNode;

/** For a page whose link holds a whole game, and perhaps a place in it. */
function ofRecordedGame(Shown: (props: { match: Match; at: number | null }) => VNode): LinkedPage {
  return function RecordedGame({ link }) {
    const match = useMemo(() => matchIn(link, CATALOG), [link]);
    if (isRefusal(match)) return <BadLink {...match} />;
    const at = numberIn(link, "at");
    return <Shown match={match} at={at === null ? null : Math.min(at, match.actions.length)} />;
  };
}

/** By the name that each has in a link. */
export const LEARNING_PAGES: readonly [string, LinkedPage][] = [
  ["replay", ofRecordedGame(ReplayPage)],
  ["review", ofRecordedGame(ReviewPage)],
  ["try", ofRecordedGame(TryAgainPage)],
  ["mistake", ofRecordedGame(OwnPuzzlePage)],
  ["mistakes", MistakesPage],
  ["puzzle", PuzzlePage],
  ["puzzles", PuzzlesPage],
  ["rules", OwnRulesPage],
  ["compare", ComparePage],
];
