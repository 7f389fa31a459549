// Advice for the next game. It never names a better move, since a page keeps those back for another try.
import { listed } from "../../../engine/wording.ts";
import { acresWorkedBy, foodFor } from "../formulas.ts";
import { acres, bushels, people, stars } from "../units.ts";
import { limitsFor, starsOpenAt } from "../verdict.ts";
import { meanPrice, meanYield } from "./dice.ts";
import { type Comparison, type Fault, faultOf, prospectOfPlan } from "./faults.ts";
import { starvedBy } from "./plan.ts";

/** The advice for a fault, and its costliest case in words that can follow "in year 3, when ". */
type Lesson = (worst: Comparison) => readonly [advice: string, example: string];

const holdings = ({ city, made }: Comparison): string =>
  `you held ${acres(made.acres)} at a price of ${city.price}`;
const plantings = ({ made }: Comparison): string =>
  `you planted ${made.planted} of your ${acres(made.acres)}`;
const rations = ({ city, made }: Comparison): string =>
  `you handed out ${bushels(made.fed)} to ${people(city.population)}`;

const LESSONS: Readonly<Record<Fault, Lesson>> = {
  "no-grain-for-food": ({ rules, city, after }) => [
    `Set aside ${bushels(rules.food)} a person before you trade, and sell land if the store is short of that.`,
    `your trade left ${bushels(after.grain)} for ${people(city.population)}, who eat ${foodFor(rules, city.population)}`,
  ],
  "last-trade": (worst) => [
    worst.best.acres > worst.made.acres
      ? "In the last year keep grain for food alone, and hold the rest as land, which is what the verdict counts."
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
    `your trade left seed for ${worst.made.planted} of your ${acres(worst.made.acres)}`,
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
  "starved-too-many": ({ rules, city, made }) => [
    `Hand out ${bushels(rules.food)} a person unless you have a reason not to: the toll never comes down again.`,
    `you left ${starvedBy(rules, made)} of ${people(city.population)} unfed`,
  ],
  "starved-too-few"({ rules, city, best }) {
    // The next game starts afresh, so the advice aims at the best verdict that forgives any toll.
    const aim = [4, 3, 2].find((score) => limitsFor(rules, score).toll > 0) ?? 1;
    const { toll, acresEach } = limitsFor(rules, aim);
    const starsAtStake = starsOpenAt(rules, prospectOfPlan(rules, city, best).toll) > 1;
    const deters = rules.style === "standard" ? ", and even one death keeps a year's newcomers away" : "";
    return [
      aim > 1 && starsAtStake
        ? `When there will not be ${acres(acresEach)} a person, leave a few unfed each year: ${stars(aim)} forgive a toll of ${toll}${deters}. In the last year, feed only as many as the land has room for.`
        : "When the city is too poor to feed everyone to the end, an early famine scores better than running out of land.",
      `you had ${acres(city.acres)} for ${people(city.population)}`,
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
      ? ` It also applied in year${years.length > 1 ? "s" : ""} ${listed(years.map(String), "and")}.`
      : "";
  return `${advice} This mattered most in year ${worst.city.year}, when ${example}.${also}`;
}
