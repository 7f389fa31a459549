import { starsOpenAt } from "../../verdict.ts";
import type { Forecast } from "./outlook.ts";
import { ALL, fewestStarved, type Plan, type Position, planFor, rationsFor } from "./plan.ts";
import { famineLimits, NEGLIGIBLE } from "./search.ts";

/** The largest famine for each percent of toll, mildest first. In a city of up to 100, that is every famine. */
export function faminesOf({ population }: Position): number[] {
  return [...new Set(Array.from({ length: 100 }, (_, percent) => Math.floor((population * percent) / 100)))];
}

/**
 * The verdict can hang on a single newcomer, and newcomers are drawn by land and grain. This tries what
 * no climb would find: a few acres less, with the spare grain given away or sown.
 */
export function leanestPlan(forecast: Forecast, position: Position, rival: Plan): Plan {
  const { rules } = forecast;
  const fewest = fewestStarved(rules, position);
  const ceiling = starsOpenAt(rules, position.toll) - NEGLIGIBLE;
  // Giving up more acres than one person needs cannot pay for one newcomer fewer.
  const mostForgone = rules.verdicts.revered.acresEach;
  // With the land settled there is time to try every famine.
  const famines =
    position.leastAcres === position.mostAcres ? faminesOf(position) : famineLimits(rules, position);
  let best = rival;
  for (const starved of famines) {
    if (starved < fewest || best.stars >= ceiling) continue;
    const rations = rationsFor(rules, position, starved);
    const most = planFor(forecast, position, rations, ALL, 0).acres;
    for (let acres = most; acres >= Math.max(position.leastAcres, most - mostForgone); acres--) {
      const spare = position.wealth - rations - acres * position.price;
      // In a famine, a whole ration more would save a life, and so add a person.
      const fed = rations + (starved > 0 ? Math.min(spare, rules.food - 1) : spare);
      const settled = { ...position, leastAcres: acres, mostAcres: acres };
      for (const planted of [0, ALL]) {
        const plan = planFor(forecast, settled, fed, acres, planted);
        if (plan.stars > best.stars + NEGLIGIBLE) best = plan;
      }
    }
  }
  return best;
}
