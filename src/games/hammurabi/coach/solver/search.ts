import { between } from "../../../../solving/axis.ts";
import { acresWorkedBy, affordable, revolts, tollOf } from "../../formulas.ts";
import type { Rules } from "../../rules.ts";
import { starsOpenAt } from "../../verdict.ts";
import { tollToSpare } from "./grid.ts";
import type { Forecast } from "./outlook.ts";
import { ALL, fewestStarved, type Plan, type Position, planFor, rationsFor } from "./plan.ts";

/** How hard to look along each line of choices: at so many even steps, then halving so many times. */
export interface Effort {
  readonly starvingSteps: number;
  readonly acreSteps: number;
  readonly halvings: number;
  readonly rounds: number;
  /** Whether to try giving grain away, which pays only where wealth would draw a crowd to a tiny city. */
  readonly feasts: boolean;
}

/** For the solver, which searches millions of positions. A player's position gets a closer look. */
export const QUICK: Effort = { starvingSteps: 3, acreSteps: 2, halvings: 2, rounds: 2, feasts: false };

/** A gain too small to look for. */
export const NEGLIGIBLE = 1e-6;

/** Improves one answer at a time, among the plans that starve from `fewest` to `most` people. */
class Climb {
  best: Plan;
  private readonly forecast: Forecast;
  private readonly position: Position;
  private readonly effort: Effort;
  private readonly limit: number;
  private starved: number;
  private surplus = 0;
  private acres = ALL;
  private planted: number;

  constructor(forecast: Forecast, position: Position, effort: Effort, starved: number, limit: number) {
    this.forecast = forecast;
    this.position = position;
    this.effort = effort;
    this.limit = limit;
    this.starved = starved;
    // The last harvest comes too late to buy land with.
    this.planted = forecast.lastYear ? 0 : ALL;
    this.best = planFor(forecast, position, rationsFor(forecast.rules, position, starved), ALL, this.planted);
  }

  run(fewest: number, most: number): Plan {
    for (let round = 0; round < this.effort.rounds; round++) {
      const start = this.best;
      this.varyLand();
      const landed = this.best;
      this.vary(fewest, most, this.starved, this.effort.starvingSteps, (starved) =>
        this.consider(starved, this.acres, this.planted),
      );
      this.varyPlanting();
      if (most === 0 && this.effort.feasts) this.varySurplus();
      if (this.best === (round === 0 ? landed : start)) break;
    }
    return this.best;
  }

  private varyLand(): void {
    const { rules } = this.forecast;
    const { leastAcres, mostAcres, population, price, wealth } = this.position;
    const fields = Math.min(this.planted, acresWorkedBy(rules, population));
    const most = Math.min(mostAcres, affordable(rules, price, wealth - this.best.fed, fields));
    const hold = (acres: number): boolean =>
      this.consider(this.starved, acres < most ? acres : ALL, this.planted);
    // An acre beyond the fields grows nothing, so the best plan often stops just there.
    if (fields > leastAcres && fields < most && !this.done) hold(fields);
    this.vary(leastAcres, most, this.best.acres, this.effort.acreSteps, hold);
  }

  private varyPlanting(): void {
    const most = Math.min(this.best.acres, acresWorkedBy(this.forecast.rules, this.position.population));
    this.vary(0, most, this.best.planted, this.effort.acreSteps, (planted) =>
      this.consider(this.starved, this.acres, planted < most ? planted : ALL),
    );
  }

  private varySurplus(): void {
    const { wealth, leastAcres, price } = this.position;
    const most = wealth - leastAcres * price - rationsFor(this.forecast.rules, this.position, 0);
    this.vary(0, most, this.surplus, this.effort.acreSteps, (surplus) =>
      this.consider(0, this.acres, this.planted, surplus),
    );
  }

