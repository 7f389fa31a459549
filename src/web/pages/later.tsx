// What nobody needs in order to play, which is left out of the first load.
import "../styles/later.css";
import type { VNode } from "preact";
import { DAMAGED_LINK, type Link } from "../../engine/links.ts";
import { CATALOG } from "../../games/catalog.ts";
import { BadLink } from "../parts/page.tsx";
import { HistoryPage } from "./history.tsx";
import { LEARNING_PAGES } from "./learning.tsx";
import { MorePage } from "./more.tsx";
import { StatsPage } from "./stats.tsx";

export { Account } from "../games/hammurabi/account.tsx";
export { ReignChart } from "../games/hammurabi/reign.tsx";
export { Verdicts } from "../games/hammurabi/verdicts.tsx";
export { ScrapLog } from "../games/scrap/log.tsx";
export { Choices } from "../parts/choices.tsx";
export { HintBox } from "../parts/hint.tsx";
export { RulesDialog } from "../parts/rules-dialog.tsx";
export { ShareDialog } from "../parts/share-dialog.tsx";
export { StorageAdvice } from "../parts/storage-advice.tsx";
export { goOffline } from "../shell/offline.ts";
export { CATALOG };

/** By the name that each has in a link. */
const PAGES = new Map<string, (props: { link: Link }) => VNode>([
  ["history", HistoryPage],
  ["stats", StatsPage],
  ["more", MorePage],
  ...LEARNING_PAGES,
]);

export function LaterPage({ link }: { link: Link }): VNode {
  const Shown = PAGES.get(link.page);
  return Shown ? <Shown link={link} /> : <BadLink {...DAMAGED_LINK} />;
}
