// What nobody needs in order to play, which is left out of the first load.
import "../styles/later.css";
import "../styles/review.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { DAMAGED_LINK, type Link, matchIn, numberIn } from "../../engine/links.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { CATALOG } from "../../games/catalog.ts";
import { BadLink } from "../parts/page.tsx";
import { HistoryPage } from "./history.tsx";
import { MorePage } from "./more.tsx";
import { ReplayPage } from "./replay.tsx";
import { ReviewPage } from "./review.tsx";
import { StatsPage } from "./stats.tsx";

export { RulesDialog } from "../parts/rules-dialog.tsx";
export { ShareDialog } from "../parts/share-dialog.tsx";
export { goOffline } from "../shell/offline.ts";
export { CATALOG };

function RecordedGame({ link }: { link: Link }): VNode {
  const match = useMemo(() => matchIn(link, CATALOG), [link]);
  if (isRefusal(match)) return <BadLink {...match} />;
  const at = numberIn(link, "at");
  const Shown = link.page === "review" ? ReviewPage : ReplayPage;
  return <Shown match={match} at={at === null ? null : Math.min(at, match.actions.length)} />;
}

/** By the name that each has in a link. */
const PAGES = new Map<string, (props: { link: Link }) => VNode>([
  ["history", HistoryPage],
  ["stats", StatsPage],
  ["more", MorePage],
  ["replay", RecordedGame],
  ["review", RecordedGame],
]);

export function LaterPage({ link }: { link: Link }): VNode {
  const Shown = PAGES.get(link.page);
  return Shown ? <Shown link={link} /> : <BadLink {...DAMAGED_LINK} />;
}
