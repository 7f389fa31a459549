import { listed } from "../../../engine/wording.ts";
import { acresWorkedBy, foodFor, seedFor } from "../formulas.ts";
import { acres, bushels, people, stars } from "../units.ts";
import { limitsFor, starsOpenAt } from "../verdict.ts";
import { meanPrice, meanYield } from "./dice.ts";
import { type Comparison, type Fault, faultOf, prospectOfPlan } from "./faults.ts";
import { starvedBy } from "./plan.ts";

/** The advice for a fault, and what its costliest case showed, in words that can follow "In year 3, ". */
type Lesson = (worst: Comparison) => readonly [advice: string, example: string];

const holdings = ({ city, made, best }: Comparison): string =>
  `at a price of ${city.price}, best play holds ${best.acres > 0 ? acres(best.acres) : "no land"} where you held ${made.acres}`;
const plantings = ({ made, best }: Comparison): string =>
  `best play plants ${acres(best.planted)} where you planted ${made.planted}`;
const rations = ({ made, best }: Comparison): string =>
  `best play hands out ${bushels(best.fed)} where you gave ${made.fed}`;

const LESSONS: Readonly<Record<Fault, Lesson>> = {
  "no-grain-for-food": ({ rules, city, after }) => [
    `Set aside ${bushels(rules.food)} a person before you trade, and sell land if the store is short of that.`,
    `your trade left ${bushels(after.grain)} for ${people(city.population)}, who eat ${foodFor(rules, city.population)}`,
  ],
  "last-trade": (worst) => [
    worst.best.acres > worst.made.acres
      ? "In the last year keep no grain for seed: feed the people and hold the rest as land, which is what the verdict counts."
      : "In the last year, check how many newcomers your land and grain will draw: a few acres less can mean more for each person.",
    holdings(worst),
  ],
  "cheap-land": (worst) => [
    `When land costs less than its average of ${meanPrice(worst.rules)}, hold more of it, even if that leaves fields unsown.`,
    holdings(worst),
  ],
  "dear-land": (worst) => [
    `When land costs more than its average of ${meanPrice(worst.rules)}, sell more than you must, and buy it back when it is cheaper.`,
    holdings(worst),
  ],
  "too-few-fields": (worst) => [
    "Keep enough land for your people to plant, unless its price is very high.",
    `${holdings(worst)}, and your people could work ${acresWorkedBy(worst.rules, worst.city.population)}`,
  ],
  "no-grain-for-seed": (worst) => [
    "When you trade, leave grain for seed as well as for food.",
    `best play keeps ${bushels(seedFor(worst.rules, worst.best.planted))} for seed where your trade left ${seedFor(worst.rules, worst.made.planted)}`,
  ],
  "idle-grain": (worst) => [
    "Unless land is dear, turn the grain that you need for neither food nor seed into land, which rats cannot eat.",
    holdings(worst),
  ],
  newcomers: (worst) => [
    "Newcomers need land too. When your wealth only just draws one more, trade so that it does not.",
    holdings(worst),
  ],
  "staked-on-grain": (worst) => [
    "When the land that you could hold is enough for the verdict, hold it, and do not gamble on its price.",
    holdings(worst),
  ],
  "staked-on-land": (worst) => [
    "Keep some grain in store, so that a fall in the price of land does not force you to sell it cheap.",
    holdings(worst),
  ],
  "starved-too-many": ({ rules, city, made, best }) => [
    `Hand out ${bushels(rules.food)} a person unless you have a reason not to: the toll never comes down again.`,
    `you left ${people(starvedBy(rules, made))} of ${city.population} unfed, where best play leaves ${starvedBy(rules, best) || "none"}`,
  ],
  "starved-too-few"({ rules, city, best }) {
    const open = starsOpenAt(rules, prospectOfPlan(rules, city, best).toll);
    const { toll } = limitsFor(rules, open);
    const deters = rules.style === "standard" ? " Even one death keeps a year's newcomers away." : "";
    return [
      open > 1 && toll > city.toll
        ? `The verdict counts acres for each person, and ${stars(open)} forgive a toll of ${toll}. When land is short, spending that toll scores better than feeding everyone.${deters}`
        : "When the city is too poor to feed everyone to the end, an early famine scores better than running out of land.",
      `with ${acres(city.acres)} for ${people(city.population)}, best play leaves ${starvedBy(rules, best)} unfed`,
    ];
  },
  "wasted-food": (worst) => [
    `Hand out exactly ${bushels(worst.rules.food)} for each person whom you feed: the rest is lost.`,
    rations(worst),
  ],
  "kept-spare-grain": (worst) => [
    "Grain that can no longer become land only draws newcomers, so give it away.",
    rations(worst),
  ],
  "bare-fields": (worst) => [
    `Plant all that you can: an acre yields ${meanYield(worst.rules)} bushels on average.`,
    plantings(worst),
  ],
  "planted-too-much": (worst) => [
    "When you have just enough for the verdict, do not stake it on one more harvest.",
    plantings(worst),
  ],
  "last-planting": (worst) => [
    worst.rules.style === "standard"
      ? "In the last year sow any spare grain: left in store, it only draws newcomers."
      : "In the last year plant nothing: the harvest only draws newcomers.",
    plantings(worst),
  ],
};

const MOST_YEARS_NAMED = 4;
/** In stars. */
const WORTH_NAMING = 0.01;

/** The lesson of the fault that cost most in all. The moves are of one kind, and come costliest first. */
export function ruleOfThumb(
  kind: string,
  moves: readonly (Comparison & { readonly cost: number })[],
): string {
  const faults = moves.map((move) => faultOf(kind, move));
  const movesWith = (fault: Fault): typeof moves => moves.filter((_, index) => faults[index] === fault);
  const costOf = (fault: Fault): number => movesWith(fault).reduce((sum, { cost }) => sum + cost, 0);
  const [fault] = [...new Set(faults)].sort((a, b) => costOf(b) - costOf(a));
  const [worst, ...others] = fault ? movesWith(fault) : [];
  if (!fault || !worst) return "";
  const [advice, example] = LESSONS[fault](worst);
  const years = [...new Set(others.filter(({ cost }) => cost >= WORTH_NAMING).map(({ city }) => city.year))]
    .filter((year) => year !== worst.city.year)
    .slice(0, MOST_YEARS_NAMED)
    .sort((a, b) => a - b);
  const also =
    years.length > 0
      ? ` The same goes for year${years.length > 1 ? "s" : ""} ${listed(years.map(String), "and")}.`
      : "";
  return `${advice} In year ${worst.city.year}, ${example}.${also}`;
}
