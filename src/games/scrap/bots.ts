import type { Bot } from "../../engine/edition.ts";
import { pick } from "../../engine/random.ts";
import { atHome, here, type LocationView, type ScrapView } from "./state.ts";
import { BASE_RECOVERY } from "./world.ts";

/** What a robot brings in before it breaks, up to a constant factor. */
function expectedHaul({ survival, minScrap, maxScrap }: LocationView): number {
  const eachTrip = (minScrap + maxScrap) * (survival + ((100 - survival) * BASE_RECOVERY) / 100);
  return eachTrip / Math.max(1, 100 - survival);
}

function bestFreeSite(view: ScrapView): string {
  let best: LocationView | undefined;
  for (const site of view.locations) {
    if (site.fee === 0 && (!best || expectedHaul(site) > expectedHaul(best))) best = site;
  }
  return best?.name ?? view.location;
}

/** Works the best free site with one robot always kept back, sells on each fourth day, and buys nothing. */
export function careful(view: ScrapView): string {
  if (view.phase === "orbiting") {
    const goal = view.daysLeft === 1 ? view.locations[0]?.name : bestFreeSite(view);
    return goal === view.location ? "start" : `route ${goal}`;
  }
  if (atHome(view)) return view.cargo > 0 ? "sell" : "leave";
  return view.robots > 1 ? `send ${view.robots - 1}` : "leave";
}

/** Every move that would be accepted, with `sell` standing for all its amounts. */
export function legalMoves(view: ScrapView): string[] {
  const purchases = view.store
    .filter(({ name, price }) => price <= view.balance && !view.items.includes(name))
    .map(({ name }) => `buy ${name}`);
  if (view.phase === "orbiting") {
    const routes = view.locations.map(({ name }) => `route ${name}`);
    return [...routes, ...(here(view).fee <= view.balance ? ["start"] : []), ...purchases];
  }
  if (atHome(view)) return [...(view.cargo > 0 ? ["sell"] : []), "leave", ...purchases];
  return [...Array.from({ length: view.robots }, (_, index) => `send ${index + 1}`), "leave", ...purchases];
}

export const BOTS: Record<string, Bot<ScrapView>> = {
  random: (view, _prompt, random) => pick(legalMoves(view), random()),
  careful,
};
