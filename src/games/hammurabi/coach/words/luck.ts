// Finds the part of a year's luck that mattered, by playing the year again with one of its dice changed.

import type { Player } from "../../../../engine/player.ts";
import type { Step } from "../../../../engine/replay.ts";
import { grouped } from "../../../../engine/wording.ts";
import { cityAfter } from "../../answers.ts";
import type { HammurabiView } from "../../city.ts";
import {
  acresWorkedBy,
  arrivals,
  HIGHEST_ROLL,
  plagueCanEndFamine,
  plagueVictims,
  revolts,
  tollOf,
  unfed,
} from "../../formulas.ts";
import type { Rules } from "../../rules.ts";
import { acres, bushels, people } from "../../units.ts";
import { acresEach, starsOpenAt } from "../../verdict.ts";
import { meanPrice, meanRats, meanYield, pricesOf, ratsOf, rolls } from "../solver/dice.ts";
import { worthOf } from "../solver/plan.ts";
import type { Planner } from "../solver/planner.ts";
import { quickPlan } from "../solver/trials.ts";

/** A planting, and the end of the year that followed it. */
type Year = Pick<Step<HammurabiView, unknown, number>, "view" | "action" | "after">;

/** How each die fell: `plague` is 0 or 1, `rats` the part of the store eaten, and `appeal` 1 unless it is drawn. */
type Dice = Record<"plague" | "yield" | "rats" | "price" | "appeal", number>;
type Die = keyof Dice;

const MOST_SIDES = 7;

/** The grain that the rats found. */
function storeBeforeRats(rules: Rules, { view, action, after }: Year): number {
  return rules.style === "standard"
    ? after.grain + after.lastYear.rats
    : cityAfter(rules, "plant", view, action).grain;
}

function diceOf(rules: Rules, year: Year): Dice {
  const { lastYear: last, price, acres: land, grain } = year.after;
  const appeals = rules.style === "1978" ? rolls(1, HIGHEST_ROLL, HIGHEST_ROLL) : [];
  return {
    plague: Number(last.plagueDeaths > 0),
    yield: last.yield,
    rats: last.rats / Math.max(1, storeBeforeRats(rules, year)),
    price,
    appeal:
      appeals.find((roll) => arrivals(year.view.population, land, grain, roll) === last.immigrants) ?? 1,
  };
}

/** Each die's sides, with their chances. */
function sidesOf(rules: Rules): Record<Die, (readonly [side: number, chance: number])[]> {
  const even = (sides: readonly number[]): [number, number][] =>
    sides.map((side) => [side, 1 / sides.length]);
  const plague = rules.plaguePercent / 100;
  return {
    plague: [
      [1, plague],
      [0, 1 - plague],
    ],
    yield: even(rolls(1, rules.bestYield, MOST_SIDES)),
    rats: ratsOf(rules, 3).map(({ share, chance }) => [share, chance]),
    price: even(pricesOf(rules, MOST_SIDES)),
    appeal: even(rolls(1, rules.style === "1978" ? HIGHEST_ROLL : 1, MOST_SIDES)),
  };
}

/** The stars to expect had the dice fallen so. The real rules play the year. */
function starsAfter({ edition, rules, forecasts }: Planner, { view, action }: Year, dice: Dice): number {
  const match = edition.start("").jumpTo("plant", view);
  match.plagueDeaths = (population) => dice.plague * plagueVictims(rules, population);
  match.harvest = (planted) => Math.round(planted * dice.yield);
  match.grainEatenByRats = (store) => Math.round(store * dice.rats);
  match.immigrants = (population, land, grain) => arrivals(population, land, grain, dice.appeal);
  match.newCostOfLand = () => Math.round(dice.price);
  match.apply(action);
  return match.outcome?.score ?? worthOf(forecasts(match.view.year), quickPlan(forecasts, match.view));
}

function plagueInWords(rules: Rules, { view, after }: Year, good: boolean): string {
  const { plagueDeaths, starved } = after.lastYear;
  const each = `${acresEach(after.acres, after.population)} acres each`;
  const hungry = plagueCanEndFamine(rules) ? unfed(rules, view.population, view.fed) : 0;
  const starAtStake =
    starsOpenAt(rules, view.toll + tollOf(view.population, hungry)) < starsOpenAt(rules, view.toll);
  if (plagueDeaths === 0) {
    if (good) return `no plague came, so ${people(after.population)} are left to work the fields`;
    return starAtStake
      ? `no plague came to leave fewer mouths, so ${people(starved)} starved and the toll went to ${grouped(after.toll)}. The rest have ${each}`
      : `no plague came, which is good for the people but not for the score: the verdict counts land for each person, and ${people(after.population)} have only ${each}`;
  }
  const took = `a plague took ${people(plagueDeaths)}`;
  if (!good) return `${took}, which leaves hands for ${acres(acresWorkedBy(rules, after.population))}`;
  const grim = `${took}, which is grim for the city but good for the score`;
  if (revolts(rules, view.population, hungry))
    return `${grim}: the food went far enough to prevent an uprising`;
  return starAtStake && starved === 0
    ? `${grim}: the food went round and the toll stayed at ${grouped(after.toll)}. The rest have ${each}`
    : `${grim}: the verdict blames nobody for a plague, and counts land for each person. The rest have ${each}`;
}

