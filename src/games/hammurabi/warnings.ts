// Warnings come at once, without the coach's table. So each is kept to moves that best play has no use for.
import { count, grouped } from "../../engine/wording.ts";
import { cityAfter, largestAnswer } from "./answers.ts";
import { landToKeep, stewardsAnswer } from "./bots.ts";
import type { HammurabiView, QuestionId } from "./city.ts";
import {
  acresWorkedBy,
  foodFor,
  plagueCanEndFamine,
  plagueVictims,
  revolts,
  seedFor,
  tollOf,
  unfed,
} from "./formulas.ts";
import { prospectOf } from "./prospect.ts";
import type { Rules } from "./rules.ts";
import { acres, bushels, stars } from "./units.ts";
import { starsOpenAt } from "./verdict.ts";

/** A famine that means an uprising, or one star at a stroke, unless every answer leads there. */
function famineWarning(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): string | null {
  // Buying nothing settles nothing: the chance to sell comes next.
  if (id === "plant" || (id === "buy" && answer === 0)) return null;
  const { population, toll } = city;
  const starsLeft = (food: number): number => {
    const starved = unfed(rules, population, food);
    return revolts(rules, population, starved) ? 0 : starsOpenAt(rules, toll + tollOf(population, starved));
  };
  const food = id === "feed" ? answer : cityAfter(rules, id, city, answer).grain;
  const soldUp = id === "feed" ? city : cityAfter(rules, "sell", city, largestAnswer(rules, "sell", city));
  const [left, most] = [starsLeft(food), starsLeft(soldUp.grain)];
  const hungry = `${grouped(unfed(rules, population, food))} of your ${count(population, "subject")}`;
  const shortage = `That leaves ${id === "feed" ? `${hungry} without food` : `no grain for ${hungry}`}.`;
  if (left === 0 && most > 0) {
    if (hopesForPlague(rules, city, food)) return null;
    return `${shortage} If more than ${rules.uprisingPercent}% starve, you will be thrown out of office.`;
  }
  return left === 1 && most > 2 && canLastOut(rules, city)
    ? `${shortage} If they starve, you will get one star at most.`
    : null;
}

/** Harvests bring in most of the food, so wealth need cover no more years than this. */
const YEARS_COVERED = 5;
/** For rats, and for a fall in the price of land. */
const MARGIN = 1.25;

/** Whether the city can eat for years yet. One that is poorer may need a famine to finish the term at all. */
function canLastOut(rules: Rules, city: HammurabiView): boolean {
  const years = rules.years - city.year + 1;
  const needed = foodFor(rules, city.population) * Math.min(years, YEARS_COVERED);
  return years === 1 || city.grain + city.acres * city.price >= MARGIN * needed;
}

/** A city that cannot last out may do best to feed only those whom a plague would spare. */
function hopesForPlague(rules: Rules, city: HammurabiView, food: number): boolean {
  const spared = city.population - plagueVictims(rules, city.population);
  const enough = !revolts(rules, spared, unfed(rules, spared, food));
  return plagueCanEndFamine(rules) && enough && !canLastOut(rules, city);
}

/** Double rations are nearly always a slip, such as "max" after a large sale, and they empty the store. */
function wasteWarning(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): string | null {
  const need = foodFor(rules, city.population);
  if (id !== "feed" || answer < 2 * need || city.year === rules.years) return null;
  return `Your people need only ${bushels(need)}. The other ${grouped(answer - need)} would be lost.`;
}

/** Whether an average harvest is at least half as much again as its seed. */
function cropMatters({ bestYield, seed }: Rules): boolean {
  return (1 + bestYield) * seed.acres >= 3 * seed.bushels;
}

/** So late in a reign, best play may stake all on the price of land, or leave the fields bare to risk nothing. */
const CLOSING_YEARS = 3;

/** Selling most of the fields, at a price that promises no profit. */
function landlessWarning(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): string | null {
  if (id !== "sell" || city.year > rules.years - CLOSING_YEARS || !cropMatters(rules)) return null;
  // A city with little to lose may do best to stake it on the price.
  if (!canLastOut(rules, city)) return null;
  const usual = (rules.lowestPrice + rules.highestPrice) / 2;
  const fields = Math.min(
    city.acres - stewardsAnswer(rules, id, city),
    acresWorkedBy(rules, city.population),
  );
  const left = city.acres - answer;
  if (city.price > usual || fields < city.population || left > fields / 4) return null;
  return `That leaves ${left === 0 ? "no land" : `only ${acres(left)}`} to plant, and land is not dear: it fetches ${grouped(city.price)}, against ${grouped(usual)} on average.`;
}

/** Leaving nearly all the fields bare, with the seed in store. */
function bareFieldsWarning(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): string | null {
  if (id !== "plant" || city.year > rules.years - CLOSING_YEARS || !cropMatters(rules)) return null;
  const most = largestAnswer(rules, id, city);
  const deposed = revolts(rules, city.population, unfed(rules, city.population, city.fed));
  if (deposed || most < city.population || answer > most / 4) return null;
  const harvest = Math.round((most * (1 + rules.bestYield)) / 2);
  return `That leaves ${answer === 0 ? "no" : "hardly any"} harvest to feed the people next year. Planting ${acres(most)} takes ${bushels(seedFor(rules, most))}, and brings in ${grouped(harvest)} on average.`;
}

/** The best verdict that a last year can bring without a plague, with no more land than `most`. */
function bestEnd(rules: Rules, city: HammurabiView, most: number): { stars: number; acres: number } {
  let best = { stars: 0, acres: 0 };
  for (let percent = 0; percent <= rules.uprisingPercent; percent++) {
    const fed = foodFor(rules, Math.ceil((city.population * (100 - percent)) / 100));
    const land = Math.min(most, landToKeep(rules, city, fed, 0));
    const { mostStars } = prospectOf(rules, { ...city, acres: land, grain: 0, fed }, 0);
    if (mostStars > best.stars) best = { stars: mostStars, acres: land };
  }
  return best;
}

/** Ending the reign with grain in place of the land that the verdict counts. */
function verdictWarning(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): string | null {
  if ((id !== "buy" && id !== "sell") || city.year < rules.years) return null;
  const held = cityAfter(rules, id, city, answer).acres;
  // Best play gives up a few acres to draw fewer newcomers. And feeding everyone is never ruin, whatever it costs.
  const slack = 2 * rules.verdicts.revered.acresEach;
  if (held + slack >= landToKeep(rules, city, foodFor(rules, city.population), 0)) return null;
  const [end, best] = [
    bestEnd(rules, city, held),
    bestEnd(rules, city, id === "buy" ? Infinity : city.acres),
  ];
  const ruin = best.stars - end.stars > (held < best.acres / 2 ? 0 : 1);
  if (!ruin) return null;
  const plague = rules.plaguePercent > 0 && held > 0 ? "Unless a plague comes, that" : "That";
  return `The verdict counts land, not grain, and this is the last year. ${plague} leaves you ${stars(end.stars)} at most, with ${acres(held)}, where ${stars(best.stars)} are within reach.`;
}

const WARNINGS = [famineWarning, wasteWarning, landlessWarning, bareFieldsWarning, verdictWarning];

/** Why a possible answer must or may well ruin the city, or null. */
export function warningFor(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): string | null {
  return WARNINGS.reduce<string | null>((found, warn) => found ?? warn(rules, id, city, answer), null);
}
