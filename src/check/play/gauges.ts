// Finds where a solution keeps its city: the variable, or else the slot of its report, that behaves most like each figure.
import { unfed } from "../../games/hammurabi/formulas.ts";
import { type City, FIGURES, type Figure, OPENING, type Role, RULES } from "../brief.ts";
import { isVariable, numbersIn } from "./slots.ts";
import { callsOf, type Readings, resultsOf, wholeYears, type Year } from "./year.ts";

export type Gauges = Partial<Record<Figure, string>>;

export const YIELDS: readonly number[] = Array.from({ length: RULES.bestYield }, (_, step) => step + 1);
export const PRICES: readonly number[] = Array.from(
  { length: RULES.highestPrice - RULES.lowestPrice + 1 },
  (_, step) => RULES.lowestPrice + step,
);
export const halvesOf = (people: number): number[] => [
  ...new Set([Math.floor(people / 2), Math.ceil(people / 2)]),
];
/** Arithmetic in doubles can put a share one bushel beyond either end. */
export const isRatsShare = (eaten: number, store: number): boolean =>
  eaten >= (store * RULES.rats.least) / 100 - 1 && eaten <= (store * RULES.rats.most) / 100 + 1;
const orElse = (results: number[], possible: readonly number[]): readonly number[] =>
  results.length > 0 ? results : possible;
const MOST_NEWCOMERS = 40;
/** Less than the right opening value alone gives. */
const LEAST_LIKENESS = 2.5;

interface Signs {
  readonly name: RegExp;
  /** The arguments in which the exercise hands it over, as it stood when the year began. */
  readonly handedTo: readonly [Role, number][];
  /** Whether the rules could take it from one value to the other in this year. */
  follows(from: number, to: number, year: Year): boolean;
}

const SIGNS: Readonly<Record<Figure, Signs>> = {
  people: {
    name: /pop|people/i,
    handedTo: [
      ["plagueDeaths", 0],
      ["plant", 1],
    ],
    follows: (from, to, year) =>
      [0, ...halvesOf(from)].some((dead) => {
        const starved = unfed(RULES, from - dead, year.answers.feed);
        const came = to - (from - dead - starved);
        return starved > 0 ? came === 0 : came >= 0 && came <= MOST_NEWCOMERS;
      }),
  },
  grain: {
    name: /grain|bushel|stor/i,
    handedTo: [["buy", 1]],
    follows(from, to, year) {
      const { buy, sell, feed, plant } = year.answers;
      const prices = year.number === 1 || buy + sell === 0 ? [OPENING.price] : PRICES;
      return prices.some((price) =>
        orElse(
          resultsOf(year, "harvest"),
          YIELDS.map((each) => each * plant),
        ).some((harvest) => {
          const store = from + (sell - buy) * price - feed - 2 * plant + harvest;
          const rats = resultsOf(year, "grainEatenByRats");
          return rats.length > 0 ? rats.includes(store - to) : store === to || isRatsShare(store - to, store);
        }),
      );
    },
  },
  acres: {
    name: /acre|land/i,
    handedTo: [["sell", 0]],
    follows: (from, to, { answers }) => to === from + answers.buy - answers.sell,
  },
  price: {
    name: /price|cost|val/i,
    handedTo: [["buy", 0]],
    follows: (_, to, year) => orElse(resultsOf(year, "newCostOfLand"), PRICES).includes(to),
  },
};

const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / (items.length || 1);

/** A year's first question is asked before the year is seen to begin, so its call may lie in the year before. */
function handed(figure: Figure, year: Year): number[] {
  return SIGNS[figure].handedTo.flatMap(([role, place]) => {
    const calls = [
      callsOf(year, role)[0],
      role === "buy" && year.previous ? callsOf(year.previous, role).at(-1) : undefined,
    ];
    return calls.flatMap((call) => call?.args[place] ?? []);
  });
}

const PRINTED = new WeakMap<Year, Set<number>>();