  /** Tries whole numbers along one line, first at even steps and then ever closer around the best of them. */
  private vary(
    low: number,
    high: number,
    now: number,
    steps: number,
    improves: (to: number) => boolean,
  ): void {
    if (high <= low || this.done) return;
    let peak = now;
    let stride = Math.max(1, (high - low) / steps);
    for (let point = low; point < high + 0.5; point += stride) {
      const to = Math.round(point);
      if (to !== now && improves(to)) peak = to;
    }
    // Most peaks are at an end of the line, and one short step in from it shows that.
    const step = Math.ceil(stride / 8);
    if (stride > 1 && (peak === low || peak === high)) {
      peak += peak === low ? step : -step;
      if (!improves(peak)) return;
    }
    for (let halving = 0; halving < this.effort.halvings && stride > 1; halving++) {
      stride = Math.ceil(stride / 2);
      if (peak + stride <= high && improves(peak + stride)) peak += stride;
      else if (peak - stride >= low && improves(peak - stride)) peak -= stride;
    }
  }

  private get done(): boolean {
    return this.best.stars >= this.limit - NEGLIGIBLE;
  }

  private consider(starved: number, acres: number, planted: number, surplus = this.surplus): boolean {
    const fed = rationsFor(this.forecast.rules, this.position, starved) + surplus;
    const plan = planFor(this.forecast, this.position, fed, acres, planted);
    if (plan.stars <= this.best.stars + NEGLIGIBLE) return false;
    this.best = plan;
    this.surplus = surplus;
    this.starved = starved;
    this.acres = acres;
    this.planted = planted;
    return true;
  }
}

/**
 * Famines come in four classes: none at all, one whose toll the best open verdict forgives, one that costs a
 * verdict, and one that means an uprising unless a plague comes. Gives the most who can starve in each.
 */
export function famineLimits(rules: Rules, { toll, population }: Position): number[] {
  const { uprisingPercent } = rules;
  const percents = [0, Math.min(uprisingPercent, tollToSpare(rules, toll)), uprisingPercent, 100];
  return percents.map((percent) => Math.floor((population * percent) / 100));
}

/**
 * The stars drop sharply from one class of famine to the next, so a single climb would miss the best plan.
 * This climbs once in each class, and keeps each plan that beats those with less starvation.
 */
export function peaks(forecast: Forecast, position: Position, effort: Effort): Plan[] {
  const { rules } = forecast;
  const { toll, population } = position;
  const found: Plan[] = [];
  let stars = -1;
  let fewest = fewestStarved(rules, position);
  for (const most of famineLimits(rules, position)) {
    if (most < fewest) continue;
    const rebels = revolts(rules, population, fewest);
    const withoutPlague = rebels ? 0 : starsOpenAt(rules, toll + tollOf(population, fewest));
    const limit = between(withoutPlague, starsOpenAt(rules, toll), forecast.odds.earlyPlague);
    if (limit <= stars + NEGLIGIBLE) break;
    const plan = new Climb(forecast, position, effort, rebels ? fewest : most, limit).run(fewest, most);
    if (plan.stars > stars) {
      found.push(plan);
      stars = plan.stars;
    }
    fewest = most + 1;
  }
  return found;
}

export function bestPlan(forecast: Forecast, position: Position, effort: Effort): Plan {
  return peaks(forecast, position, effort).at(-1) as Plan;
}

/** The best of the plans under which so many starve. */
export function bestPlanStarving(
  forecast: Forecast,
  position: Position,
  effort: Effort,
  starved: number,
): Plan {
  const limit = starsOpenAt(forecast.rules, position.toll);
  return new Climb(forecast, position, effort, starved, limit).run(starved, starved);
}

/** The best of the plans that hand out exactly `fed` bushels and trade no more land. */
export function bestPlanting(forecast: Forecast, position: Position, fed: number, steps: number): Plan {
  let best = planFor(forecast, position, fed, ALL, ALL);
  const most = best.planted;
  const limit = starsOpenAt(forecast.rules, position.toll) - NEGLIGIBLE;
  for (let step = steps - 1; step >= 0 && best.stars < limit; step--) {
    const plan = planFor(forecast, position, fed, ALL, Math.round((most * step) / steps));
    if (plan.stars > best.stars + NEGLIGIBLE) best = plan;
  }
  return best;
}
