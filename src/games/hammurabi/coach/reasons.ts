import { capitalised } from "../../../engine/wording.ts";
import type { HammurabiView, QuestionId } from "../city.ts";
import { arrivals, foodFor, type Laws, largest, revolts, tollOf } from "../laws.ts";
import { acres, bushels, people, stars } from "../units.ts";
import { RANKS } from "../verdict.ts";
import { rankOpenAt } from "./grid.ts";
import { type Forecast, verdictOutlook } from "./outlook.ts";
import { type Plan, starvedBy } from "./plan.ts";

/** A verdict less likely than this is a long shot, not what the plan is for. */
const AIMED_AT = 0.3;

function needs(laws: Laws, plan: Plan): string {
  const seed = laws.seedFor(plan.planted);
  return `${bushels(plan.fed)} for food${seed > 0 ? ` and ${seed} for seed` : ""}`;
}

function whyLastTrade({ laws, odds }: Forecast, city: HammurabiView, plan: Plan): string {
  const chances = RANKS.filter((rank) => rank.leastAcresEach > 0).map((rank) => {
    const reaching = verdictOutlook(laws, ({ score }) => Number(score >= rank.score));
    return { rank, chance: odds.expected(plan, reaching) };
  });
  const aim = chances.find(({ chance }) => chance >= AIMED_AT) ?? chances.find(({ chance }) => chance > 0);
  if (!aim)
    return "no trade can raise the verdict now, so all that matters is food enough to finish the term";
  const percent = Math.round(100 * aim.chance);
  const prospect = `with ${acres(plan.acres)} you are ${percent === 100 ? "sure" : `${percent}% likely`} to end with the ${aim.rank.leastAcresEach} a person needed for ${stars(aim.rank.score)}`;
  if (plan.acres > city.acres) return `grain counts for nothing in the verdict, and ${prospect}`;
  if (plan.acres === city.acres) return `the store covers the last year's food, and ${prospect}`;
  return foodFor(city.population - starvedBy(plan)) > city.grain + (city.acres - plan.acres - 1) * city.price
    ? `that pays for the last year's food, and ${prospect}`
    : `more land would only draw newcomers to share it, and ${prospect}`;
}

function whyTrade(laws: Laws, id: QuestionId, city: HammurabiView, plan: Plan): string {
  const { price } = city;
  const usual = (laws.lowestPrice + laws.highestPrice) / 2;
  const cheap = price <= usual - 1;
  const against = `at ${price}, against ${usual} on average`;
  const year = needs(laws, plan);
  if (plan.acres > city.acres) {
    if (cheap) return `land is cheap ${against}, and buying still leaves ${year}`;
    return plan.planted > city.acres
      ? `your people can plant more land than you own, and buying still leaves ${year}`
      : `the year takes only ${year}, and spare grain is safer as land, which rats cannot eat`;
  }
  if (plan.acres === city.acres) {
    return id === "sell" && cheap
      ? `the store covers ${year}, and land is too cheap to sell ${against}`
      : `the store covers ${year}, and ${id === "sell" ? "a sale" : "a trade"} at ${price} an acre would not improve your chances`;
  }
  if (plan.grain < price) return `the year takes ${year}, and the store holds only ${city.grain}`;
  return price >= usual + 1
    ? `land is dear ${against}, so the grain that it fetches should buy more of it back later`
    : `the year takes ${year}, and ${plan.grain} more in store spreads the risk of a fall in the price of land`;
}

/** Why the plan leaves people hungry whom it could feed, in words that can follow a colon. */
export function whyStarve({ odds, lastYear }: Forecast, city: HammurabiView, plan: Plan): string {
  const starved = starvedBy(plan);
  if (revolts(city.population, starved)) {
    return "only a plague can prevent an uprising now, and the food is meant for those whom it would spare";
  }
  const toll = city.toll + tollOf(city.population, starved);
  const open = rankOpenAt(city.toll);
  if (rankOpenAt(toll) !== open) {
    return `a toll of ${toll} rules out ${stars(open.score)}, but with so little land it matters more to have fewer people sharing it`;
  }
  if (open.leastAcresEach === 0) return "the toll can do no more harm, and fewer mouths make the grain last";
  const allowed = `the toll goes to ${toll} of the ${open.mostToll} allowed for ${stars(open.score)}`;
  const newcomers = arrivals(city.population, plan.acres, plan.grain, 1);
  return odds.famineDeters && newcomers > starved
    ? `any famine keeps away the newcomers, about ${people(newcomers)} who would need land${lastYear ? "" : " and food"}, and ${allowed}`
    : `fewer people means more acres for each, and ${allowed}`;
}

function whyFeed(city: HammurabiView, plan: Plan): string {
  const starved = starvedBy(plan);
  if (starved > 0)
    return `the store can feed only ${city.population - starved} of your ${people(city.population)}`;
  if (plan.fed > foodFor(city.population)) {
    return "that is more than they can eat, but a fuller store would draw newcomers, and leave fewer acres for each person";
  }
  const left = city.grain - plan.fed;
  return `that feeds everyone, keeps the toll at ${city.toll} and leaves ${left > 0 ? bushels(left) : "nothing"} in store`;
}

function whyPlant({ laws, lastYear }: Forecast, city: HammurabiView, plan: Plan): string {
  const most = largest(laws, "plant", city);
  const seed = laws.seedFor(most);
  if (most === 0) return `there is no ${city.acres === 0 ? "land to plant" : "grain for seed"}`;
  if (plan.planted < most) {
    return lastYear || seed <= most
      ? "a bigger harvest would draw newcomers, and leave fewer acres for each person at the verdict"
      : "the worst harvest returns less than its seed, and here that risk outweighs what a good one would add";
  }
  if (lastYear) return "the last harvest comes too late to buy land with, but planting does no harm";
  const hands = most === laws.acresWorkedBy(city.population);
  const limit =
    most === city.acres ? "your land" : hands ? "that your people can work" : "that the store can sow";
  const harvest = Math.round((most * (1 + laws.bestYield)) / 2);
  return `that is all ${limit}, and on average it turns ${bushels(seed)} of seed into a harvest of ${harvest}`;
}

function why(forecast: Forecast, id: QuestionId, city: HammurabiView, plan: Plan): string {
  if (revolts(city.population, starvedBy(plan))) {
    const hope =
      plan.stars > 0
        ? "so the one hope is a plague that leaves fewer mouths"
        : "and no answer can change that";
    return `too few ${id === "plant" ? "were" : "can be"} fed to prevent an uprising, ${hope}`;
  }
  if (id === "feed") return whyFeed(city, plan);
  if (id === "plant") return whyPlant(forecast, city, plan);
  return forecast.lastYear ? whyLastTrade(forecast, city, plan) : whyTrade(forecast.laws, id, city, plan);
}

/** One sentence of why the coach answers as it does. */
export function reasonFor(forecast: Forecast, id: QuestionId, city: HammurabiView, plan: Plan): string {
  const reason = why(forecast, id, city, plan);
  const sold = city.acres - plan.acres;
  return id === "buy" && sold > 0
    ? `The plan is to sell ${acres(sold)} next: ${reason}.`
    : `${capitalised(reason)}.`;
}
