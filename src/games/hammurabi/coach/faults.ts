// Names what a move got wrong, by setting the year that it leads to beside the year of best play.
import { cityAfter } from "../answers.ts";
import type { HammurabiView, QuestionId } from "../city.ts";
import { foodFor, unfed } from "../formulas.ts";
import { type Prospect, prospectOf } from "../prospect.ts";
import type { Rules } from "../rules.ts";
import type { HammurabiChoice } from "./blame.ts";
import { meanPrice, meanRats, meanYield } from "./dice.ts";
import { type Plan, starvedBy } from "./plan.ts";
import type { Planner } from "./planner.ts";

export interface Comparison {
  readonly planner: Planner;
  readonly rules: Rules;
  readonly id: QuestionId;
  readonly city: HammurabiView;
  /** The city just after the move. */
  readonly after: HammurabiView;
  /** The year after the move, with best play from there. */
  readonly made: Plan;
  readonly best: Plan;
}

export type Fault =
  | "no-grain-for-food"
  | "last-trade"
  | "cheap-land"
  | "dear-land"
  | "too-few-fields"
  | "no-grain-for-seed"
  | "idle-grain"
  | "newcomers"
  | "staked-on-grain"
  | "staked-on-land"
  | "starved-too-many"
  | "starved-too-few"
  | "wasted-food"
  | "kept-spare-grain"
  | "bare-fields"
  | "planted-too-much"
  | "last-planting";

export function compare(
  planner: Planner,
  { view: city, prompt: { id }, action }: HammurabiChoice,
): Comparison {
  const { rules } = planner;
  const best = planner.yearAfter(id, city, planner.bestAnswer(id, city));
  const made = planner.yearAfter(id, city, action);
  return { planner, rules, id, city, after: cityAfter(rules, id, city, action), made, best };
}

export function prospectOfPlan(
  rules: Rules,
  city: HammurabiView,
  { acres, grain, fed, planted }: Plan,
): Prospect {
  return prospectOf(rules, { ...city, acres, grain, fed }, planted);
}

/** What an acre's average harvest leaves once its seed is paid for. */
export function gainAnAcre(rules: Rules): number {
  return meanYield(rules) - rules.seed.bushels / rules.seed.acres;
}

/** Each way in which best play leaves the city better off next year, in bushels on average. */
function gainsOfBestTrade({ rules, city, made, best }: Comparison): [Fault, number][] {
  const moreLand = best.acres - made.acres;
  const people = (plan: Plan): number => prospectOfPlan(rules, city, plan).mostPeople;
  const nobodyStarves = starvedBy(rules, made) + starvedBy(rules, best) === 0;
  const fewerPeople = nobodyStarves && rules.style === "standard" ? people(made) - people(best) : 0;
  const cropped = gainAnAcre(rules) > 0 ? Math.max(0, best.planted - made.planted) * gainAnAcre(rules) : 0;
  const shortOfSeed = made.planted < made.acres && made.grain < rules.seed.bushels;
  const shortOfLand = made.planted === made.acres && cropped > 0;
  const savedFromRats = moreLand > 0 ? (made.grain - best.grain) * meanRats(rules) : 0;
  return [
    [moreLand > 0 ? "cheap-land" : "dear-land", moreLand * (meanPrice(rules) - city.price)],
    ["too-few-fields", shortOfLand ? cropped + savedFromRats : 0],
    ["no-grain-for-seed", shortOfSeed ? cropped : 0],
    ["idle-grain", shortOfLand ? 0 : savedFromRats],
    ["newcomers", fewerPeople * (rules.verdicts.revered.acresEach * meanPrice(rules) + rules.food)],
  ];
}

function faultOfTrade(comparison: Comparison): Fault {
  const { rules, city, after, made, best } = comparison;
  // After buying nothing there is still land to sell.
  const settled = comparison.id === "sell" || after.acres > city.acres;
  if (settled && unfed(rules, city.population, after.grain) > starvedBy(rules, best))
    return "no-grain-for-food";
  if (city.year === rules.years) return "last-trade";
  const gains = gainsOfBestTrade(comparison).sort((a, b) => b[1] - a[1]);
  const [largest] = gains;
  if (largest && gains.reduce((sum, [, gain]) => sum + gain, 0) > 0) return largest[0];
  // Best play gains nothing on average, so it is the risk that differs.
  return best.acres > made.acres ? "staked-on-grain" : "staked-on-land";
}

function faultOfFeeding({ planner, rules, id, city, made, best }: Comparison): Fault {
  const [starved, starvedAtBest] = [starvedBy(rules, made), starvedBy(rules, best)];
  if (id !== "feed") return "starved-too-few";
  if (starved > starvedAtBest) return "starved-too-many";
  if (made.fed < best.fed) return "kept-spare-grain";
  if (starved === starvedAtBest) return "wasted-food";
  // It both wastes grain and feeds too many. Exact rations for the same mouths show which cost more.
  const worth = (fed: number): number => planner.worth(id, city, fed);
  const exact = worth(foodFor(rules, city.population - starved));
  return exact - worth(made.fed) > worth(best.fed) - exact ? "wasted-food" : "starved-too-few";
}

/** What a move that cost something got wrong, as a decision of that kind. */
export function faultOf(kind: string, comparison: Comparison): Fault {
  const { rules, city, made, best } = comparison;
  if (kind === "land") return faultOfTrade(comparison);
  if (kind === "food") return faultOfFeeding(comparison);
  if (city.year === rules.years) return "last-planting";
  return made.planted < best.planted ? "bare-fields" : "planted-too-much";
}
