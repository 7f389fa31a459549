import { capitalised } from "../../../engine/wording.ts";
import type { HammurabiView, QuestionId } from "../city.ts";
import { arrivals, foodFor, type Laws, largest, revolts, tollOf } from "../laws.ts";
import { acres, bushels, people } from "../units.ts";
import { RANKS } from "../verdict.ts";
import { rankOpenAt } from "./grid.ts";
import { type Forecast, verdictOutlook } from "./outlook.ts";
import { type Plan, starvedBy } from "./plan.ts";

/** A verdict less likely than this is a long shot, not what the plan is for. */
const AIMED_AT = 0.3;

/** What the last year's plan plays for, such as "an 84% chance of being revered, which takes 10 acres a person". */
function prospect({ laws, odds }: Forecast, plan: Plan): string | null {
  const chances = RANKS.filter((rank) => rank.leastAcresEach > 0).map((rank) => ({
    rank,
    chance: odds.expected(
      plan,
      verdictOutlook(laws, ({ score }) => Number(score >= rank.score)),
    ),
  }));
  const aim = chances.find(({ chance }) => chance >= AIMED_AT) ?? chances.find(({ chance }) => chance > 0);
  if (!aim) return null;
  const percent = Math.round(100 * aim.chance);
  const likelihood = percent === 100 ? "sure" : `${percent}% likely`;
  return `with ${acres(plan.acres)} you are ${likelihood} to have the ${aim.rank.leastAcresEach} a person that it takes to be ${aim.rank.verdict}`;
}

function needs(laws: Laws, plan: Plan): string {
  const seed = laws.seedFor(plan.planted);
  return `${bushels(plan.fed)} for food${seed > 0 ? ` and ${seed} for seed` : ""}`;
}

/** In words that can follow a colon. */
function whyTrade(forecast: Forecast, city: HammurabiView, plan: Plan): string {
  const { laws } = forecast;
  const { price } = city;
  const usual = (laws.lowestPrice + laws.highestPrice) / 2;
  const against = `at ${price}, against ${usual} on average`;
  const spare = plan.grain >= 2 * price;
  if (forecast.lastYear) {
    const aim = prospect(forecast, plan);
    return aim
      ? `grain counts for nothing in the verdict, and ${aim}`
      : "no trade can raise the verdict now, so what matters is to feed enough people to finish the term";
  }
  if (plan.acres < city.acres) {
    if (!spare) return `the year takes ${needs(laws, plan)}, and the store holds only ${city.grain}`;
    return price > usual
      ? `land is dear ${against}, so the grain that it fetches should buy more of it back later`
      : `the year takes ${needs(laws, plan)}, and ${plan.grain} more in store spreads the risk of a fall in the price of land`;
  }
  if (plan.acres > city.acres) {
    if (price < usual) return `land is cheap ${against}, and that still leaves ${needs(laws, plan)}`;
    return plan.planted > city.acres
      ? `your people can plant more land than you own, and that still leaves ${needs(laws, plan)}`
      : `the year takes only ${needs(laws, plan)}, and spare grain is safer as land, which rats cannot eat`;
  }
  if (price < usual && spare)
    return `the store covers ${needs(laws, plan)}, and land is too cheap to sell ${against}`;
  return `the store covers ${needs(laws, plan)}, and at ${price} an acre a trade would gain next to nothing`;
}

/** Why the plan leaves people hungry whom it could feed, in words that can follow a colon. */
export function whyStarve({ odds, lastYear }: Forecast, city: HammurabiView, plan: Plan): string {
  const starved = starvedBy(plan);
  if (revolts(city.population, starved))
    return "only a plague can prevent an uprising now, and this is enough for those whom it would spare";
  const toll = city.toll + tollOf(city.population, starved);
  const [open, left] = [rankOpenAt(city.toll), rankOpenAt(toll)];
  const newcomers = arrivals(city.population, plan.acres, plan.grain, 1);
  if (left !== open)
    return `a toll of ${toll} gives up on being ${open.verdict}, but fewer mouths make it likelier that you end ${left.verdict}`;
  if (left.leastAcresEach === 0) return "the toll can do no more harm, and fewer mouths make the grain last";
  const allowed = `a toll of ${toll} is within the ${left.mostToll} that a ${left.verdict} ruler is allowed`;
  if (odds.famineDeters && newcomers >= starved)
    return `a famine keeps away about ${people(newcomers)} who would need land${lastYear ? "" : " and food"}, and ${allowed}`;
  return `fewer people means more acres for each, and ${allowed}`;
}

function whyFeed(city: HammurabiView, plan: Plan): string {
  const starved = starvedBy(plan);
  if (starved > 0)
    return `The store can feed only ${city.population - starved} of your ${people(city.population)}.`;
  if (plan.fed > foodFor(city.population))
    return "That is more than they can eat, but a fuller store would draw newcomers, and leave fewer acres for each person.";
  const left = city.grain - plan.fed;
  return `That feeds everyone, keeps the toll at ${city.toll} and leaves ${left > 0 ? bushels(left) : "nothing"} in store.`;
}

function whyPlant({ laws, lastYear }: Forecast, city: HammurabiView, plan: Plan): string {
  const most = largest(laws, "plant", city);
  if (most === 0) return `There is no ${city.acres === 0 ? "land to plant" : "grain for seed"}.`;
  if (plan.planted < most) {
    return lastYear || laws.seedFor(most) <= most
      ? "A bigger harvest would draw newcomers, and leave fewer acres for each person at the verdict."
      : "The worst harvest returns less than its seed, and here that risk outweighs what a good one would add.";
  }
  if (lastYear) return "The last harvest comes too late to buy land with, but planting does no harm.";
  const limit =
    most === city.acres
      ? "all your land"
      : most === laws.acresWorkedBy(city.population)
        ? "all that your people can work"
        : "all that there is seed for";
  const harvest = Math.round((most * (1 + laws.bestYield)) / 2);
  return `That is ${limit}, and for ${bushels(laws.seedFor(most))} of seed the harvest averages ${harvest}.`;
}

/** One sentence of why the coach answers as it does. */
export function reasonFor(forecast: Forecast, id: QuestionId, city: HammurabiView, plan: Plan): string {
  if (revolts(city.population, starvedBy(plan))) {
    const food = id === "plant" ? "Too few were fed" : "Too few can be fed";
    return plan.stars > 0
      ? `${food} to prevent an uprising, so the one hope is a plague that leaves fewer mouths.`
      : `${food} to prevent an uprising, and no answer can change that.`;
  }
  if (id === "feed") return whyFeed(city, plan);
  if (id === "plant") return whyPlant(forecast, city, plan);
  const why = whyTrade(forecast, city, plan);
  const sold = city.acres - plan.acres;
  return id === "buy" && sold > 0 ? `It means to sell ${acres(sold)} next: ${why}.` : `${capitalised(why)}.`;
}
