import type { Player } from "../../../../engine/player.ts";
import { capitalised, grouped } from "../../../../engine/wording.ts";
import { acresWorkedBy, foodFor, unfed } from "../../formulas.ts";
import { acres, bushels, people } from "../../units.ts";
import { gainAnAcre, meanPrice, meanRats } from "../solver/dice.ts";
import { type Plan, prospectOfPlan, starvedBy } from "../solver/plan.ts";
import type { Comparison, Mistake } from "./mistake.ts";
import { chancesOfVerdict, lostCrop, priceOfFamine } from "./phrases.ts";

const trade = ({ their }: Player): string => `${capitalised(their)} trade`;

const holdings = ({ city, made }: Comparison, { they }: Player): string =>
  `${they} held ${acres(made.acres)} at a price of ${grouped(city.price)}`;

const noGrainForFood: Mistake = {
  kind: "land",
  fits({ rules, id, city, after, best }) {
    // After buying nothing there is still land to sell.
    const settled = id === "sell" || after.acres > city.acres;
    return settled && unfed(rules, city.population, after.grain) > starvedBy(rules, best);
  },
  why(comparison, player) {
    const { rules, city, after } = comparison;
    const starved = unfed(rules, city.population, after.grain);
    return `${trade(player)} leaves ${bushels(after.grain)} where feeding everyone takes ${grouped(foodFor(rules, city.population))}, so ${people(starved)} must go without. ${priceOfFamine(comparison, starved, player)}`;
  },
  advice: ({ rules }) =>
    `Set aside ${bushels(rules.food)} a person before you trade, and sell land if the store is short of that.`,
  example: ({ rules, city, after }, { their }) =>
    `${their} trade left ${bushels(after.grain)} for ${people(city.population)}, who eat ${grouped(foodFor(rules, city.population))}`,
};

const lastTrade: Mistake = {
  kind: "land",
  fits: ({ rules, city }) => city.year === rules.years,
  why(comparison, player) {
    const { made, best } = comparison;
    const ends = `ends with ${acres(best.acres)} to ${player.their} ${grouped(made.acres)}`;
    const reason =
      best.acres > made.acres
        ? `Grain counts for nothing in the verdict, and best play ${ends}.`
        : `Best play ${ends}, but a richer city draws more newcomers to share its land.`;
    return `${reason} ${chancesOfVerdict(comparison, player)}`;
  },
  advice: ({ made, best }) =>
    best.acres > made.acres
      ? "In the last year keep grain for food alone, and hold the rest as land, which is what the verdict counts."
      : "In the last year, check how many newcomers your land and grain will draw: a few acres less can mean more for each person.",
  example: holdings,
};

/** A way in which best play leaves the city better off next year. One trade can lose in several. */
interface Loss extends Omit<Mistake, "kind" | "fits"> {
  /** On average. It is negative where the move that was made does better. */
  bushelsLost(comparison: Comparison): number;
}

const moreLand = ({ made, best }: Comparison): number => best.acres - made.acres;

const lostOnPrice = (comparison: Comparison): number =>
  moreLand(comparison) * (meanPrice(comparison.rules) - comparison.city.price);

const lostInCrop = ({ rules, made, best }: Comparison): number =>
  Math.max(0, best.planted - made.planted) * Math.max(0, gainAnAcre(rules));

const lostToRats = ({ rules, made, best }: Comparison): number =>
  best.acres > made.acres ? (made.grain - best.grain) * meanRats(rules) : 0;

const shortOfLand = (comparison: Comparison): boolean =>
  comparison.made.planted === comparison.made.acres && lostInCrop(comparison) > 0;

const againstAverage = ({ rules, city }: Comparison): string =>
  `at ${grouped(city.price)}, against ${grouped(meanPrice(rules))} on average`;

const cheapLand: Loss = {
  bushelsLost: (comparison) => (moreLand(comparison) > 0 ? lostOnPrice(comparison) : 0),
  why: (comparison, { them }) =>
    `Land is cheap ${againstAverage(comparison)}. Best play holds ${acres(moreLand(comparison))} more than ${them}, which can be expected to gain ${bushels(Math.round(lostOnPrice(comparison)))} in value by next year.`,
  advice: ({ rules }) =>
    `When land costs less than its average of ${grouped(meanPrice(rules))}, hold more of it, even if that leaves fields unsown.`,
  example: holdings,
};

const dearLand: Loss = {
  bushelsLost: (comparison) => (moreLand(comparison) < 0 ? lostOnPrice(comparison) : 0),
  why: (comparison, { they }) =>
    `Land is dear ${againstAverage(comparison)}. ${capitalised(they)} hold ${acres(-moreLand(comparison))} more than best play, which can be expected to lose ${bushels(Math.round(lostOnPrice(comparison)))} in value by next year.`,
  advice: ({ rules }) =>
    `When land costs more than its average of ${grouped(meanPrice(rules))}, sell more than you must, and buy it back when it is cheaper.`,
  example: holdings,
};