/** What one die did: the stars against its average, and whether the city would rather have had a higher side. */
interface Effect {
  readonly die: Die;
  readonly size: number;
  readonly wantsHigher: boolean;
}

/** A high price helps a city that has land to sell, and a low one a city that has grain to spend. */
function priceInWords(
  rules: Rules,
  city: HammurabiView,
  good: boolean,
  seller: boolean,
  { they, their }: Player,
): string {
  const [price, usual] = [grouped(city.price), meanPrice(rules)];
  const [land, grain] = [`${their} ${acres(city.acres)}`, `${their} ${bushels(city.grain)}`];
  const rose = city.price > usual;
  if (city.price !== usual && rose === (seller === good)) {
    const effect = seller
      ? `any of ${land} that ${they} sell fetch ${rose ? "more" : "less"}`
      : `${grain} buy ${rose ? "less" : "more"} of it`;
    return `land went to ${price}, against ${grouped(usual)} on average, so ${effect}`;
  }
  // A middling price is luck by what it was not.
  const other =
    seller === good
      ? `as little as ${grouped(rules.lowestPrice)}`
      : `as much as ${grouped(rules.highestPrice)}`;
  const effect = seller
    ? `${land} would have fetched ${good ? "less" : "more"}`
    : `${grain} would have bought ${good ? "less" : "more"} of it`;
  return `land went to ${price}, when it could have gone to ${other}, where ${effect}`;
}

function inWords(
  { die, wantsHigher }: Effect,
  rules: Rules,
  year: Year,
  good: boolean,
  player: Player,
): string {
  const { action: planted, after } = year;
  const last = after.lastYear;
  const twist = (more: boolean): string =>
    more === good
      ? ""
      : `, and a ${more ? "fuller store draws more" : "barer store draws fewer"} newcomers to share the land`;
  switch (die) {
    case "plague":
      return plagueInWords(rules, year, good);
    case "price":
      return priceInWords(rules, after, good, wantsHigher, player);
    case "yield": {
      const extra = Math.round(planted * (last.yield - meanYield(rules)));
      return `the fields gave ${last.yield} an acre, against ${meanYield(rules)} on average, which is ${bushels(Math.abs(extra))} ${extra > 0 ? "more" : "less"}${twist(extra > 0)}`;
    }
    case "rats": {
      const usual = Math.round(storeBeforeRats(rules, year) * meanRats(rules));
      return `rats ate ${last.rats > 0 ? bushels(last.rats) : "nothing"}, against ${grouped(usual)} on average from such a store${twist(last.rats < usual)}`;
    }
    case "appeal":
      return `${good ? "only" : "as many as"} ${people(last.immigrants)} arrived, which leaves ${acresEach(after.acres, after.population)} acres each`;
  }
}

/**
 * A middling roll can beat the average of all rolls just by being no disaster, and would be a false reason.
 * More grain is bad luck only in the last year of the 1978 rules, for the newcomers whom it draws.
 */
function fellThatWay(die: Die, rules: Rules, { view }: Year, dice: Dice, luck: number): boolean {
  if (die !== "yield" && die !== "rats") return true;
  const moreGrain = die === "yield" ? dice.yield - meanYield(rules) : meanRats(rules) - dice.rats;
  const grainHurts = rules.style === "1978" && view.year === rules.years;
  return moreGrain * luck * (grainHurts ? -1 : 1) > 0;
}

export function describeLuck(planner: Planner, year: Year, luck: number, player: Player): string {
  const { rules } = planner;
  const { starved, plagueDeaths, yield: perAcre } = year.after.lastYear;
  // An uprising ends the year before any die but the plague's is thrown.
  if (perAcre === 0) {
    const plague = plagueDeaths > 0 ? "even after a plague" : "no plague came to leave fewer mouths, so";
    return `${plague} ${people(starved)} starved, and the rest rose up`;
  }
  const dice = diceOf(rules, year);
  const actual = starsAfter(planner, year, dice);
  const sides = sidesOf(rules);
  const suspects = (Object.keys(dice) as Die[]).filter((die) => fellThatWay(die, rules, year, dice, luck));
  const effects = suspects.map((die): Effect => {
    // What the fall of the die gave against each of its other sides, in the direction of the luck.
    const gains = sides[die].map(([side, chance]) => ({
      higher: side > dice[die],
      gain: chance * (actual - starsAfter(planner, year, { ...dice, [die]: side })) * Math.sign(luck),
    }));
    const [above = 0, below = 0] = [true, false].map((wanted) =>
      gains.reduce((sum, { higher, gain }) => sum + (higher === wanted ? gain : 0), 0),
    );
    return { die, size: above + below, wantsHigher: above > below === luck < 0 };
  });
  const [first, second] = effects.filter(({ size }) => size > 1e-9).sort((a, b) => b.size - a.size);
  if (!first) return togetherInWords(year.after);
  const told = (effect: Effect): string => inWords(effect, rules, year, luck > 0, player);
  return second && second.size > first.size / 2 ? `${told(first)}. Also, ${told(second)}` : told(first);
}

/** For luck that no one die explains, because any one of them could have fallen otherwise to no effect. */
function togetherInWords({ population, acres: land, grain }: HammurabiView): string {
  return `no one thing decided it, but the year left ${people(population)} with ${acres(land)} and ${bushels(grain)}`;
}
