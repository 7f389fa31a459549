import { affordable, revolts, tollOf, UPRISING_PERCENT } from "../laws.ts";
import { between } from "./axis.ts";
import { rankOpenAt } from "./grid.ts";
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

/** A gain too small to look for. */
export const CRUMB = 1e-6;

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
    this.best = planFor(forecast, position, rationsFor(position, starved), ALL, this.planted);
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
    const { laws } = this.forecast;
    const { leastAcres, mostAcres, population, price, wealth } = this.position;
    const fields = Math.min(this.planted, laws.acresWorkedBy(population));
    const most = Math.min(mostAcres, affordable(laws, price, wealth - this.best.fed, fields));
    const hold = (acres: number): boolean =>
      this.consider(this.starved, acres < most ? acres : ALL, this.planted);
    // An acre beyond the fields grows nothing, so the best plan often stops just there.
    if (fields > leastAcres && fields < most && !this.done) hold(fields);
    this.vary(leastAcres, most, this.best.acres, this.effort.acreSteps, hold);
  }

  private varyPlanting(): void {
    const most = Math.min(this.best.acres, this.forecast.laws.acresWorkedBy(this.position.population));
    this.vary(0, most, this.best.planted, this.effort.acreSteps, (planted) =>
      this.consider(this.starved, this.acres, planted < most ? planted : ALL),
    );
  }

  private varySurplus(): void {
    const { wealth, leastAcres, price } = this.position;
    const most = wealth - leastAcres * price - rationsFor(this.position, 0);
    this.vary(0, most, this.surplus, this.effort.acreSteps, (surplus) =>
      this.consider(0, this.acres, this.planted, surplus),
    );
  }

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
    return this.best.stars >= this.limit - CRUMB;
  }

  private consider(starved: number, acres: number, planted: number, surplus = this.surplus): boolean {
    const fed = rationsFor(this.position, starved) + surplus;
    const plan = planFor(this.forecast, this.position, fed, acres, planted);
    if (plan.stars <= this.best.stars + CRUMB) return false;
    this.best = plan;
    this.surplus = surplus;
    this.starved = starved;
    this.acres = acres;
    this.planted = planted;
    return true;
  }
}

/** The most who starve in no famine, in one that keeps the verdict open, in one short of an uprising, and in any. */
export function famineLimits({ toll, population }: Position): number[] {
  const percents = [0, Math.min(UPRISING_PERCENT, rankOpenAt(toll).mostToll - toll), UPRISING_PERCENT, 100];
  return percents.map((percent) => Math.floor((population * percent) / 100));
}

/** The best plan up to each of the `famineLimits`, since each is a hill of its own. Each beats the one before. */
export function peaks(forecast: Forecast, position: Position, effort: Effort): Plan[] {
  const { toll, population } = position;
  const found: Plan[] = [];
  let stars = -1;
  let fewest = fewestStarved(position);
  for (const most of famineLimits(position)) {
    if (most < fewest) continue;
    const rebels = revolts(population, fewest);
    const withoutPlague = rebels ? 0 : rankOpenAt(toll + tollOf(population, fewest)).score;
    const limit = between(withoutPlague, rankOpenAt(toll).score, forecast.odds.earlyPlague);
    if (limit <= stars + CRUMB) break;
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

/** The best of the plans that feed as many as can be fed. */
export function kindestPlan(forecast: Forecast, position: Position, effort: Effort): Plan {
  const starved = fewestStarved(position);
  return new Climb(forecast, position, effort, starved, rankOpenAt(position.toll).score).run(
    starved,
    starved,
  );
}

/** The best of the plans that hand out exactly `fed` bushels and trade no more land. */
export function bestPlanting(forecast: Forecast, position: Position, fed: number, steps: number): Plan {
  let best = planFor(forecast, position, fed, ALL, ALL);
  const most = best.planted;
  const limit = rankOpenAt(position.toll).score - CRUMB;
  for (let step = steps - 1; step >= 0 && best.stars < limit; step--) {
    const plan = planFor(forecast, position, fed, ALL, Math.round((most * step) / steps));
    if (plan.stars > best.stars + CRUMB) best = plan;
  }
  return best;
}
