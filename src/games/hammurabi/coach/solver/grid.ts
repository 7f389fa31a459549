import { Axis } from "../../../../solving/axis.ts";
import type { Layout } from "../../../../solving/sheet.ts";
import { arrivals } from "../../formulas.ts";
import type { Rules } from "../../rules.ts";
import { limitsFor, starsOpenAt } from "../../verdict.ts";
import { acresABushel, meanPrice, pricesOf } from "./dice.ts";

/** How much more toll can be run up without losing the best verdict that is still open. */
export function tollToSpare(rules: Rules, toll: number): number {
  return limitsFor(rules, starsOpenAt(rules, toll)).toll - toll;
}

/** In percent. It stops at half, or a lenient people would stretch the axis of wealth out of shape. */
function largestFamine({ uprisingPercent }: Rules): number {
  return Math.min(50, uprisingPercent);
}

/**
 * The part of the people who would be left if the toll to spare were spent in one famine. Wealth is measured
 * against them, which puts the edge of a verdict at the same place on the axis of wealth for every toll.
 */
export function shareKept(rules: Rules, toll: number): number {
  return 1 - Math.min(largestFamine(rules), tollToSpare(rules, toll)) / 100;
}

/** From 0 to 1 in about so many steps, which are closest near 0 for a `power` above 1. */
function curve(steps: number, power: number): number[] {
  const count = Math.max(1, Math.round(steps));
  return Array.from({ length: count + 1 }, (_, step) => (step / count) ** power);
}

/** From `low` to `high`, each point at most `ratio` times the one before. */
function growing(low: number, high: number, ratio: number): number[] {
  return curve(Math.ceil(Math.log(high / low) / Math.log(ratio)), 1).map(
    (part) => low * (high / low) ** part,
  );
}

/** In a city of 50 to 99 each death adds 2 to the toll, so the stars move in steps of 2. Odd points would blur them. */
function evenToll(toll: number): number {
  return toll < 2 ? Math.round(toll) : 2 * Math.round(toll / 2);
}

/** A point on either side of each verdict's limit, so that no estimate straddles one, and more just below it. */
function tollAxis(rules: Rules, coarseness: number): Axis {
  const { verdicts } = rules;
  const points: number[] = [];
  let first = 0;
  for (const [band, { toll }] of [verdicts.revered, verdicts.respected, verdicts.resented].entries()) {
    if (toll < first) continue;
    const steps = (band === 0 ? 11 : 6 - band) / coarseness;
    const spares = curve(steps, 1.6).map((part) => evenToll(part * (toll - first)));
    points.push(first, ...spares.map((spare) => Math.max(first, toll - spare)));
    // Below this point one famine can no longer spend all the toll, and `shareKept` turns a corner.
    if (coarseness === 1) points.push(Math.max(first, toll - largestFamine(rules)));
    first = toll + 1;
  }
  return new Axis([...points, first]);
}

/**
 * The toll is rounded up, so one death adds 1 to it in a city of 100, and 2 in a city of 99. An estimate that
 * straddled this edge would think the smaller city too well off, and the coach would put off a famine too long.
 */
const TOLL_EDGE = [99, 100];

/** Up to the size of a prosperous city that no plague has struck, and then in a few long steps beyond. */
function populationAxis(rules: Rules, coarseness: number): Axis {
  const appeal = rules.style === "1978" ? 3.5 : 2.5;
  let large = rules.population;
  for (let year = 1; year < rules.years; year++) large += arrivals(large, rules.acres, rules.grain, appeal);
  const parts = [...curve(17 / coarseness, 2), ...growing(1, 2.2, 1.35 ** coarseness)];
  const points = parts.map((part) => Math.max(1, Math.round(part * large)));
  return new Axis([...points, ...TOLL_EDGE.filter((people) => people < (points.at(-1) as number))]);
}

/** Closest where the verdicts change. Below that is the struggle to feed the city at all. */
function wealthAxis(rules: Rules, coarseness: number): Axis {
  const { verdicts, food, acres, grain, population } = rules;
  const ration = food / meanPrice(rules);
  const low = 1.1 * Math.max(verdicts.resented.acresEach, 2 * ration);
  const high = Math.max(1.7 * verdicts.revered.acresEach, 2 * low, (ration * rules.years) / 2);
  const top = Math.max(18 * high, (3 * (acres + grain / meanPrice(rules))) / population);
  const closest = Math.max(1.025, (high / low) ** (1 / 60));
  const starving = Math.max(0.45 * ration, low / 100);
  return new Axis(
    [
      0,
      ...growing(starving, low / 2, 1.13 ** coarseness),
      ...growing(low / 2, low, 1.05 ** coarseness),
      ...growing(low, high, closest ** coarseness),
      ...growing(high, 3 * high, 1.06 ** coarseness),
      ...growing(3 * high, top, 1.4 ** coarseness),
    ].map((wealth) => Number(wealth.toPrecision(4))),
  );
}

/** The cities for which a year's expected stars are worked out. It follows from the rules. */
export class Grid {
  readonly rules: Rules;
  readonly coarseness: number;
  readonly tolls: Axis;
  readonly populations: Axis;
  /** A city's wealth in acres, for each person whom it must keep. */
  readonly wealthPerPerson: Axis;
  /** The part of the wealth that is grain, and so gains or loses when the price of land moves. */
  readonly grainShares: Axis;
  /** The prices at which next year's land is tried. */
  readonly prices: readonly number[];
  readonly acresABushel: number;
  /** A year's cells lie in the order of the axes above. These are the strides of the first two. */
  readonly cellsAToll: number;
  readonly cellsAPopulation: number;
  readonly layout: Layout;

  constructor(rules: Rules, coarseness: number) {
    const wild = rules.highestPrice > 2 * rules.lowestPrice;
    this.rules = rules;
    this.coarseness = coarseness;
    this.tolls = tollAxis(rules, coarseness);
    this.populations = populationAxis(rules, coarseness);
    this.wealthPerPerson = wealthAxis(rules, coarseness);
    this.grainShares = new Axis(curve((wild ? 12 : 6) / Math.sqrt(coarseness), wild ? 1 : 1.5));
    this.prices = pricesOf(rules, Math.round((wild ? 21 : 12) / coarseness));
    this.acresABushel = acresABushel(rules);
    this.cellsAPopulation = this.wealthPerPerson.length * this.grainShares.length;
    this.cellsAToll = this.populations.length * this.cellsAPopulation;
    const rows = this.tolls.length * this.populations.length * this.wealthPerPerson.length;
    this.layout = { rows, columns: this.grainShares.length };
  }

  /** How many points of the axis of tolls an estimate can touch at the end of a year. */
  tollsIn(year: number): number {
    const highest = year * this.rules.uprisingPercent;
    return Math.min(this.tolls.length, 1 + this.tolls.points.filter((toll) => toll < highest).length);
  }
}
