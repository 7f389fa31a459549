// Why best play beats the move that was made: one reason for each fault, with the position's own figures.
// A reason follows the better move, so it says "your" of the move that was made, and never "that".
import { foodFor, revolts, seedFor, unfed } from "../formulas.ts";
import { acres, bushels, people } from "../units.ts";
import { meanPrice, meanRats, meanYield } from "./dice.ts";
import { chosenFamine } from "./famine.ts";
import { type Comparison, type Fault, faultOf, gainAnAcre, prospectOfPlan } from "./faults.ts";
import { starvedBy } from "./plan.ts";
import { lastChances, riseOfToll } from "./stakes.ts";

/** What comes of the famine that the move leads to. */
function priceOfFamine({ rules, city, made, best }: Comparison, starved: number): string {
  if (revolts(rules, city.population, starvedBy(rules, best)))
    return "Either way only a plague can prevent an uprising, and best play has food for those whom it would spare.";
  if (revolts(rules, city.population, starved))
    return `More than ${rules.uprisingPercent}% starving means an uprising.`;
  const { toll } = prospectOfPlan(rules, city, { ...made, fed: foodFor(rules, city.population - starved) });
  return riseOfToll(rules, city.toll, toll);
}

function chances({ planner, city, made, best }: Comparison): string {
  return lastChances(planner.forecasts(city.year), best, made, "with your move");
}

function newcomers({ rules, city, made, best }: Comparison): string {
  const [drawn, fewer] = [made, best].map(
    (plan) => prospectOfPlan(rules, city, plan).mostPeople - city.population,
  );
  return `Land and grain draw newcomers: ${drawn} after your move, against ${fewer} with best play.`;
}

function crop({ rules, made, best }: Comparison): string {
  const bare = best.planted - made.planted;
  return `An acre yields ${meanYield(rules)} bushels on average, so planting ${bare} fewer gives up about ${bushels(Math.round(bare * gainAnAcre(rules)))} beyond their seed.`;
}

function price({ rules, city, made, best }: Comparison): string {
  const [apart, mean] = [Math.abs(best.acres - made.acres), meanPrice(rules)];
  const worth = bushels(Math.round(apart * Math.abs(mean - city.price)));
  const against = `at ${city.price}, against ${mean} on average`;
  return city.price < mean
    ? `Land is cheap ${against}. Best play holds ${acres(apart)} more than you, which can be expected to gain ${worth} in value by next year.`
    : `Land is dear ${against}. You hold ${acres(apart)} more than best play, which can be expected to lose ${worth} in value by next year.`;
}

const REASONS: Readonly<Record<Fault, (comparison: Comparison) => string>> = {
  "no-grain-for-food"(comparison) {
    const { rules, city, after } = comparison;
    const starved = unfed(rules, city.population, after.grain);
    return `Your trade leaves ${bushels(after.grain)} where feeding everyone takes ${foodFor(rules, city.population)}, so ${people(starved)} must go without. ${priceOfFamine(comparison, starved)}`;
  },
  "last-trade"(comparison) {
    const { made, best } = comparison;
    const reason =
      best.acres > made.acres
        ? `Grain counts for nothing in the verdict, and best play ends with ${acres(best.acres)} to your ${made.acres}.`
        : `Best play ends with ${acres(best.acres)} to your ${made.acres}, but a richer city draws more newcomers to share its land.`;
    return `${reason} ${chances(comparison)}`;
  },
  "cheap-land": price,
  "dear-land": price,
  "too-few-fields": (comparison) =>
    `Your trade leaves ${acres(comparison.made.acres)} to plant, where best play plants ${comparison.best.planted}. ${crop(comparison)}${meanRats(comparison.rules) > 0 ? " Land is also safe from rats, as grain is not." : ""}`,
  "no-grain-for-seed": (comparison) =>
    `Once the people are fed, your trade leaves seed for ${acres(comparison.made.planted)}, where best play plants ${comparison.best.planted}. ${crop(comparison)}`,
  "idle-grain": ({ rules, made, best }) =>
    `Your trade leaves ${bushels(made.grain)} idle after food and seed, and rats eat ${Math.round(100 * meanRats(rules))}% of the store in an average year. Best play leaves ${best.grain} and holds ${acres(best.acres - made.acres)} more, which rats cannot eat.`,
  newcomers: (comparison) =>
    `${newcomers(comparison)} Each needs food, and a share of the land at the verdict.`,
  "staked-on-grain": ({ rules, city, made, best }) =>
    `Your trade leaves ${bushels(made.grain)} in store, which will buy less land if its price rises from ${city.price} towards ${rules.highestPrice}. The verdict counts land, and best play makes sure of ${acres(best.acres - made.acres)} more now.`,
  "staked-on-land": ({ rules, city, made, best }) =>
    `Your trade leaves ${bushels(made.grain)} in store, where best play keeps ${best.grain}. Grain is the safeguard against having to sell land for food after its price has fallen, from ${city.price} to as little as ${rules.lowestPrice}.`,
  "starved-too-many"(comparison) {
    const { rules, made, best } = comparison;
    const [starved, fewer] = [starvedBy(rules, made), starvedBy(rules, best)];
    return `Your move leaves ${people(starved)} without food, where best play ${fewer > 0 ? `leaves ${fewer}` : "feeds everyone"}. ${priceOfFamine(comparison, starved)}`;
  },
  // The famine that best play chooses is explained after every reason, and here it is the whole of it.
  "starved-too-few": () => "",
  "wasted-food"({ rules, city, made }) {
    const eaters = city.population - starvedBy(rules, made);
    const eaten = foodFor(rules, eaters);
    return `Your move feeds ${people(eaters)}, who eat ${bushels(eaten)}. The other ${made.fed - eaten} ${made.fed - eaten === 1 ? "is" : "are"} lost.`;
  },
  "kept-spare-grain": ({ made, best }) =>
    `Best play gives away ${bushels(best.fed - made.fed)} more, since a fuller store draws more newcomers, and leaves fewer acres for each person.`,
  "bare-fields": (comparison) =>
    gainAnAcre(comparison.rules) > 0
      ? crop(comparison)
      : `Only a good harvest can help now, and best play stakes ${bushels(seedFor(comparison.rules, comparison.best.planted))} of seed on one.`,
  "planted-too-much": ({ rules, made, best }) =>
    seedFor(rules, made.planted) > made.planted
      ? `Planting ${acres(made.planted - best.planted)} more takes ${bushels(seedFor(rules, made.planted) - seedFor(rules, best.planted))} of seed, and the worst harvest returns only 1 an acre. Here that risk outweighs what a good one would add.`
      : `The harvest of ${acres(made.planted - best.planted)} more draws more newcomers, and leaves fewer acres for each person.`,
  "last-planting": (comparison) =>
    `The last harvest comes too late to buy land with, and ${comparison.rules.style === "standard" ? "grain left unsown" : "a fuller store"} draws newcomers to share it. ${chances(comparison)}`,
};

export function why(kind: string, comparison: Comparison): string {
  const { planner, id, city, made, best } = comparison;
  const sold = city.acres - best.acres;
  const fault = faultOf(kind, comparison);
  const famine = chosenFamine(planner, id, city, best, made);
  const sentences = [
    id === "buy" && sold > 0 && `Best play goes on to sell ${acres(sold)}.`,
    REASONS[fault](comparison),
    famine && `Best play ${famine.reason}`,
    // Beside another fault the famine is an aside, and is kept short.
    fault === "starved-too-few" && famine?.stakes,
    famine?.mercy,
  ];
  return sentences.filter(Boolean).join(" ");
}
