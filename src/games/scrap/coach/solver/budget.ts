// How fine a grid the time allows, and which rules are too large for any.
import { type Refusal, refuse } from "../../../../engine/refusal.ts";
import { count } from "../../../../engine/wording.ts";
import { type Grid, gridsFor } from "./grid.ts";
import { growthOf, LONGEST_GAME } from "./growth.ts";
import type { Model } from "./model.ts";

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
  const size = `${count(rules.items.length, "item")}, ${count(rules.sites.length, "site")} and games of up to ${growth.length} days`;
  return refuse(
    `With ${size}, these rules are about ${Math.ceil(work / MOST_WORK)} times too large for the coach to solve. Each item fewer halves the work, and fewer "days" cut it too.`,
  );
}
