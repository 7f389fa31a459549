import type { Player } from "../../../../engine/player.ts";
import { capitalised, grouped } from "../../../../engine/wording.ts";
import { foodFor } from "../../formulas.ts";
import { acres, bushels, people, stars } from "../../units.ts";
import { limitsFor, starsOpenAt } from "../../verdict.ts";
import { prospectOfPlan, starvedBy } from "../solver/plan.ts";
import type { Comparison, Mistake } from "./mistake.ts";
import { priceOfFamine } from "./phrases.ts";

const rations = ({ city, made }: Comparison, { they }: Player): string =>
  `${they} handed out ${bushels(made.fed)} to ${people(city.population)}`;

const starvedTooMany: Mistake = {
  kind: "food",
  fits: ({ rules, id, made, best }) => id === "feed" && starvedBy(rules, made) > starvedBy(rules, best),
  why(comparison, player) {
    const { rules, made, best } = comparison;
    const [starved, fewer] = [starvedBy(rules, made), starvedBy(rules, best)];
    return `${capitalised(player.their)} move leaves ${people(starved)} without food, where best play ${fewer > 0 ? `leaves ${grouped(fewer)}` : "feeds everyone"}. ${priceOfFamine(comparison, starved, player)}`;
  },
  advice: ({ rules }) =>
    `Hand out ${bushels(rules.food)} a person unless you have a reason not to: the toll never comes down again.`,
  example: ({ rules, city, made }, { they }) =>
    `${they} left ${grouped(starvedBy(rules, made))} of ${people(city.population)} unfed`,
};

const keptSpareGrain: Mistake = {
  kind: "food",
  fits: ({ id, made, best }) => id === "feed" && made.fed < best.fed,
  why: ({ made, best }) =>
    `Best play gives away ${bushels(best.fed - made.fed)} more, since a fuller store draws more newcomers, and leaves fewer acres for each person.`,
  advice: () => "Grain that can no longer become land only draws newcomers, so give it away.",
  example: rations,
};

const wastedFood: Mistake = {
  kind: "food",
  fits({ planner, rules, id, city, made, best }) {
    if (id !== "feed") return false;
    const starved = starvedBy(rules, made);
    if (starved === starvedBy(rules, best)) return true;
    // It both wastes grain and feeds too many. Exact rations for the same mouths show which cost more.
    const worth = (fed: number): number => planner.worth(id, city, fed);
    const exact = worth(foodFor(rules, city.population - starved));
    return exact - worth(made.fed) > worth(best.fed) - exact;
  },
  why({ rules, city, made }, { their }) {
    const eaters = city.population - starvedBy(rules, made);
    const eaten = foodFor(rules, eaters);
    return `${capitalised(their)} move feeds ${people(eaters)}, who eat ${bushels(eaten)}. The other ${grouped(made.fed - eaten)} ${made.fed - eaten === 1 ? "is" : "are"} lost.`;
  },
  advice: ({ rules }) =>
    `Hand out exactly ${bushels(rules.food)} for each person whom you feed: the rest is lost.`,
  example: rations,
};

const starvedTooFew: Mistake = {
  kind: "food",
  fits: () => true,
  // The famine that best play chooses is explained after every reason, and here it is the whole of it.
  why: () => "",
  advice({ rules, city, best }) {
    // The next game starts afresh, so the advice aims at the best verdict that forgives any toll.
    const aim = [4, 3, 2].find((score) => limitsFor(rules, score).toll > 0) ?? 1;
    const { toll, acresEach } = limitsFor(rules, aim);
    const starsAtStake = starsOpenAt(rules, prospectOfPlan(rules, city, best).toll) > 1;
    const deters = rules.style === "standard" ? ", and even one death keeps a year's newcomers away" : "";
    return aim > 1 && starsAtStake
      ? `When there will not be ${acres(acresEach)} a person, leave a few unfed each year: ${stars(aim)} forgive a toll of ${grouped(toll)}${deters}. In the last year, feed only as many as the land has room for.`
      : "When the city is too poor to feed everyone to the end, an early famine scores better than running out of land.";
  },
  example: ({ city }, { they }) => `${they} had ${acres(city.acres)} for ${people(city.population)}`,
};

export const FOOD_MISTAKES: readonly Mistake[] = [starvedTooMany, keptSpareGrain, wastedFood, starvedTooFew];
