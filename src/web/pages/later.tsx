// What nobody needs in order to play, which is left out of the first load.
import "../styles/later.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { DAMAGED_LINK, type Link, matchIn, numberIn } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { CATALOG } from "../../games/catalog.ts";
import { BadLink } from "../parts/page.tsx";
import { addOwnGame } from "../shell/own-game.ts";
import { GAME_PRESETS } from "../shell/screens.ts";
import { CardPage, CardsPage, ofCard } from "./cards.tsx";
import { ComparePage } from "./compare.tsx";
import { HistoryPage } from "./history.tsx";
import { LearnPage } from "./learn.tsx";
import { MorePage } from "./more.tsx";
import { OwnRulesPage } from "./own-rules.tsx";
import { PuzzlePage } from "./puzzle.tsx";
import { MistakesPage, PuzzlesPage } from "./puzzles.tsx";
import { ReplayPage } from "./replay.tsx";
import { ReviewPage } from "./review.tsx";
import { StatsPage } from "./stats.tsx";
import { OwnPuzzlePage, TryAgainPage } from "./try-again.tsx";

export { Choices } from "../parts/choices.tsx";
export { HintBox } from "../parts/hint.tsx";
export { PuzzleStanding, Streak } from "../parts/home-notes.tsx";
export { RulesDialog } from "../parts/rules-dialog.tsx";
export { ShareDialog } from "../parts/share-dialog.tsx";
export { BringYourGames, StorageAdvice } from "../parts/storage-advice.tsx";
export { Cover as PlainCover } from "../plain-screen/cover.tsx";
export { goOffline } from "../shell/offline.ts";
export { CATALOG };

export async function showOwnGame(): Promise<void> {
  GAME_PRESETS.unshift({ editions: [], featured: await addOwnGame() });
}

type LinkedPage = (props: { link: Link }) => VNode | null;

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
const PAGES = new Map<string, LinkedPage>([
  ["history", HistoryPage],
  ["stats", StatsPage],
  ["more", MorePage],
  ["replay", ofRecordedGame(ReplayPage)],
  ["review", ofRecordedGame(ReviewPage)],
  ["try", ofRecordedGame(TryAgainPage)],
  ["mistake", ofRecordedGame(OwnPuzzlePage)],
  ["mistakes", MistakesPage],
  ["puzzle", PuzzlePage],
  ["puzzles", PuzzlesPage],
  ["cards", CardsPage],
  ["card", ofCard(CardPage)],
  ["learn", ofCard(LearnPage)],
  ["rules", OwnRulesPage],
  ["compare", ComparePage],
]);

export function LaterPage({ link }: { link: Link }): VNode {
  const Shown = PAGES.get(link.page);
  return Shown ? <Shown link={link} /> : <BadLink {...DAMAGED_LINK} />;
}