const tooFewFields: Loss = {
  bushelsLost: (comparison) =>
    shortOfLand(comparison) ? lostInCrop(comparison) + lostToRats(comparison) : 0,
  why: (comparison, player) =>
    `${trade(player)} leaves ${acres(comparison.made.acres)} to plant, where best play plants ${grouped(comparison.best.planted)}. ${lostCrop(comparison)}${meanRats(comparison.rules) > 0 ? " Land is also safe from rats, as grain is not." : ""}`,
  advice: () => "Keep enough land for your people to plant, unless its price is very high.",
  example: (comparison, player) =>
    `${holdings(comparison, player)}, and ${player.their} people could work ${grouped(acresWorkedBy(comparison.rules, comparison.city.population))}`,
};

const noGrainForSeed: Loss = {
  bushelsLost(comparison) {
    const { rules, made } = comparison;
    return made.planted < made.acres && made.grain < rules.seed.bushels ? lostInCrop(comparison) : 0;
  },
  why: (comparison, { their }) =>
    `Once the people are fed, ${their} trade leaves seed for ${acres(comparison.made.planted)}, where best play plants ${grouped(comparison.best.planted)}. ${lostCrop(comparison)}`,
  advice: () => "When you trade, leave grain for seed as well as for food.",
  example: ({ made }, { their }) =>
    `${their} trade left seed for ${grouped(made.planted)} of ${their} ${acres(made.acres)}`,
};

const idleGrain: Loss = {
  bushelsLost: (comparison) => (shortOfLand(comparison) ? 0 : lostToRats(comparison)),
  why: ({ rules, made, best }, player) =>
    `${trade(player)} leaves ${bushels(made.grain)} idle after food and seed, and rats eat ${Math.round(100 * meanRats(rules))}% of the store in an average year. Best play leaves ${grouped(best.grain)} and holds ${acres(best.acres - made.acres)} more, which rats cannot eat.`,
  advice: () =>
    "Unless land is dear, turn the grain that you need for neither food nor seed into land, which rats cannot eat.",
  example: holdings,
};

const drawnBy = ({ rules, city }: Comparison, plan: Plan): number =>
  prospectOfPlan(rules, city, plan).mostPeople - city.population;

const newcomers: Loss = {
  bushelsLost(comparison) {
    const { rules, made, best } = comparison;
    if (rules.style !== "standard" || starvedBy(rules, made) + starvedBy(rules, best) > 0) return 0;
    const upkeep = rules.verdicts.revered.acresEach * meanPrice(rules) + rules.food;
    return (drawnBy(comparison, made) - drawnBy(comparison, best)) * upkeep;
  },
  why: (comparison, { their }) =>
    `Land and grain draw newcomers: ${grouped(drawnBy(comparison, comparison.made))} after ${their} move, against ${grouped(drawnBy(comparison, comparison.best))} with best play. Each needs food, and a share of the land at the verdict.`,
  advice: () =>
    "Newcomers need land too. When your wealth only just draws one more, trade so that it does not.",
  example: holdings,
};

/** A trade that loses bushels in all is told by its largest loss. */
function largestOf(losses: readonly Loss[]): Mistake[] {
  return losses.map((loss) => ({
    ...loss,
    kind: "land",
    fits(comparison) {
      const sizes = losses.map(({ bushelsLost }) => bushelsLost(comparison));
      return (
        sizes.reduce((sum, size) => sum + size) > 0 && loss.bushelsLost(comparison) === Math.max(...sizes)
      );
    },
  }));
}

// In the last two, best play gains nothing on average, so it is the risk that differs.

const stakedOnGrain: Mistake = {
  kind: "land",
  fits: (comparison) => moreLand(comparison) > 0,
  why: ({ rules, city, made, best }, player) =>
    `${trade(player)} leaves ${bushels(made.grain)} in store, which will buy less land if its price rises from ${grouped(city.price)} towards ${grouped(rules.highestPrice)}. The verdict counts land, and best play makes sure of ${acres(best.acres - made.acres)} more now.`,
  advice: () =>
    "However the price stands, keep the land that the verdict needs, and stake only the rest on it.",
  example: holdings,
};

const stakedOnLand: Mistake = {
  kind: "land",
  fits: () => true,
  why: ({ rules, city, made, best }, player) =>
    `${trade(player)} leaves ${bushels(made.grain)} in store, where best play keeps ${grouped(best.grain)}. Grain is the safeguard against having to sell land for food after its price has fallen, from ${grouped(city.price)} to as little as ${grouped(rules.lowestPrice)}.`,
  advice: () =>
    "Keep some grain in store, so that a fall in the price of land does not force you to sell it cheap.",
  example: holdings,
};

export const LAND_MISTAKES: readonly Mistake[] = [
  noGrainForFood,
  lastTrade,
  ...largestOf([cheapLand, dearLand, tooFewFields, noGrainForSeed, idleGrain, newcomers]),
  stakedOnGrain,
  stakedOnLand,
];
