// How fine a grid the time allows, and which rules are too large for any.
import { type Refusal, refuse } from "../../../../engine/refusal.ts";
import { count } from "../../../../engine/wording.ts";
import { STANDARD_RULES } from "../../presets.ts";
import type { ScrapRules } from "../../rules.ts";
import { type Grid, gridsFor } from "./grid.ts";
import { growthOf, LONGEST_GAME } from "./growth.ts";
import { Model } from "./model.ts";

interface Budget {
  /** The finest first. */
  readonly coarsenesses: readonly number[];
  /** As `workOn` counts it: 100 million takes some six seconds. */
  readonly work: number;
}

export const SHIPPED: Budget = { coarsenesses: [0.5, 1], work: 400e6 };
export const ON_LOAD: Budget = { coarsenesses: [1, 1.5, 2, 2.5, 3], work: 160e6 };
const MOST_WORK = 800e6;

/** In proportion to the time that these days take to solve: the positions, times the endings of their parties. */
export function workOn({ kits, landings, rules: { robots } }: Model, grids: readonly Grid[]): number {
  const endings = (robots * (robots + 1) * (robots + 2)) / 6;
  const cells = grids.reduce((sum, { rows, columns }) => sum + (rows + 12) * columns, 0);
  return cells * kits * landings.length * ((endings + 10) / 30);
}

/** The work on the coarsest grid that the budget allows. */
function leastWork(budget: Budget, rules: ScrapRules): number {
  const model = new Model(rules);
  const growth = growthOf(model);
  return growth.length > LONGEST_GAME
    ? Infinity
    : workOn(model, gridsFor(rules, growth, Math.max(...budget.coarsenesses)));
}

/** Each figure that can make rules large, set back to an ordinary size. */
function remedies({ days, sites, items }: ScrapRules): [advice: string, change: Partial<ScrapRules>][] {
  const usual = STANDARD_RULES;
  return [
    ['a smaller "balance"', { balance: usual.balance }],
    [`a "quota" nearer ${usual.quota}`, { quota: usual.quota }],
    [`a "quotaGrowth" nearer ${usual.quotaGrowth}`, { quotaGrowth: usual.quotaGrowth }],
    ['fewer "quotaDays"', { quotaDays: usual.quotaDays }],
    ['fewer "days"', { days: days && Math.min(days, 12) }],
    ['fewer "robots"', { robots: usual.robots }],
    ['fewer "items", since each doubles the work', { items: items.slice(0, usual.items.length) }],
    ['fewer "sites"', { sites: sites.slice(0, usual.sites.length) }],
  ];
}

/** The finest grid within the budget, or else its coarsest, or why even that would take too long. */
export function coarsenessWithin(budget: Budget, model: Model): number | Refusal {
  const { rules } = model;
  const growth = growthOf(model);
  if (growth.length > LONGEST_GAME)
    return refuse(
      `A game under these rules could last over ${LONGEST_GAME} days, which is too long for the coach to solve. Raise "quotaGrowth", or set "days".`,
    );
  let work = 0;
  for (const coarseness of budget.coarsenesses) {
    work = workOn(model, gridsFor(rules, growth, coarseness));
    if (work <= budget.work) return coarseness;
  }
  if (work <= MOST_WORK) return Math.max(...budget.coarsenesses);
  const [best] = remedies(rules)
    .map(([advice, change]) => ({ advice, work: leastWork(budget, { ...rules, ...change }) }))
    .filter((remedy) => remedy.work < work)
    .sort((a, b) => a.work - b.work);
  return refuse(
    `These rules are about ${count(Math.ceil(work / MOST_WORK), "time")} too large for the coach to solve. What would help most is ${best?.advice ?? 'fewer "items", since each doubles the work'}.`,
  );
}
