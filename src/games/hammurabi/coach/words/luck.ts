// Finds the part of a year's luck that mattered, by playing the year again with one of its dice changed.
import type { Player } from "../../../../engine/player.ts";
import type { Step } from "../../../../engine/replay.ts";
import { cityAfter } from "../../answers.ts";
import type { HammurabiView } from "../../city.ts";
import {
  acresWorkedBy,
  arrivals,
  HIGHEST_ROLL,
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
import { plagueCanEndFamine } from "./stakes.ts";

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
      ? `no plague came to leave fewer mouths, so ${people(starved)} starved and the toll went to ${after.toll}. The rest have ${each}`
      : `no plague came to thin the city, so the land is shared among ${people(after.population)}, at ${each}`;
  }
  const took = `a plague took ${people(plagueDeaths)}`;
  if (!good) return `${took}, which leaves hands for ${acres(acresWorkedBy(rules, after.population))}`;
  if (revolts(rules, view.population, hungry))
    return `${took}, so the food went far enough to prevent an uprising`;
  return starAtStake && starved === 0
    ? `${took}, so the food went round and the toll stayed at ${after.toll}. The rest have ${each}`
    : `${took}, which adds nothing to the toll and leaves the rest ${each}`;
}

function priceInWords(
  rules: Rules,
  { price, acres: land, grain }: HammurabiView,
  good: boolean,
  { they, their }: Player,
): string {
  const rose = price > meanPrice(rules);
  // A dear year helps whoever has land to sell, and hurts whoever has grain to spend.
  const effect =
    rose === good
      ? `any of ${their} ${acres(land)} that ${they} sell fetch ${rose ? "more" : "less"}`
      : `${their} ${bushels(grain)} buy ${rose ? "less" : "more"} of it`;
  return `land went to ${price}, against ${meanPrice(rules)} on average, so ${effect}`;
}

function inWords(die: Die, rules: Rules, year: Year, good: boolean, player: Player): string {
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
      return priceInWords(rules, after, good, player);
    case "yield": {
      const extra = Math.round(planted * (last.yield - meanYield(rules)));
      return `the fields gave ${last.yield} an acre, against ${meanYield(rules)} on average, which is ${bushels(Math.abs(extra))} ${extra > 0 ? "more" : "less"}${twist(extra > 0)}`;
    }
    case "rats": {
      const usual = Math.round(storeBeforeRats(rules, year) * meanRats(rules));
      return `rats ate ${last.rats > 0 ? bushels(last.rats) : "nothing"}, against ${usual} on average from such a store${twist(last.rats < usual)}`;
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
  if (die === "price") return dice.price !== meanPrice(rules);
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
  const effects = suspects.map((die) => {
    const usual = sides[die].reduce(
      (sum, [side, chance]) => sum + chance * starsAfter(planner, year, { ...dice, [die]: side }),
      0,
    );
    return { die, size: (actual - usual) * Math.sign(luck) };
  });
  const { die, size } = effects.reduce((a, b) => (b.size > a.size ? b : a));
  return size > 1e-9 ? inWords(die, rules, year, luck > 0, player) : togetherInWords(year.after);
}

/** For luck that no one die explains, because any one of them could have fallen otherwise to no effect. */
function togetherInWords({ population, acres: land, grain }: HammurabiView): string {
  return `no one thing decided it, but the year left ${people(population)} with ${acres(land)} and ${bushels(grain)}`;
}
