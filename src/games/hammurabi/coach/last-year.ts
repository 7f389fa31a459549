import { BUSHELS_A_PERSON } from "../laws.ts";
import { RANKS } from "../verdict.ts";
import { rankOpenAt } from "./grid.ts";
import type { Forecast } from "./outlook.ts";
import { ALL, fewestStarved, type Plan, type Position, planFor, rationsFor } from "./plan.ts";
import { CRUMB, famineLimits } from "./search.ts";

/** Giving up more acres than one person needs cannot pay for one newcomer fewer. */
const MOST_ACRES_FORGONE = Math.max(...RANKS.map((rank) => rank.leastAcresEach));

/**
 * The verdict can hang on a single newcomer, and newcomers are drawn by land and grain. This tries what
 * no climb would find: a few acres less, with the spare grain given away or sown.
 */
export function leanestPlan(forecast: Forecast, position: Position, rival: Plan): Plan {
  let best = rival;
  const fewest = fewestStarved(position);
  // With the land settled there is time to try every number of mouths.
  const famines =
    position.leastAcres === position.mostAcres
      ? Array.from({ length: position.population }, (_, starved) => starved)
      : famineLimits(position);
  for (const starved of famines) {
    if (starved < fewest || best.stars >= rankOpenAt(position.toll).score - CRUMB) continue;
    const rations = rationsFor(position, starved);
    const most = planFor(forecast, position, rations, ALL, 0).acres;
    for (let acres = most; acres >= Math.max(position.leastAcres, most - MOST_ACRES_FORGONE); acres--) {
      const spare = position.wealth - rations - acres * position.price;
      // In a famine, a whole ration more would save a life, and so add a person.
      const fed = rations + (starved > 0 ? Math.min(spare, BUSHELS_A_PERSON - 1) : spare);
      const settled = { ...position, leastAcres: acres, mostAcres: acres };
      for (const planted of [0, ALL]) {
        const plan = planFor(forecast, settled, fed, acres, planted);
        if (plan.stars > best.stars + CRUMB) best = plan;
      }
    }
  }
  return best;
}
