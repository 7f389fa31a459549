import type { Bot } from "../../engine/edition.ts";
import { pick } from "../../engine/random.ts";
import {
  type Action,
  LEAVE,
  legalActions,
  partiesOf,
  route,
  SELL_ALL,
  START,
  send,
  spell,
} from "./actions.ts";
import { HOME, type ScrapRules } from "./rules.ts";
import { atHome, type LocationView, type ScrapView } from "./state.ts";

/** What a robot brings in before it breaks, up to a constant factor. */
function expectedHaul({ recovery }: ScrapRules, { survival, minScrap, maxScrap }: LocationView): number {
  const eachTrip = (minScrap + maxScrap) * (survival + ((100 - survival) * recovery) / 100);
  return eachTrip / Math.max(1, 100 - survival);
}

function bestFreeSite(rules: ScrapRules, view: ScrapView): string {
  let best: string = HOME.name;
  let most = 0;
  for (const site of view.locations) {
    const haul = site.fee === 0 ? expectedHaul(rules, site) : 0;
    if (haul > most) {
      best = site.name;
      most = haul;
    }
  }
  return best;
}

/** Works the best free site with one robot always kept back, sells on each quota's day, and buys nothing. */
export function carefulAction(rules: ScrapRules, view: ScrapView): Action {
  if (view.phase === "orbiting") {
    const goal = view.daysLeft === 1 ? HOME.name : bestFreeSite(rules, view);
    return goal === view.location ? START : route(goal);
  }
  if (atHome(view)) return view.cargo > 0 ? SELL_ALL : LEAVE;
  return view.robots > 1 ? send(view.robots - 1) : LEAVE;
}

export function botsFor(rules: ScrapRules): Record<"random" | "careful", Bot<ScrapView>> {
  // Spelled once: the match finds a string that it has met before much sooner than a new one.
  const sends = partiesOf(rules.robots).map((party) => spell(send(party)));
  const routes = new Map([HOME, ...rules.sites].map(({ name }) => [name, spell(route(name))]));
  return {
    random: (view, _prompt, random) => spell(pick(legalActions(view), random())),
    careful(view) {
      const action = carefulAction(rules, view);
      const known =
        action.verb === "send"
          ? sends[action.robots - 1]
          : action.verb === "route"
            ? routes.get(action.name)
            : null;
      return known ?? spell(action);
    },
  };
}