function printedIn(year: Year): Set<number> {
  const numbers = PRINTED.get(year) ?? numbersIn(year.report);
  PRINTED.set(year, numbers);
  return numbers;
}

/** Any one sign may be chance, and any may be missing through the very fault. So it takes two, and the most win. */
function likeness(key: string, figure: Figure, years: readonly Year[], whole: readonly Year[]): number {
  const opening = OPENING[figure];
  const start = (year: Year): number =>
    year.before.get(key) ?? (year.number === 1 && !isVariable(key) ? opening : Number.NaN);
  const firsts = years.filter(({ number }) => number === 1);
  // In year 1, whatever opens with the right number agrees with the arguments.
  const later = years.filter(({ number }) => number > 1);
  const isHanded = shareOf(
    (later.some((year) => handed(figure, year).length > 0) ? later : years).filter(
      (year) => handed(figure, year).length > 0,
    ),
    (year) => handed(figure, year).includes(year.before.get(key) ?? Number.NaN),
  );
  const isLabelled = SIGNS[figure].name.test(key);
  const isNamed = isVariable(key) && isLabelled;
  // A variable of the right name may start with a 0 too many.
  const isNear = (value: number): boolean =>
    (value >= opening / 2 && value <= 2 * opening) || (isNamed && value === 10 * opening);
  if (isHanded < 0.8 && !firsts.some((year) => isNear(start(year)))) return 0;
  // No slip leaves next to nothing after every first year.
  const ends = whole.flatMap(({ number, after }) => (number === 1 ? (after.get(key) ?? []) : []));
  if (!isVariable(key) && ends.length > 0 && ends.every((value) => Math.abs(value) < opening / 10)) return 0;
  const moved = whole.filter((year) => year.after.has(key) && year.after.get(key) !== start(year));
  const follows = shareOf(moved.length > 0 ? whole.filter(({ after }) => after.has(key)) : [], (year) =>
    SIGNS[figure].follows(start(year), year.after.get(key) ?? 0, year),
  );
  const opens = shareOf(firsts, ({ before }) => before.get(key) === opening);
  const present = whole.length > 0 ? shareOf(whole, ({ after }) => after.has(key)) : 1;
  const printed = shareOf(
    whole,
    (year) => !isVariable(key) || printedIn(year).has(year.after.get(key) ?? Number.NaN),
  );
  const isShown = printed >= 0.8 && (moved.length > 0 || isNamed);
  if ([opens > 0, isHanded >= 0.8, follows >= 0.6, isShown, isLabelled].filter(Boolean).length < 2) return 0;
  const signs =
    (moved.length > 0 || isNamed ? 2 * printed ** 4 : 0) +
    3 * opens +
    (isHanded < 0.8 ? 2 * isHanded : 5) +
    (opens > 0 || moved.length > 1 ? 4 * follows : 0) +
    // No luck touches the acres, so nothing follows them by chance.
    (figure === "acres" && follows === 1 ? 3 : 0) +
    Number(moved.length > 0);
  return present * (signs + (isVariable(key) ? 1 : 0) + (isNamed ? 0.5 : 0));
}

export function gaugesFor(years: readonly Year[]): Gauges {
  const whole = wholeYears(years);
  const keys = [
    ...new Set([
      ...years.flatMap(({ before }) => [...before.keys()]),
      ...whole.flatMap(({ after }) => [...after.keys()]),
    ]),
  ];
  const scores = FIGURES.flatMap((figure) =>
    keys.map((key) => ({ figure, key, score: likeness(key, figure, years, whole) })),
  );
  const gauges: Gauges = {};
  for (const { figure, key, score } of scores.sort((a, b) => b.score - a.score))
    if (score > LEAST_LIKENESS && !Object.values(gauges).includes(key)) gauges[figure] ??= key;
  return gauges;
}

export function cityIn(readings: Readings, gauges: Gauges): Partial<City> {
  return Object.fromEntries(
    FIGURES.flatMap((figure) => {
      const value = readings.get(gauges[figure] ?? "");
      return value === undefined ? [] : [[figure, value]];
    }),
  );
}
